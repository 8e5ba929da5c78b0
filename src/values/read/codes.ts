import { parseFigure } from "./figures.ts";
import type { Match, Passage } from "./passage.ts";

/** A count with its noun or measure: "3-bedroom", "2people", "140cm", "3-Zimmer-Wohnung". */
const COUNTED = /^[\d.,]+(?:-[\d.,]+)?(?:-?\p{Ll}{2,}|-\p{Lu}\p{Ll}{2,}|[mgl]|[KMGT]B)(?:-\p{L}+)*$/u;
const CAPITALS = /^[A-Z]{5,12}$/;
const SHORTEST_NUMBERED = 3;

const isAlphanumeric = (passage: Passage, at: number) => passage.isWord(at) || passage.digits(at) !== undefined;

/** The index after the piece that continues a code at a token: "42", "-42", "_42". */
function afterPiece(passage: Passage, at: number): number | undefined {
  if (!passage.isAttached(at)) return undefined;
  if (isAlphanumeric(passage, at)) return at + 1;
  const isJoint = passage.written(at) === "-" || passage.written(at) === "_";
  return isJoint && passage.isAttached(at + 1) && isAlphanumeric(passage, at + 1) ? at + 2 : undefined;
}

function startsRun(passage: Passage, at: number): boolean {
  if (!isAlphanumeric(passage, at)) return false;
  const continues = (from: number) => isAlphanumeric(passage, from - 1) && afterPiece(passage, from) === at + 1;
  return !continues(at) && !continues(at - 1);
}

/** Whether a run of letters and digits names something, where a quantity would count something. */
function isName(written: string, passage: Passage): boolean {
  if (/\p{L}/u.test(written)) return /\d/.test(written) && !COUNTED.test(written);
  const groups = written.split(/[-_]/);
  if (groups.length > 2 || /^0\d\d+$/.test(written)) return true;
  if (groups.length === 1) return false;
  // Two groups are a range, unless they fall.
  const [low, high] = groups.map((group) => parseFigure(group, passage.words.decimalMark));
  return low !== undefined && high !== undefined && (low > high || written.includes("_")) && written.length > 5;
}

export function readCode(passage: Passage, at: number): Match<"code"> | undefined {
  const isNumbered = passage.written(at) === "#" && passage.isAttached(at + 1);
  const start = isNumbered ? at + 1 : at;
  if (!startsRun(passage, start)) return undefined;
  let next = start + 1;
  for (let after = afterPiece(passage, next); after; after = afterPiece(passage, next)) next = after;

  // Most runs are one word or one plain figure.
  const isPlain = next === start + 1 && !isNumbered && !passage.digits(start)?.startsWith("0");
  if (isPlain && passage.expected !== "code") return undefined;

  const written = passage.text.slice(passage.tokens[start]?.start, passage.tokens[next - 1]?.end);
  const code: Match<"code"> = { kind: "code", readings: [written.toUpperCase()], next };
  const isLongEnough = /\d/.test(written) && written.length >= SHORTEST_NUMBERED;
  if (isName(written, passage) || (isNumbered && isLongEnough)) return code;
  if (passage.expected !== "code") return undefined;
  const isShouted = [start - 1, next].some((other) => /^[A-Z]{2,}$/.test(passage.written(other)));
  return isLongEnough || (CAPITALS.test(written) && !isShouted) ? { ...code, weak: true } : undefined;
}
