import { readerOf } from "../../act/reader.ts";
import { FOLLOW_UP_FLOW } from "../../agent/follow-up.ts";
import { clip, describeHistory } from "../../agent/turn/history.ts";
import type { TurnModels } from "../../agent/turn/models.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { classify } from "../../models/classify.ts";
import type { Draft } from "../../protocol/operator-tools.ts";
import { type Problem, problem } from "../../protocol/problem.ts";
import { answer } from "../../reply/answer/index.ts";
import { assemble } from "../../reply/assemble.ts";
import { translate } from "../../reply/translate/index.ts";

const HISTORY_LENGTH = 12;
/** Of the customer's messages that no operator has answered. */
const MOST_ANSWERED = 3;

const COLLEAGUE = `This time you draft for a human colleague, who has taken the conversation over and sends your text as their own. Reply to <question>, the customer's latest words, in the light of <history>.
Nothing follows your text, so you may greet, apologise, and ask for the one detail that is needed next. If the records do not tell, say so or ask, with the outcome unknown.`;

export const canDraft = (models: TurnModels): boolean =>
  (["screen", "answer", "judge"] as const).every((stage) => models.modelFor(stage));

const noDraft = (reason: string) => problem("no_draft", reason);

/** A reply for an operator to edit and send. It is written and guarded as the agent's answers are, from messages alone. */
export async function draftReply(turn: Turn): Promise<Draft | Problem> {
  const { host, state, situation, trace } = turn;
  if (!canDraft(turn.models)) return noDraft("Drafts need a model.");
  const messages = host.before(host.nextSeq(), HISTORY_LENGTH).map(({ message }) => message);
  const written = messages.filter(({ role }) => role === "customer");
  const repliedAt = messages.findLast(({ role }) => role === "operator")?.seq ?? 0;
  const open = written.filter((message) => message.seq > repliedAt || message === written.at(-1)).slice(-MOST_ANSWERED);
  if (open.length === 0) return noDraft("The customer has written nothing to reply to.");

  // What the customer wrote to an operator has not been screened.
  const verdict = await classify(turn, written.map(({ text }) => clip(text)).join("\n"));
  if (verdict === "subversion" || verdict === "harmful") {
    return noDraft(`The customer's messages were classed as ${verdict}, so no model replies to them.`);
  }
  const text = open.map((message) => clip(message.text)).join("\n");
  const history = describeHistory(messages.filter(({ seq }) => seq !== open.at(-1)?.seq));
  const request = state.runs.find(({ flow }) => flow !== FOLLOW_UP_FLOW)?.slots;
  const result =
    verdict &&
    (await answer(turn, [{ text, quote: text }], { type: "wait" }, history, readerOf(turn), {
      instructions: COLLEAGUE,
      request,
    }));
  if (result?.outcome === "identify") return noDraft("Only an identified customer's records could answer this.");
  const drafted = result?.parts.filter(({ isGenerated }) => isGenerated) ?? [];
  if (drafted.length === 0) {
    const [violation] = trace.rejected.at(-1)?.violations ?? [];
    return noDraft(
      violation ? `The guard refused the model's drafts: ${violation.message}` : "The model gave no draft.",
    );
  }
  const { parts, speechFor } = await translate(turn, drafted, undefined);
  return { text: assemble(parts, undefined, situation, speechFor).text };
}
