import { findPersonNames } from "../../values/read/person-names.ts";
import { wordsOf } from "../../values/words.ts";
import type { Slot, SlotOptions } from "./slot.ts";
import { isString } from "./slot.ts";

const MAX_LENGTH = 100;

const isFullName = (name: string) => /^\p{Lu}.* \p{Lu}\S*$/u.test(name);

/** A person's name as they wrote it, also inside a sentence: "I'm Kim Lee, and I'd like to return a lamp". */
export function personName(options: SlotOptions<string> = {}): Slot<string> {
  return {
    remember: true,
    ...options,
    kind: "personName",
    find: (message) =>
      findPersonNames(message.text, message, message.question !== undefined).map(({ start, end, lead, name }) => ({
        start: lead.end > lead.start ? lead.start : start,
        end,
        readings: [name],
        // "Please hurry" is no name, though one was asked for.
        isInexact: lead.end === lead.start && !isFullName(name) && wordsOf(name).length < wordsOf(message.text).length,
      })),
    format: "as written, with a space between its parts",
    // Each part is looked for alone, as they may have come in two messages or inside a user name.
    parse: (written, { isSaid }) =>
      /^[\p{L}\p{M}.'’ -]+$/u.test(written) && written.split(" ").every(isSaid) ? [written] : [],
    isVerbatim: true,
    holds: isString,
    limit: (name, { words }) => (name.length > MAX_LENGTH ? words("tooLong", { max: MAX_LENGTH }) : undefined),
  };
}
