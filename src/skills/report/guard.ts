import type { Fence } from "../../agent/fence.ts";
import { isDay } from "../../values/calendar.ts";
import { leavesOf } from "../../values/json.ts";
import { memoize } from "../../values/memoize.ts";
import type { Computed } from "./compute.ts";
import type { Program } from "./definition.ts";

const MAX_TITLE_LENGTH = 100;

/** The name of a bucket, with no currency or unit: "2026", "2026-05", "2026-Q2", "16–30", "60+", "< 5". */
const BUCKET = /^(?:\d{4}[- ][QW]?\d{1,2}|[<>≤≥]?=? ?-?\d{1,4}(?:\.\d{1,2})?(?: ?[-–] ?\d{1,3})?\+?)$/;
/** Between the two values of a label such as "Graz → Rome". */
const JOINT = / ?(?:→|->|–|\/|,) ?| - /;
/** In code: three or more words in a row, as a comment or a string has them, or an address. */
const PROSE = /[\p{L}\p{N}\p{Sc}%'’.]+(?:[ _]+[\p{L}\p{N}\p{Sc}%'’.]+){2,}|[^\s"'`]*(?:\w:\/\/|www\.|\w@\w)[^\s"'`]*/gu;

const withoutDot = (name: string) => name.replace(/\.$/, "");

/** The names of weekdays and months, which the guard would take for dates. */
const calendarNames = memoize((language) => {
  // The firsts of a year's months fall on every weekday.
  const days = Array.from({ length: 12 }, (_, month) => Date.UTC(2027, month));
  const formats = (["long", "short"] as const)
    .flatMap((width) => [{ weekday: width }, { month: width }])
    .map((options) => new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" }));
  return new Set(formats.flatMap((format) => days.map((day) => withoutDot(format.format(day)))));
});

function isBucket(label: string, language: string): boolean {
  return isDay(label) || BUCKET.test(label) || calendarNames(language).has(withoutDot(label.replace(/ \d{4}$/, "")));
}

/** Whether each label is a value that was read, a pair of them or a bucket, or else passes the output guard. */
export function areLabelsSafe({ points, rows }: Computed, { mayShow, language }: Fence): boolean {
  const read = new Set(leavesOf(rows).map(String));
  const isPair = (parts: string[]) => parts.length === 2 && parts.every((part) => read.has(part));
  const own = points
    .map(({ label }) => label)
    .filter((label) => !read.has(label) && !isBucket(label, language.code) && !isPair(label.split(JOINT)));
  // Together as well, or a claim could be spread over several.
  return own.every(mayShow) && (own.length < 2 || mayShow(own.join(" ")));
}

/** What the customer may see of a model's program. A title that the guard refuses is dropped, and prose blanked. */
export function guardProgram(
  { title, code }: Program,
  { mayShow }: Fence,
): { title: string | undefined; code: string } {
  const isWords = (prose: string) => /\p{L}{2}/u.test(prose);
  return {
    title: title.trim() && title.length <= MAX_TITLE_LENGTH && mayShow(title) ? title : undefined,
    code: code.replace(PROSE, (prose) => (!isWords(prose) || mayShow(prose.replaceAll("_", " ")) ? prose : "…")),
  };
}
