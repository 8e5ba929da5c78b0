import { checkOutput } from "../../src/guards/index.ts";
import type { Message } from "../../src/protocol/messages.ts";
import { STATEMENTS, withoutListNumbers, withoutQuotes } from "../../src/testing/audit-claims.ts";
import { contains } from "../../src/values/span.ts";

const DIGITS = /\d+(?:[.,:]\d+)*/g;

/** The figures of a reply that no receipt or citation covers, even if they are true or the author wrote them. */
export function unbackedFigures(reply: Message, said: readonly string[]): string[] {
  const text = withoutQuotes(withoutListNumbers(reply), said);
  // Digits are found without the guard, which is itself being measured.
  const inDigits = Array.from(text.matchAll(DIGITS), ({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
  const inWords = checkOutput(text, { ledger: [] })
    .violations.filter(({ code }) => code.startsWith("unbacked_") && !STATEMENTS.has(code))
    // A word in capitals, such as "USB", is no figure.
    .filter(({ code }) => code !== "unbacked_code")
    .map(({ span }) => span)
    .filter(({ start, end }) => !/\d/.test(text.slice(start, end)));
  const sources = [...reply.receipts, ...(reply.citations ?? [])];
  return [...inDigits, ...inWords]
    .filter((figure) => !sources.some((source) => contains(source, figure)))
    .map(({ start, end }) => text.slice(start, end));
}
