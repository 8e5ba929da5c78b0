import type { Language } from "../languages/index.ts";
import type { Json } from "../values/json.ts";
import type { Failure } from "./failure.ts";
import type { Filled, Form, ModelRequest, SchemaRequest } from "./model-request.ts";
import type { Say } from "./say.ts";
import type { Lookup } from "./tool.ts";
import type { SayBuiltIn } from "./wording.ts";

/** An answer counts only if the safety classifier passes `said`, the customer's words that the prompt holds. */
export interface FencedModel {
  fill<const F extends Form>(request: ModelRequest<F>, said: string): Promise<Filled<F> | undefined>;
  /** An answer that breaks the schema goes back once, with the violation named. */
  parse<Value>(request: SchemaRequest<Value>, said: string): Promise<Value | undefined>;
}

/** All that a skill can reach. It holds no bindings and nothing that writes. */
export interface Fence {
  language: Language;
  words: SayBuiltIn;
  /** In the customer's time zone. */
  today: string;
  translate(template: string): string;
  /** Calls a read tool through the tool guard, as the customer. Undefined if it failed or found nothing. */
  read(tool: Lookup, input: Json): Promise<Json | undefined>;
  /** Undefined where the agent has none. */
  small: FencedModel | undefined;
  strong: FencedModel | undefined;
  /** What a model has written for this customer, kept so that the same request needs no model. Keep no data here. */
  recipes: { find(key: string): Promise<Json | undefined>; keep(key: string, recipe: Json): void };
  /** Whether a model's text may be shown: it states no figure, claims nothing and leaks nothing. */
  mayShow(text: string): boolean;
}

/** One use of a skill, for a flow's `use`. What `run` returns is pinned to the run, under `name` and `input`. */
export interface SkillCall<Result, Stored extends Json = Json> {
  /** As the ledger records it. */
  name: string;
  input: Json;
  /** Shown to the customer while it runs. */
  progress?: Say | undefined;
  /** A model's code worked the result out, so it backs no figure. */
  computed?: boolean;
  run(fence: Fence): Promise<Stored | Failure>;
  /** What the flow gets. */
  resultOf(stored: Stored): Result;
}

/** What a model wrote from one customer's words. No other customer gets it. */
export type Recipe = RecipeKey & { recipe: Json; at: number };

export type RecipeKey = { agent: string; scope: string; key: string };

/** New recipes leave with the turn's commit. */
export interface RecipeStore {
  find(key: RecipeKey): Promise<Json | undefined>;
}
