import { slotsOf } from "../../agent/agent.ts";
import type { Command, OpenQuestion, RunCommand } from "../../agent/commands.ts";
import { isSubstantial } from "../../agent/commands.ts";
import type { Proposal, RunProposal, StartProposal } from "../../agent/proposal.ts";
import { awaitsRecord, revisedSlotOf } from "../../agent/revision.ts";
import type { Run } from "../../agent/run.ts";
import { fieldOf, slotAt } from "../../agent/slots/paths.ts";
import type { Grounding } from "../../agent/slots/slot.ts";
import { runToContinue } from "../../agent/state.ts";
import { offerOfCallback } from "../callback.ts";
import type { Context } from "../context.ts";
import { scopeFor, takesDetails } from "../context.ts";
import { Reading } from "../rules/reading.ts";
import { utteranceOf } from "../rules/terms.ts";
import { leftOut } from "./coverage.ts";
import type { Target } from "./run.ts";
import { isForRun, verifyForRun } from "./run.ts";
import { verifyValue } from "./value.ts";

export interface Verification {
  context: Context;
  /** The message, with nothing explained. */
  reading: Reading;
  grounding: Grounding;
  byModel: boolean;
  answer(question: OpenQuestion): Promise<Command>;
  listOptions(): Promise<Command[]>;
}

/** A detail that shows who the customer is counts wherever it is said. It is also the run's, if that has a slot for it. */
async function verifyDetail(
  proposal: RunProposal,
  { context, grounding }: Verification,
): Promise<Command[] | undefined> {
  if (proposal.type !== "set") return undefined;
  const slot = slotAt(context.situation.agent.identify?.slots ?? {}, proposal.slot);
  if (!slot) return undefined;
  if (!takesDetails(context)) return [];
  const command = await verifyValue(fieldOf(proposal.slot), slot, proposal.value, undefined, grounding);
  if (command?.type === "set") return [{ type: "identify", slot: command.slot, value: command.value }];
  return "written" in proposal.value ? [leftOut(proposal.quote)] : [];
}

type FlowTarget = Target & { flow: string | undefined };

const targetOf = ({ situation }: Context, flow: string | undefined, run: Run | undefined): FlowTarget => ({
  flow,
  run,
  slots: slotsOf(situation.agent, flow),
});

async function verifyAllForRun(proposals: readonly RunProposal[], target: FlowTarget, verification: Verification) {
  const { grounding, reading } = verification;
  const { agent } = verification.context.situation;
  const { flow = "", run } = target;
  const isDeferred = (proposal: RunProposal) =>
    awaitsRecord(agent, flow, run) &&
    ("slot" in proposal ? revisedSlotOf(agent, flow, proposal.slot) : proposal.type !== "wish");
  const verified = await Promise.all(
    proposals.map(async (proposal) => {
      if (isDeferred(proposal))
        return { details: [], commands: [{ type: "defer" as const, said: reading.parsed.text }] };
      const isOwn = "slot" in proposal && slotAt(target.slots, proposal.slot) !== undefined;
      const details = isOwn ? undefined : await verifyDetail(proposal, verification);
      return {
        details: details ?? [],
        commands: details ? [] : await verifyForRun(proposal, target, grounding, reading.parsed.text.trim()),
      };
    }),
  );
  return {
    details: verified.flatMap(({ details }) => details),
    commands: verified.flatMap(({ commands }) => commands),
  };
}

