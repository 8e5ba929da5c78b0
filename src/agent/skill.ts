import type { Language } from "../languages/index.ts";
import type { Found } from "../values/found.ts";
import type { Json } from "../values/json.ts";
import type { Catalog } from "./catalog.ts";
import type { GoTo } from "./flow.ts";
import type { Say } from "./say.ts";
import type { Entity } from "./slots/slot.ts";
import type { Block } from "./surface.ts";
import type { Lookup, ToolContext } from "./tool.ts";
import type { SayBuiltIn } from "./wording.ts";

/** One section of a page of knowledge. */
export type Passage = { title: string; heading: string; text: string; url?: string };

/** A passage, with the folded words of its heading and its keywords. */
export type PassageHit = { passage: Passage; keywords: string[] };

export interface KnowledgeSearch {
  collection: string;
  language: string;
  /** Folded and in the singular. A passage must hold one of `words`; `others` only break ties. */
  words: readonly string[];
  others: readonly string[];
  /** A word that begins with one of these will do too. */
  stems?: readonly string[];
}

export interface KnowledgeStore {
  /** A few passages, the best first. */
  search(search: KnowledgeSearch): Promise<PassageHit[]>;
}

/** The part of a message that no flow accounts for. */
export interface SideQuestion {
  text: string;
  /** The names of items in it, as the customer wrote them. */
  names: readonly string[];
  /** Its folded words that say something and that nothing else has explained. An answer must be about one. */
  unexplained: readonly string[];
  /** A flow will take the message unless a skill is quite sure. */
  contested: boolean;
  /** It holds a number that is no part of a name: "2 lamps". */
  hasCounts: boolean;
}

/** The fence around a skill: all that it can reach. */
export interface SkillContext {
  language: Language;
  words: SayBuiltIn;
  /** What the agent calls its business. */
  business: string;
  knowledge: KnowledgeStore;
  /** Names the passages to offer if no skill has an answer. */
  suggest?: ((passages: Passage[]) => void) | undefined;
  /** For each name in the question, the items that it may mean. With no name, the item under discussion. */
  subjects(catalog: Catalog): Promise<Entity[][]>;
  /** Calls a read tool through the tool guard, as the customer. Undefined if it failed or found nothing. */
  read(tool: Lookup, input: Json): Promise<Json | undefined>;
}

export type SkillAnswer = { say: Say; cites?: Passage };

/** A message or one of its questions, and the conversation around it. */
export interface BrowsingRequest {
  text: string;
  /** Its numbers, amounts and other values. */
  values: readonly Found[];
  /** Whether a flow is under way, and whether that has a use for the whole message or waits for a pick. */
  flow: "none" | "open" | "claims";
  /** The open question has a numbered list of its own. */
  hasOptions: boolean;
  /** The `memory` of this skill's last listing, while that is recent. `isLatest` if nothing was said since. */
  earlier?: { memory: Json; isLatest: boolean } | undefined;
  /** It is asked a second time, since no flow or skill had an answer. */
  isUnanswered?: boolean | undefined;
  /** The items that the flows have under discussion, or else are asking about. */
  discussed(catalog: Catalog): Entity[];
}

/** An answer that lists items. */
export interface Listing {
  say: Say;
  /** Shown as `blocks`, and spelt out as `lines` for clients that draw nothing. */
  shown?: { blocks: Block[]; lines: Say | undefined };
  /** If there is only one, "it" means that afterwards. */
  listed?: { catalog: Catalog; items: Entity[] };
  memory?: Json;
}

/** Answers side questions, and leaves the open flow where it is. */
export interface Skill {
  /** As the ledger records it. */
  name: string;
  /** What it can answer, for a model: "delivery, returns and warranty". */
  description: string;
  /** The collection of knowledge that it searches, which `saydo import` may fill. */
  collection?: string;
  /** The read tools that it calls. */
  tools: readonly Lookup[];
  /** What a model may read to write an answer of its own, beside the collection. */
  readable?: readonly Readable[];
  /** It made its tools itself, so listing the skill allows them. */
  ownsTools?: boolean;
  /** Asked before the flows, so it must explain every word. A `GoTo` takes up an item that it has listed. */
  browse?(
    request: BrowsingRequest,
    context: Pick<SkillContext, "language" | "read"> & Pick<ToolContext, "describe">,
  ): Promise<Listing | GoTo | undefined>;
  /** Cards for these items, out of what its tools have returned. An id that no result holds gets none. */
  cards?(results: readonly Json[], ids: readonly string[]): { blocks: Block[] } & Pick<Listing, "listed" | "memory">;
  answer(question: SideQuestion, context: SkillContext): Promise<SkillAnswer | undefined>;
}

/** A read tool that a model may ask for, to answer a question. With `fields`, it sees no others of a result or its rows. */
export type Readable = { tool: Lookup; fields?: readonly string[] };
