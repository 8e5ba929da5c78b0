import type { Deal } from "../agent/consent.ts";
import type { Call } from "../agent/ledger.ts";
import { render } from "../agent/render.ts";
import type { PlainFact } from "../agent/say.ts";
import type { Speech } from "../agent/speech.ts";
import { speechOf } from "../agent/turn/situation.ts";
import { figuresIn } from "../guards/tool/figures.ts";
import { isSame } from "../values/json.ts";
import { show } from "./expectations.ts";
import type { Fault, Played } from "./play.ts";
import type { LoggedTurn } from "./turn-log.ts";

/** A call that a summary proposed, and the text that the customer read. */
type Proposal = Deal["calls"][number] & { summary: string; speeches: Speech[] };

function proposalsIn({ reply, state }: LoggedTurn, { agent, locale }: Played): Proposal[] {
  const { question } = state;
  if (!reply?.consent || question?.about !== "consent") return [];
  const summary = reply.text.slice(reply.consent.start, reply.consent.end);
  // A summary that could not be translated was sent in the agent's own language.
  const speeches = [state.locale ?? locale, agent.locale].map((spoken) => speechOf(agent, spoken));
  return question.deal.calls.map((call) => ({ ...call, summary, speeches }));
}

function covers({ action, input, summary, speeches }: Proposal, write: Call): boolean {
  const showsAll = (speech: Speech) =>
    figuresIn(write.input).every(({ value }) => summary.includes(render(value as PlainFact, speech).text));
  return action === write.action && isSame(input, write.input) && speeches.some(showsAll);
}

/** Goes by what was shown and answered, and not by the grants that the engine keeps for itself. */
export function auditConsent(played: Played): Fault[] {
  const { agent, exchanges } = played;
  const notes = new Set(agent.tools.filter(({ kind }) => kind === "note").map(({ name }) => name));
  const faults: Fault[] = [];
  const begun = new Set<number>();
  const agreed: Proposal[] = [];
  let shown: Proposal[] = [];

  for (const [at, { turn }] of exchanges.entries()) {
    if (!turn) continue;
    if (turn.trace.commands.some(({ type }) => type === "agree")) agreed.push(...shown);
    shown = proposalsIn(turn, played);

    for (const call of turn.calls) {
      if (!call.writes || call.status === "refused" || notes.has(call.action) || begun.has(call.call)) continue;
      begun.add(call.call);
      const index = agreed.findIndex((proposal) => covers(proposal, call));
      const message = `No agreed summary showed this write: ${call.action} ${show(call.input)}.`;
      if (index >= 0) agreed.splice(index, 1);
      else faults.push({ at, stage: "act", isCertain: true, message });
    }
  }
  return faults;
}
