import type { LanguageModel } from "ai";

/** A model object. A bare id is left out, because the AI SDK would send it to its own gateway. */
export type Model = Exclude<LanguageModel, string>;

export type ModelStage = "screen" | "understand" | "answer" | "compose" | "judge" | "extract" | "reason";

/** A stage uses its own model, else `small`; "reason" tries `strong` first. Null turns it off. */
export type Models = { [Name in ModelStage | "small" | "strong"]?: Model | null };

/** What all the model calls of one turn may spend together. */
export type Budget = { ms: number; tokens: number };
