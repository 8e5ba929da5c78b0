import type { Command } from "../../agent/commands.ts";
import type { Option } from "../../agent/state.ts";
import type { Wordsmith } from "../../agent/wording.ts";

export const PAGE_SIZE = 6;

/** The part of a list that the customer has paged to, with a button for the rest. */
export function page(
  options: readonly Option[],
  offset: number,
  words: Wordsmith,
): { options: Option[]; hasMore: boolean } {
  const start = offset < options.length ? offset : 0;
  const hasMore = start + PAGE_SIZE < options.length;
  const listed = options.slice(start, start + PAGE_SIZE).map((option) => ({ ...option, listed: true }));
  const more: Option = { label: words("moreButton"), commands: [{ type: "more" }] };
  return { options: hasMore ? [...listed, more] : listed, hasMore };
}

export function yesOrNo(words: Wordsmith, yes: Command[], no: Command[]): Option[] {
  return [
    { label: words("yesButton"), answer: "yes", commands: yes },
    { label: words("noButton"), answer: "no", commands: no },
  ];
}
