import type { Agent } from "../agent.ts";
import type { Readable } from "../skill.ts";
import type { Turn } from "./turn.ts";

/** The read tools that a model may ask for. */
export const readablesOf = ({ skills }: Agent): Readable[] => skills.flatMap(({ readable = [] }) => readable);

export const hasPages = ({ skills }: Agent): boolean => skills.some(({ collection }) => collection !== undefined);

/** Whether a model has anything to answer questions from, and a judge to check it. */
export const canAnswer = ({ situation: { agent }, models }: Turn): boolean =>
  (hasPages(agent) || readablesOf(agent).length > 0) && Boolean(models.modelFor("answer") && models.modelFor("judge"));
