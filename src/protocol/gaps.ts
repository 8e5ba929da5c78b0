import * as z from "zod";
import { ANSWER_LIMITS, LIMITS } from "./limits.ts";
import { lesson } from "./memory.ts";
import { agent, before } from "./operator.ts";

// A gap is a message that the agent could not handle. Operators close one by teaching a phrase or writing an answer.

const language = z.string().regex(/^[a-z]{2,3}$/, "Must be a language's code, such as en");

const gapKind = z.enum(["not_understood", "unanswered"]);
export type GapKind = z.infer<typeof gapKind>;

export const gap = z.object({ kind: gapKind, text: z.string(), language: z.string() });
export type Gap = z.infer<typeof gap>;

const gapGroup = z.lazy(() =>
  z.object({
    id: z.int(),
    kind: gapKind.describe("That of most of its messages."),
    language: z.string(),
    count: z.int().describe("How many messages it holds."),
    lastAt: z.int(),
    wordings: z
      .array(z.object({ text: z.string(), conversation: z.string().nullable().describe("Null if several have it.") }))
      .describe("A few of its latest messages, the commonest first."),
  }),
);
export type GapGroup = z.infer<typeof gapGroup>;

export const pageQuery = z.object({ before });
export const agentPageQuery = z.object({ agent, before });
export const gapPage = z.object({ groups: z.array(gapGroup), next: z.string().optional() });
export type GapPage = z.infer<typeof gapPage>;

export const clearing = z.object({
  texts: z.array(z.string().max(LIMITS.textLength)).max(50).optional().describe("Only these wordings. By default all."),
});
export const cleared = z.object({ cleared: z.int() });
export type Cleared = z.infer<typeof cleared>;

const answerFields = {
  language,
  question: z.string().trim().min(1).max(ANSWER_LIMITS.question),
  text: z.string().trim().min(1).max(ANSWER_LIMITS.text),
  keywords: z
    .string()
    .trim()
    .max(ANSWER_LIMITS.keywords)
    .default("")
    .describe("Other words that customers use for it."),
};
export const answerDraft = z.object({ agent, ...answerFields });
export type AnswerDraft = z.input<typeof answerDraft>;

export const writtenAnswer = z.object({ id: z.string(), ...answerFields, author: z.string(), at: z.int() });
export type WrittenAnswer = z.infer<typeof writtenAnswer>;
export const answerPage = z.object({
  answers: z.array(writtenAnswer),
  languages: z.array(z.string()).describe("Those that an answer can be in. None if the agent has no knowledge."),
  next: z.string().optional(),
});
export type AnswerPage = z.infer<typeof answerPage>;

export const trial = z.object({
  agent,
  language,
  text: z.string().min(1).max(LIMITS.textLength),
  answer: z
    .object({ ...answerFields, id: z.string().max(LIMITS.idLength).optional() })
    .optional()
    .describe("As if it were saved. With an `id`, in place of that answer."),
  lesson: lesson.pick({ phrase: true, meaning: true }).optional().describe("As if it were taught."),
});
export type Trial = z.input<typeof trial>;

export const preview = z.object({
  reply: z.string().nullable().describe("Null if the message would start a write, which a preview never does."),
  isHandled: z.boolean().describe("False if it would be a gap again."),
});
export type Preview = z.infer<typeof preview>;
