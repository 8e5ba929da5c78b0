import type { ValueKind } from "../found.ts";
import type { Role } from "./lexicon.ts";
import type { Match, Passage } from "./passage.ts";

/** A match with the token that it starts at. */
export type Placed = Match & { at: number };

/** What a pattern walks over, away from `anchor`: to the right with a `direction` of 1, to the left with -1. */
export interface Walk {
  passage: Passage;
  anchor: Placed;
  direction: 1 | -1;
  /** For each token, the value that it lies in. */
  owners: readonly (Placed | undefined)[];
}

/** Leads from one gap between tokens to another, if what lies between fits. Gap `n` is before token `n`. */
export type Pattern = (walk: Walk, gap: number) => number | undefined;

/** Keeps the cost of a pattern constant. */
const MAX_REPEATS = 8;

const ahead = ({ direction }: Walk, gap: number) => (direction > 0 ? gap : gap - 1);

/** No expression runs over the end of a line. */
const onLine =
  (pattern: Pattern): Pattern =>
  (walk, gap) => {
    const end = pattern(walk, gap);
    return end === undefined || walk.passage.startsLine(gap) ? undefined : end;
  };

/** A phrase that the pack lists under one of the roles. */
export const phrase = (...roles: Role[]): Pattern =>
  onLine(({ passage, direction }, gap) => {
    for (const role of roles) {
      const end = direction > 0 ? passage.term(role, gap)?.next : passage.startOf(role, gap);
      if (end !== undefined) return end;
    }
    return undefined;
  });

/** One token, as it was typed. */
export const token = (shape: RegExp): Pattern =>
  onLine((walk, gap) => (shape.test(walk.passage.written(ahead(walk, gap))) ? gap + walk.direction : undefined));

export const value = (kind: ValueKind, fits?: (other: Placed, walk: Walk) => boolean): Pattern =>
  onLine((walk, gap) => {
    const other = walk.owners[ahead(walk, gap)];
    if (other?.kind !== kind || fits?.(other, walk) === false) return undefined;
    return walk.direction > 0 ? other.next : other.at;
  });

/** Patterns in the order of the text, whichever way it is walked. None gives back what it took. */
export function sequence(...patterns: Pattern[]): Pattern {
  const reversed = patterns.toReversed();
  return (walk, gap) => {
    let end: number | undefined = gap;
    for (const pattern of walk.direction > 0 ? patterns : reversed) {
      end = pattern(walk, end);
      if (end === undefined) break;
    }
    return end;
  };
}

/** The first that fits. */
export const either =
  (...patterns: Pattern[]): Pattern =>
  (walk, gap) => {
    for (const pattern of patterns) {
      const end = pattern(walk, gap);
      if (end !== undefined) return end;
    }
    return undefined;
  };

export function maybe(...patterns: Pattern[]): Pattern {
  const all = sequence(...patterns);
  return (walk, gap) => all(walk, gap) ?? gap;
}

export function repeated(...patterns: Pattern[]): Pattern {
  const once = sequence(...patterns);
  const more = sequence(...Array.from({ length: MAX_REPEATS }, () => maybe(once)));
  return (walk, gap) => {
    const end = once(walk, gap);
    return end === undefined ? undefined : more(walk, end);
  };
}

/** Takes nothing, and fits where the test holds. */
export const where =
  (test: (walk: Walk, gap: number) => boolean): Pattern =>
  (walk, gap) =>
    test(walk, gap) ? gap : undefined;

export const not = (pattern: Pattern): Pattern => where((walk, gap) => pattern(walk, gap) === undefined);

export const except =
  (pattern: Pattern, excluded: Pattern): Pattern =>
  (walk, gap) =>
    excluded(walk, gap) === undefined ? pattern(walk, gap) : undefined;
