import type { Agent } from "../agent/agent.ts";
import type { ModelPrompt } from "../agent/model-request.ts";
import { packOf } from "../agent/turn/situation.ts";
import { languageNameOf } from "../values/locale.ts";

export const JUDGE_VERDICTS = ["ok", "meaning", "promise", "language", "register"] as const;

export interface Rewording {
  template: string;
  locale: string;
  /** The draft that the guard refused, and why. */
  refused?: { draft: string; reason: string };
}

/** The composer sees a template and nothing else: no transcript, and no value. */
export function composePrompt(agent: Agent, { template, locale, refused }: Rewording): ModelPrompt {
  const { business, voice } = agent;
  const examples = packOf(agent, locale)?.dialog.rewordings ?? [];
  return {
    instructions: {
      task: `Lightly reword one line that the assistant of ${business} says to a customer. Answer in JSON: text.`,
      voice: `${voice}, in ${languageNameOf(locale)}`,
      rules:
        "Keep its meaning, its key words and every {placeholder}. A question stays a question. Add at most a word of courtesy. If it already reads well, return it as it is.",
    },
    // Without examples, a small model answers the line, or carries on from it.
    examples: examples.map(([line, text]) => ({ data: { line }, answer: { text } })),
    data: { refused: refused?.draft, reason: refused?.reason, line: template },
  };
}

export function judgePrompt({ voice }: Agent, { template, locale }: Rewording, draft: string): ModelPrompt {
  return {
    instructions: {
      task: "Compare a reworded line with its original. Answer in JSON: verdict.",
      verdicts: [
        "ok: says the same",
        "meaning: says more, less or something else",
        "promise: implies a promise that the original does not make",
        `language: is not in ${languageNameOf(locale)}`,
        `register: is rude or not ${voice}`,
      ].join("\n"),
    },
    data: { original: template, reworded: draft },
  };
}
