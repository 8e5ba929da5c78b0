import type { Agent } from "./agent.ts";
import type { Command, Start } from "./commands.ts";
import type { Ask, Option, Question } from "./question.ts";
import type { Say } from "./say.ts";
import { fill } from "./say.ts";
import type { SayBuiltIn } from "./wording.ts";

export const PAGE_SIZE = 6;

/** The part of a list that the customer has paged to, with a button for the rest. */
export function page(
  options: readonly Option[],
  offset: number,
  words: SayBuiltIn,
): { options: Option[]; hasMore: boolean } {
  const start = offset < options.length ? offset : 0;
  const hasMore = start + PAGE_SIZE < options.length;
  const listed = options.slice(start, start + PAGE_SIZE).map((option) => ({ ...option, listed: true }));
  const more: Option = { label: words("moreButton"), commands: [{ type: "more" }] };
  return { options: hasMore ? [...listed, more] : listed, hasMore };
}

export function yesOrNo(words: SayBuiltIn, yes: Command[], no: Command[]): Option[] {
  return [
    { label: words("yesButton"), answer: "yes", commands: yes },
    { label: words("noButton"), answer: "no", commands: no },
  ];
}

export const nameOfFlow = ({ flows }: Agent, flow: string): Say => fill(flows.get(flow)?.flow.description ?? flow, {});

export const startOption = (agent: Agent, start: Start): Option => ({
  label: nameOfFlow(agent, start.flow),
  commands: [start],
});

/** A button for each flow that a customer can ask for. */
export function menuOf(agent: Agent): Option[] {
  return agent.offered.map((flow) => startOption(agent, { type: "start", flow, commands: [] }));
}

export const buttonId = (question: Question, index: number): string => `${question.seq}.${index}`;

/** What makes two questions the same one. */
export const gistOf = (ask: Ask | undefined) =>
  ask && [ask.run, ask.prompt, ask.options.filter(({ listed }) => listed), "deal" in ask && ask.deal];
