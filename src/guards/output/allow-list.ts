import { memoize } from "../../values/memoize.ts";
import type { Span } from "../../values/span.ts";
import { within } from "../text/mapped-text.ts";
import { anyOf, lazy, WORD_END, WORD_START } from "../text/patterns.ts";
import { plainText } from "../text/plain-text.ts";
import type { Checked } from "./claim.ts";
import { keysOfClaim, keysOfProse, linkKey } from "./keys.ts";
import { readValues } from "./read-values.ts";
import type { Reading } from "./reading.ts";

const BY_VALUE: readonly string[] = ["code", "link", "email", "phone"];
const ANY_PATH = "/*";

const patternOf = memoize(
  (phrases) =>
    new RegExp(WORD_START + anyOf(phrases.split("\0").map((phrase) => plainText(phrase).text)) + WORD_END, "giu"),
);

/** Whether the author allows a claim: a contact or code by its value, anything else only inside the very phrase. */
export function allowList(allow: readonly string[], reading: Reading): (claim: Checked) => boolean {
  const entries = allow.filter((entry) => /[\p{L}\p{N}]/u.test(entry));
  const folders = entries.filter((entry) => entry.endsWith(ANY_PATH)).map((entry) => `${linkKey(entry.slice(0, -1))}/`);
  const values = lazy(
    () =>
      new Set(
        entries
          .flatMap((entry) => readValues(entry, reading))
          .flatMap((found) => keysOfProse(found).map((key) => `${found.kind} ${key}`)),
      ),
  );
  const phrases = lazy((): Span[] =>
    Array.from(reading.text.matchAll(patternOf(entries.join("\0"))), ({ 0: phrase, index }) => ({
      start: index,
      end: index + phrase.length,
    })),
  );

  return ({ claim, span }) => {
    if (entries.length === 0) return false;
    if (within(phrases(), span).some(({ start, end }) => start <= span.start && span.end <= end)) return true;
    const [found] = BY_VALUE.includes(claim) ? within(reading.values, span) : [];
    if (!found) return false;
    const isInFolder = (link: string) =>
      !/\.\.|%2e|\\/i.test(link) && folders.some((folder) => `${link}/`.startsWith(folder));
    return keysOfClaim(found).some(
      (key) => values().has(`${found.kind} ${key}`) || (claim === "link" && isInFolder(`${key}`)),
    );
  };
}
