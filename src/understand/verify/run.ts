import type { LeftOut, RunCommand, ValueCommand } from "../../agent/commands.ts";
import type { Proposal, Proposed, RunProposal } from "../../agent/proposal.ts";
import type { Run } from "../../agent/run.ts";
import { entriesIn, fieldOf, listsIn, locate, slotAt, valueAt } from "../../agent/slots/paths.ts";
import type { Grounding, Slot, Slots } from "../../agent/slots/slot.ts";
import { SAME } from "../finished.ts";
import { verifyValue } from "./value.ts";

/** The run that some proposals are for, or the flow whose run is about to begin. */
export type Target = { slots: Slots; run: Run | undefined };

const RUN_PROPOSALS: readonly Proposal["type"][] = ["set", "clear", "add", "remove", "move", "wish", "leftOut"];
export const isForRun = (proposal: Proposal): proposal is RunProposal => RUN_PROPOSALS.includes(proposal.type);

/** An item that the catalog lacks is named as such, if the customer's own words name it. */
function refusalOf(
  { quote }: RunProposal,
  slot: Slot | undefined,
  proposed: Proposed | undefined,
  grounding: Grounding,
): LeftOut {
  const name =
    slot?.catalog && proposed && "written" in proposed && grounding.isWritten(proposed.written) && proposed.written;
  if (name) return { type: "leftOut", quote: name, reason: "notOnList" };
  // The quote of a whole request would disown its other values too.
  const parts = proposed && "written" in proposed ? proposed.written.split("|").map((part) => part.trim()) : [];
  const own = parts.filter((part) => quote.includes(part) && grounding.isWritten(part)).join(", ");
  if (own && (slot?.kind === "email" || slot?.kind === "phone"))
    return { type: "leftOut", quote: own, reason: "mistyped" };
  return slot?.hint && own ? { type: "leftOut", quote: own, reason: slot.hint } : { type: "leftOut", quote };
}

/** "The 6th" of a way back is counted from the first day. */
function groundingFor({ follows = "" }: Slot, run: Run | undefined, grounding: Grounding): Grounding {
  const since = run?.slots[follows];
  return typeof since === "string" ? { ...grounding, since } : grounding;
}

async function verifyEntry(
  proposal: RunProposal & { type: "add" },
  { slots, run }: Target,
  grounding: Grounding,
  said: string,
): Promise<RunCommand[]> {
  const holder = listsIn(slots).find(({ name }) => name === proposal.slot);
  if (!holder || Object.keys(proposal.fields).length === 0)
    return [refusalOf(proposal, undefined, undefined, grounding)];
  const verified = await Promise.all(
    Object.entries(proposal.fields).map(async ([field, proposed]) => {
      const slot = Object.hasOwn(holder.list.fields, field) ? holder.list.fields[field] : undefined;
      const command = slot && (await verifyValue(field, slot, proposed, undefined, groundingFor(slot, run, grounding)));
      return { field, command: command ?? refusalOf(proposal, slot, proposed, grounding) };
    }),
  );
  const refusals = verified.flatMap(({ command }) => (command.type === "leftOut" ? [command] : []));
  const commands = verified.flatMap(({ command }) => (command.type === "leftOut" ? [] : [command]));
  const hasSubject = !verified.some(({ field, command }) => field === holder.key && command.type === "leftOut");
  // The entries of a new list come in their order, and the way back comes last.
  const isWayBack = commands.some((one) => one.type === "set" && one.slot === "role" && one.value === "return");
  const before = holder.list.order && (entriesIn(run, holder).length === 0 || isWayBack) ? null : proposal.before;
  const added: RunCommand = { type: "add", slot: holder.name, commands, before, said };
  return hasSubject && commands.length > 0 ? [added, ...refusals] : refusals;
}

/** The entries of a finished request's list, to join those that this one has. */
function earlierEntries(name: string, { list, holds }: Slot, grounding: Grounding, said: string): RunCommand[] {
  const earlier = grounding.earlier(name);
  if (!list || !earlier || !holds(earlier)) return [];
  return list.entriesOf(earlier).map((entry) => {
    const commands = Object.keys(list.fields).flatMap((slot): ValueCommand[] => {
      const value = entry[slot];
      return value === undefined ? [] : [{ type: "set", slot, value, isInferred: true }];
    });
    // A route may come to one place twice.
    return { type: "add", slot: name, commands, before: null, said, once: !list.order };
  });
}

/** What a proposal for one run comes to. Whatever cannot be verified is named as left out. */
export async function verifyForRun(
  proposal: RunProposal,
  target: Target,
  grounding: Grounding,
  said: string,
): Promise<RunCommand[]> {
  const { slots, run } = target;
  const refusal = (slot?: Slot, proposed?: Proposed) => [refusalOf(proposal, slot, proposed, grounding)];
  const isEntry = (id: string) =>
    listsIn(slots).some((holder) => entriesIn(run, holder).some((entry) => entry.id === id));
  const slotFor = (path: string) =>
    path === fieldOf(path) || locate(slots, run, path)?.entry ? slotAt(slots, path) : undefined;

  switch (proposal.type) {
    case "set": {
      const slot = slotFor(proposal.slot);
      if (slot?.list && "written" in proposal.value && proposal.value.written === SAME) {
        const added = earlierEntries(proposal.slot, slot, grounding, said);
        return added.length > 0 ? added : refusal();
      }
      const current = valueAt(slots, run, proposal.slot) ?? undefined;
      const command =
        slot && (await verifyValue(proposal.slot, slot, proposal.value, current, groundingFor(slot, run, grounding)));
      return [command ?? { ...refusalOf(proposal, slot, proposal.value, grounding), meantFor: slot && proposal.slot }];
    }
    case "clear":
      if (Object.hasOwn(run?.picks ?? {}, proposal.slot)) return [{ type: "pick", key: proposal.slot, ids: [] }];
      return slotFor(proposal.slot) ? [{ type: "clear", slot: proposal.slot }] : refusal();
    case "add":
      return verifyEntry(proposal, target, grounding, said);
    case "remove":
      return isEntry(proposal.entry) ? [{ type: "remove", entry: proposal.entry }] : refusal();
    case "move": {
      const { entry, before } = proposal;
      return isEntry(entry) && (before === null || isEntry(before)) ? [{ type: "move", entry, before }] : refusal();
    }
    case "wish": {
      const { wish } = proposal;
      // A key that names no pick would keep the wish from those that are made.
      const key = Object.hasOwn(run?.picks ?? {}, wish.key ?? "") ? wish.key : undefined;
      return [{ type: "wish", wish: { ...wish, key } }];
    }
    case "leftOut":
      return [proposal];
  }
}
