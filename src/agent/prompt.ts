import type { ModelPrompt, Sections } from "./model-request.ts";

export type ChatMessage = { role: "user" | "assistant"; content: string };

/** Any "<" but an operator that is a whole JSON string, which a model must copy from a tool's schema as it is. */
const TAG_START = /(?<!")<|<(?!=?")/g;

function tagged(sections: Sections): string {
  return Object.entries(sections)
    .flatMap(([tag, text]) => (text ? [`<${tag}>${text.replace(TAG_START, "‹")}</${tag}>`] : []))
    .join("\n");
}

/** No text can close its tag or open another. */
export function renderPrompt({ instructions, examples = [], data }: ModelPrompt): {
  instructions: string;
  messages: ChatMessage[];
} {
  const worked = examples.flatMap(({ data, answer }): ChatMessage[] => [
    { role: "user", content: tagged(data) },
    { role: "assistant", content: JSON.stringify(answer) },
  ]);
  return { instructions: tagged(instructions), messages: [...worked, { role: "user", content: tagged(data) }] };
}

const CHARACTERS_PER_TOKEN = 3.5;
const TOKENS_PER_MESSAGE = 5;

/** Errs high for English and German, since the budget is reserved by it before a call. */
export function estimateTokens(prompt: ModelPrompt): number {
  const { instructions, messages } = renderPrompt(prompt);
  const texts = [instructions, ...messages.map(({ content }) => content)];
  return Math.ceil(texts.join("").length / CHARACTERS_PER_TOKEN) + texts.length * TOKENS_PER_MESSAGE;
}
