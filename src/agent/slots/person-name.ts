import { findPersonNames } from "../../values/read/person-names.ts";

import type { Slot, SlotMatch, SlotOptions, Utterance } from "./slot.ts";
import { isString } from "./slot.ts";

const MAX_LENGTH = 100;

/** Of three words in capitals, the first may only begin the sentence: "Try Kim Lee". */
const isFullName = (name: string) => /^\P{Ll}\S*( \p{Ll}+)* \P{Ll}\S*$/u.test(name);
/** A name that was asked for or introduced, or that stands where one would. There, only its capitals make it certain. */
function find(message: Utterance): SlotMatch<string>[] {
  const announced = findPersonNames(message.text, message, message.question !== undefined).map(
    ({ start, end, lead, name }) => ({
      start: lead.end > lead.start ? lead.start : start,
      end,
      readings: [name],
      // "Please hurry" is no name, though one was asked for.
      isInexact: lead.end === lead.start && !isFullName(name) && /\p{L}/u.test(message.text.replace(name, "")),
    }),
  );
  const placed = message.candidates().flatMap(({ start, end }) => {
    // The whole of "Anna van der Berg" reaches past the unknown words.
    const [found] = findPersonNames(message.text.slice(start, start + MAX_LENGTH), message, true);
    if (found?.start !== 0 || announced.some((other) => other.start < end && start < other.end)) return [];
    return [{ start, end: start + found.end, readings: [found.name], isInexact: !isFullName(found.name) }];
  });
  return [...announced, ...placed];
}

/** A person's name as they wrote it, also inside a sentence: "I'm Kim Lee, and I'd like to return a lamp". */
export function personName(options: SlotOptions<string> = {}): Slot<string> {
  return {
    remember: true,
    ...options,
    kind: "personName",
    find,
    format: "as written, with a space between its parts",
    // Each part is looked for alone, as they may have come in two messages or inside a user name.
    parse: (written, { isSaid }) =>
      /^[\p{L}\p{M}.'’ -]+$/u.test(written) && written.split(" ").every(isSaid) ? [written] : [],
    isVerbatim: true,
    holds: isString,
    limit: (name, { words }) => (name.length > MAX_LENGTH ? words("tooLong", { max: MAX_LENGTH }) : undefined),
  };
}
