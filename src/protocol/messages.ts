import * as z from "zod";
import { attachment } from "./files.ts";
import { json, page } from "./requests.ts";

export const owner = z.enum(["agent", "waiting", "operator"]);
export type Owner = z.infer<typeof owner>;

/** A stretch of a message's text, as `slice` takes it. */
export const span = z.object({ start: z.int(), end: z.int() });

/** Says where a figure in a message came from. */
export const receipt = span.extend({
  text: z.string(),
  fact: z.string().describe("The placeholder that it filled."),
  source: z
    .enum(["tool", "customer", "flow"])
    .describe("A tool's result, what the customer gave, or what the flow's code worked out from those."),
  action: z.string().optional().describe('With source "tool": the tool, and the call\'s number in the ledger.'),
  call: z.int().optional(),
});
export type Receipt = z.infer<typeof receipt>;

export const button = z.object({
  id: z.string(),
  label: z.string(),
  price: z.string().optional().describe("Of the catalog item that it picks, as `text` writes it."),
});
export type Button = z.infer<typeof button>;

/** A line of a summary's text. A row with a `label` is drawn from its cells, which leave out only punctuation. */
const cardRow = span.extend({
  kind: z
    .enum(["title", "line", "total", "detail", "note", "question"])
    .describe("A line is an item or a leg. A note says what was left out or assumed, and belongs beside the buttons."),
  label: span.optional(),
  aside: span.optional().describe("More about a line, such as a flight's times."),
  value: span.optional().describe("An amount, or a detail's value."),
});
export type CardRow = z.infer<typeof cardRow>;

export const message = z.object({
  seq: z.int().describe("Counts the conversation's messages from 1, without gaps."),
  role: z.enum(["customer", "agent", "operator"]),
  text: z.string(),
  receipts: z.array(receipt),
  at: z.int().describe("Milliseconds since 1970."),
  id: z.string().optional().describe("The id that it was sent or posted with."),
  name: z.string().optional().describe("On an operator's message: who wrote it."),
  replyTo: z.int().optional().describe("On an agent's message: the `seq` of the customer's message that it answers."),
  buttons: z.array(button).optional().describe("Answers on offer. They hold until the agent asks something else."),
  list: span
    .optional()
    .describe("Where `text` spells out the buttons as a numbered list. A client that shows buttons may leave it out."),
  citations: z
    .array(span.extend({ title: z.string(), heading: z.string(), url: z.string().optional() }))
    .optional()
    .describe("The passages that the text quotes."),
  consent: span.optional().describe("Where the summary stands, when the message asks for consent."),
  card: z.array(cardRow).optional().describe("The rows that make up `consent`, for a client that draws a card."),
  ui: z.array(z.record(z.string(), json)).optional().describe("A2UI v0.9 messages that make one surface."),
  drawn: span
    .optional()
    .describe("Where `text` says what `ui` or `files` show. A client that draws them may leave it out."),
  files: z.array(attachment).optional().describe("Each is fetched from the conversation's `/files/{id}`."),
  page: page.optional().describe("On a customer's message: what they were looking at."),
  asksRating: z.boolean().optional().describe("The conversation has come to an end, so a client may ask for a rating."),
});
export type Message = z.infer<typeof message>;

export const answer = z.object({ messages: z.array(message), owner });
export type Answer = z.infer<typeof answer>;

export const history = answer.extend({
  more: z.boolean().describe("The page was full: ask again after its last `seq`."),
});
export type History = z.infer<typeof history>;
