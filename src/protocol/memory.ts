import * as z from "zod";

const name = z.string().min(1).max(128);

/** What a phrase means. */
export const meaning = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("item"), catalog: name, id: z.string().min(1).max(256) }),
  z.object({ kind: z.literal("flow"), flow: name }),
  /** A ban: the phrase means nothing, whatever was learnt of it. */
  z.object({ kind: z.literal("nothing") }),
]);
export type Meaning = z.infer<typeof meaning>;

export type MemoryEntry = {
  id: string;
  agent: string;
  /** Folded words, without the small ones in front. */
  phrase: string;
  meaning: Meaning;
  /** The item's name or the flow's description, when the entry was made. */
  label: string;
  /** An operator's word beats what a customer confirmed, and that beats what was inferred. */
  rank: "operator" | "confirmed" | "inferred";
  /** The customer for whom it holds, or null for everyone. */
  scope: string | null;
  /** An operator's name, "customer" or "model". */
  author: string;
  at: number;
};

/** `active` is false for an entry that is undone, or that another outranks. */
export type ReviewedEntry = MemoryEntry & { active: boolean; undoneBy: string | null };

export const lesson = z.object({
  agent: name,
  phrase: z.string().min(1).max(200),
  meaning,
  /** For everyone by default. */
  scope: z.string().min(1).max(256).optional(),
});
export type Lesson = z.infer<typeof lesson>;

export const memoryQuery = z.object({
  agent: name,
  /** Part of a phrase. */
  search: z.string().max(200).optional(),
  /** The `next` of the page before. */
  before: z
    .string()
    .regex(/^\d{1,15}$/)
    .optional(),
});
export type MemoryQuery = z.infer<typeof memoryQuery>;
export type MemoryPage = { entries: ReviewedEntry[]; next?: string | undefined };

export const meaningsQuery = z.object({ agent: name, search: z.string().max(200).default("") });
/** What a phrase could be mapped to. */
export type Meanings = { meanings: { meaning: Meaning; label: string }[] };
