import type { Call } from "../agent/ledger.ts";
import { render } from "../agent/render.ts";
import type { PlainFact } from "../agent/say.ts";
import type { Deal } from "../agent/state.ts";
import { type Speech, speechOf } from "../agent/turn/situation.ts";
import { figuresIn } from "../guards/tool/figures.ts";
import { isSame } from "../values/json.ts";
import { show } from "./expectations.ts";
import type { Fault, Played } from "./play.ts";
import type { LoggedTurn } from "./turn-log.ts";

/** A call that a summary proposed, and the text that the customer read. */
type Proposal = Deal["calls"][number] & { summary: string };

function proposalsIn({ reply, state: { question } }: LoggedTurn): Proposal[] {
  if (!reply?.consent || question?.about !== "consent") return [];
  const summary = reply.text.slice(reply.consent.start, reply.consent.end);
  return question.deal.calls.map((call) => ({ ...call, summary }));
}

function covers({ action, input, summary }: Proposal, write: Call, speech: Speech): boolean {
  const figures = figuresIn(write.input).map(({ value }) => render(value as PlainFact, speech).text);
  return action === write.action && isSame(input, write.input) && figures.every((text) => summary.includes(text));
}

/** Goes by what was shown and answered, and not by the grants that the engine keeps for itself. */
export function auditConsent({ agent, locale, exchanges }: Played): Fault[] {
  const speech = speechOf(agent, locale);
  const notes = new Set(agent.tools.filter(({ kind }) => kind === "note").map(({ name }) => name));
  const faults: Fault[] = [];
  const begun = new Set<number>();
  const agreed: Proposal[] = [];
  let shown: Proposal[] = [];

  for (const [at, { turn }] of exchanges.entries()) {
    if (!turn) continue;
    if (turn.trace.commands.some(({ type }) => type === "agree")) agreed.push(...shown);
    shown = proposalsIn(turn);

    for (const call of turn.calls) {
      if (!call.writes || call.status === "refused" || notes.has(call.action) || begun.has(call.call)) continue;
      begun.add(call.call);
      const index = agreed.findIndex((proposal) => covers(proposal, call, speech));
      const message = `No agreed summary showed this write: ${call.action} ${show(call.input)}.`;
      if (index >= 0) agreed.splice(index, 1);
      else faults.push({ at, stage: "act", isCertain: true, message });
    }
  }
  return faults;
}
