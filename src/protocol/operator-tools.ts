import * as z from "zod";
import { LIMITS } from "./limits.ts";
import { messageText, shortId } from "./requests.ts";

// What operators do with a conversation besides writing in it. None of it is sent to the customer.

const activityEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("note"), id: z.string(), text: z.string() }),
  z.object({ type: z.literal("assigned"), to: z.string() }),
  z.object({ type: z.literal("released"), from: z.string() }),
  z.object({ type: z.enum(["takeover", "handBack", "closed", "edited", "approved", "refused", "settled"]) }),
]);
export type ActivityEvent = z.infer<typeof activityEvent>;

const stamp = {
  by: z.string().nullable().describe("Null when an absent operator lost the conversation."),
  at: z.int(),
  afterSeq: z.int().describe("The last message before it."),
};

/** A private note, or a mark in the operators' transcript. */
export const activity = z.lazy(() => z.union(activityEvent.options.map((option) => option.extend(stamp))));
export type Activity = ActivityEvent & z.infer<z.ZodObject<typeof stamp>>;

export const assignment = z.object({
  operator: z.string().min(1).max(LIMITS.idLength).nullable().describe("Null returns it to Waiting."),
});

export const readMark = z.object({ seq: z.int().min(0).describe("The last message on screen.") });

export const note = z.object({ id: shortId, text: messageText });
export type Note = z.infer<typeof note>;

const valueEdit = z.discriminatedUnion("type", [
  z.object({ type: z.literal("set"), slot: shortId, text: messageText }),
  z.object({ type: z.literal("clear"), slot: z.string().max(LIMITS.textLength).describe("Or the key of a choice.") }),
  z.object({ type: z.literal("add"), slot: shortId, fields: z.record(shortId, messageText) }),
  z.object({ type: z.literal("remove"), entry: shortId }),
]);
export type ValueEdit = z.infer<typeof valueEdit>;

export const valueEdits = z.object({
  run: z.int().describe("The `run` of `values`."),
  edits: z.array(valueEdit).min(1).max(LIMITS.edits).describe("All take effect, or none."),
});
export type ValueEdits = z.infer<typeof valueEdits>;

const valueField = z.object({
  slot: z.string(),
  name: z.string(),
  kind: z.string(),
  text: z.string().describe("Empty if there is no value yet."),
  options: z.array(z.string()).optional(),
});
export type ValueField = z.infer<typeof valueField>;

/** The open request's values, as far as they can be edited. */
export const editableValues = z.lazy(() =>
  z.object({
    run: z.int(),
    fields: z.array(valueField),
    lists: z.array(
      z.object({
        slot: z.string(),
        entries: z.array(z.object({ id: z.string(), fields: z.array(valueField) })),
        blank: z.array(valueField).describe("The fields of a new entry."),
      }),
    ),
    choices: z.array(z.object({ key: z.string(), text: z.string() })).describe("These can only be cleared."),
  }),
);
export type EditableValues = z.infer<typeof editableValues>;

export const draft = z.object({ text: z.string() });
export type Draft = z.infer<typeof draft>;

export const colleagues = z.object({
  colleagues: z.array(z.object({ name: z.string(), online: z.boolean().describe("They have a console open.") })),
});
export type Colleagues = z.infer<typeof colleagues>;

export const shortcut = z
  .string()
  .max(40)
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u, "Must be one word of letters, digits, - and _");
export const savedText = z.object({ text: messageText });
export const savedReply = z.object({ shortcut: z.string(), text: z.string() });
export type SavedReply = z.infer<typeof savedReply>;
export const savedReplies = z.object({ replies: z.array(savedReply) });
export type SavedReplies = z.infer<typeof savedReplies>;