async function verifyStart(proposal: StartProposal, verification: Verification, isSole: boolean): Promise<Command[]> {
  const { context, reading, byModel } = verification;
  const { situation, state, question } = context;
  const { flow, proposals, quote, ...options } = proposal;
  const run = proposal.another ? undefined : runToContinue(state, flow);
  const onlyContinues = byModel && !situation.agent.offered.includes(flow);
  if (onlyContinues && !run) return [{ type: "outOfScope" }];
  const target = targetOf(context, flow, run);
  const { slots } = target;
  const said = isSole ? reading : Reading.of(quote, situation);
  const { details, commands } = await verifyAllForRun(proposals, target, {
    ...verification,
    reading: awaitsRecord(situation.agent, flow, run) ? said : reading,
  });
  if (awaitsRecord(situation.agent, flow, run)) commands.push({ type: "defer", said: said.parsed.text });
  const scope = scopeFor(context, slots, undefined);
  const requests = Object.entries(slots).flatMap(([slot, { kind, takes }]): RunCommand[] =>
    kind === "request" && takes?.(utteranceOf(said, said.whole, scope, slot))
      ? [{ type: "set", slot, value: said.parsed.text.trim() }]
      : [],
  );
  // The buttons of "Which would you like to do?" hold the values given so far.
  const offered = question?.about === "request" ? question.options.flatMap(({ commands }) => commands) : [];
  const held = offered.flatMap((command) =>
    command.type === "start" && command.flow === flow ? command.commands : [],
  );
  const start = { ...options, flow, commands: [...held, ...requests, ...commands] };
  return [...details, onlyContinues ? { ...start, onlyContinues } : { ...start, guessed: byModel && isSole }];
}

/** Several options of one pick are one choice. */
function verifyChoice(
  places: readonly number[],
  { context: { question, isSeen }, byModel }: Verification,
): Command[] | undefined {
  const options = [...new Set(places)].map((place) => (isSeen ? question?.options[place] : undefined));
  const commands = options.flatMap((option) => option?.commands ?? []);
  const many = question?.about === "pick" && question.many;
  const isConsent = commands.some(({ type }) => type === "agree");
  if (byModel && isConsent) return [];
  if (options.includes(undefined) || (options.length > 1 && !many)) return undefined;
  const [first] = commands;
  const ids = commands.flatMap((command) => (command.type === "pick" ? command.ids : []));
  const merged = first?.type === "pick" ? [{ ...first, ids }] : commands;
  return merged.map((command) =>
    byModel && (command.type === "set" || command.type === "pick") ? { ...command, isInferred: true } : command,
  );
}

/** Turns proposals into commands: to do what was asked, to ask what is unclear, or to say what is left out. */
export async function verify(proposals: readonly Proposal[], verification: Verification): Promise<Command[]> {
  const { context, byModel } = verification;
  const isSole = proposals.filter(({ type }) => type === "start").length <= 1;
  const commands: Command[] = [];
  let target = targetOf(context, context.open?.flow, context.open);

  for (const proposal of proposals) {
    if (isForRun(proposal)) {
      const verified = await verifyAllForRun([proposal], target, verification);
      const isHomeless =
        !target.run && Object.keys(target.slots).length === 0 && proposal.type === "wish" && isSubstantial(proposal);
      commands.push(...verified.details, ...(isHomeless ? [{ type: "outOfScope" as const }] : verified.commands));
      continue;
    }
    switch (proposal.type) {
      case "start":
        commands.push(...(await verifyStart(proposal, verification, isSole)));
        break;
      case "unsure": {
        const verified = await Promise.all(proposal.starts.map((start) => verifyStart(start, verification, true)));
        const starts = verified.flat().filter((command) => command.type === "start");
        commands.push({ type: "unsure", starts, orCancel: proposal.orCancel });
        break;
      }
      case "choose": {
        const chosen = verifyChoice(proposal.options, verification) ?? (byModel ? [leftOut(proposal.quote)] : []);
        // The values that come with a yes to "Would you like to order?" are for that order.
        const start = chosen.find((command) => command.type === "start");
        if (start) target = targetOf(context, start.flow, undefined);
        commands.push(...chosen);
        break;
      }
      case "question":
        commands.push(await verification.answer({ text: proposal.text, quote: proposal.quote }));
        break;
      case "options":
        commands.push(...(await verification.listOptions()));
        break;
      case "outOfScope":
        commands.push(proposal);
        break;
      case "callback":
        commands.push(...offerOfCallback(context.state));
        break;
      case "veto":
        break;
      default: {
        const { quote: _, ...command } = proposal;
        commands.push(command);
      }
    }
  }
  return commands;
}
