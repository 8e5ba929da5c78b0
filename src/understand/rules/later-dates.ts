import { addDays, isDay } from "../../values/calendar.ts";
import { findAnswer } from "../../values/read/find-answer.ts";
import { findValues } from "../../values/read/find-values.ts";
import { joinsRange } from "../../values/read/stays.ts";
import type { Scope } from "../context.ts";
import type { Binding } from "./bindings.ts";
import type { Reading } from "./reading.ts";
import type { Term } from "./terms.ts";

/** The end of "Friday to Sunday" follows its start, whatever the slots say. */
function rangeStart({ parsed }: Reading, previous: Binding | undefined, binding: Binding): Binding | undefined {
  if (!previous?.readings.every(isDay) || previous.slot === binding.slot) return undefined;
  return joinsRange(parsed.text.slice(previous.end, binding.start), parsed.situation) ? previous : undefined;
}

function readSince({ parsed: { text, situation } }: Reading, term: Term, since: string): string[] | undefined {
  if (term.days) return term.days.map((days) => addDays(since, days));
  const context = { language: situation.language, today: situation.today, since };
  const dates = [...findAnswer("date", text, context), ...findValues(text, context)];
  const found = dates.find(({ start, end }) => start === term.start && end === term.end);
  return found?.kind === "date" ? [...found.readings] : undefined;
}

/** Reads each date that follows another from that one. A stay whose first day is unknown is for no slot. */
export function fromEarlierDates(reading: Reading, bindings: readonly Binding[], { slots, run }: Scope): Binding[] {
  const settled: Binding[] = [];
  for (const binding of bindings) {
    const { follows, kind } = slots[binding.slot] ?? {};
    const isEarlier = ({ slot }: Binding) => slot === follows;
    const given = follows
      ? (settled.findLast(isEarlier) ?? bindings.findLast(isEarlier))
      : rangeStart(reading, settled.at(-1), binding);
    const [since, other] = given?.readings ?? [follows && run?.slots[follows]];
    const readings = kind === "date" && typeof since === "string" && !other && readSince(reading, binding, since);
    settled.push(
      readings ? { ...binding, readings } : binding.days ? { ...binding, confidence: "unrelated" } : binding,
    );
  }
  return settled;
}
