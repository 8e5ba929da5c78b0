import { readerOf } from "../../act/reader.ts";
import { menuOf } from "../../agent/options.ts";
import type { Part } from "../../agent/part.ts";
import { render } from "../../agent/render.ts";
import { describeHistory, historyBefore } from "../../agent/turn/history.ts";
import type { AppliedMessage, Goal } from "../../agent/turn/needs.ts";
import { canAnswer } from "../../agent/turn/sources.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { answer } from "../../reply/answer/index.ts";
import { isSame } from "../../values/json.ts";

const MAX_FLOWS = 24;

/** After "I can't help with that", says what the customer can do instead, if the records or the flows show a way. */
export async function suggestAlternative(turn: Turn, applied: AppliedMessage, goal: Goal, seq: number): Promise<void> {
  const [quote] = applied.commands.flatMap((command) => (command.type === "outOfScope" && command.quote) || []);
  // An answer to a question of the customer's own has had its say.
  if (!quote || !canAnswer(turn) || applied.commands.some(({ type }) => type === "question")) return;
  const flows = menuOf(turn.situation.agent)
    .slice(0, MAX_FLOWS)
    .map(({ label }) => render(label, turn.situation).text);
  const text = `I have just been told that this chat cannot do this: "${quote}". It can do these: ${flows.join("; ")}. Is there another way to what I want? Give only that, and if there is none, the outcome unknown.`;
  const history = describeHistory(historyBefore(turn, seq));
  const { parts, outcome } = await turn.timed("compose", () =>
    answer(turn, [{ text, quote }], goal, history, readerOf(turn)),
  );
  if (outcome !== "answered") return;
  const { words } = turn.situation;
  const softened = (part: Part) =>
    isSame(part.say, words("outOfScope")) ? { ...part, say: words("notDirectly") } : part;
  turn.parts = [...turn.parts.map(softened), ...parts];
  applied.closing = "alternative";
}
