import { type Agent, slotsOf } from "./agent.ts";
import type { Run } from "./run.ts";
import { locate } from "./slots/paths.ts";

/** The slot that a path leads into, if the flow fills it from a record. */
export function revisedSlotOf(agent: Agent, flow: string, path: string): string | undefined {
  const name = locate(slotsOf(agent, flow), undefined, path)?.name ?? path;
  return agent.flows.get(flow)?.flow.revises?.includes(name) ? name : undefined;
}

/** Whether a flow has yet to load the record that it changes. Until then, edits wait as the customer's words. */
export const awaitsRecord = ({ flows }: Agent, flow: string | undefined, run: Run | undefined): boolean =>
  Boolean(flows.get(flow ?? "")?.flow.revises && !run?.revision?.base);
