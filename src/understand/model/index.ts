import type { Proposal } from "../../agent/proposal.ts";
import type { SafetyVerdict } from "../../agent/turn/models.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { classify } from "../../models/classify.ts";
import type { Message } from "../../protocol/messages.ts";
import type { Context } from "../context.ts";
import { followLanguage } from "../language.ts";
import type { Reading } from "../rules/reading.ts";
import { answerSchema, proposalsOf } from "./answer.ts";
import { instructionsFor } from "./instructions.ts";
import { describeSituation } from "./situation.ts";

export type ModelReading = { proposals: Proposal[] } | { refused: Exclude<SafetyVerdict, "ok"> };

/** Enough for a dozen proposals, and for quoting the message once. */
const outputTokensFor = (text: string) => 800 + Math.ceil(text.length / 2);

export const canReadByModel = ({ models }: Turn): boolean =>
  Boolean(models.modelFor("understand") && models.modelFor("screen"));

/** One call reads the message, and beside it another screens it. If either fails, the reading does not count. */
export async function readByModel(
  turn: Turn,
  reading: Reading,
  history: readonly Message[],
  context: Context,
): Promise<ModelReading | undefined> {
  const { text } = reading.parsed;
  const verdict = classify(turn, text);
  const prompt = {
    instructions: instructionsFor(turn.situation.agent),
    data: await describeSituation(reading, history, context),
  };
  const [safety, answer] = await Promise.all([
    verdict,
    turn.models.parse("understand", { prompt, schema: answerSchema, maxOutputTokens: outputTokensFor(text) }),
  ]);
  if (answer && (safety === "ok" || safety === "off_topic")) followLanguage(turn, answer.language);
  if (safety && safety !== "ok") return { refused: safety };
  return safety && answer && { proposals: proposalsOf(answer) };
}
