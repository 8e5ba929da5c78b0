import type { Json } from "../../values/json.ts";
import type { LedgerEntry } from "../ledger.ts";
import type { Passage } from "../skill.ts";
import type { Lookup } from "../tool.ts";

/** How an answer gets at its evidence. Each call enters the ledger, and none can write. */
export interface Reader {
  /** Through the tool guard, as the customer. */
  read(tool: Lookup, input: Json): Promise<Pick<LedgerEntry, "call" | "action" | "input" | "status" | "result">>;
  /** The best passages of the agent's pages. */
  search(words: string): Promise<{ call: number; passages: Passage[] }>;
  /** Records what code has worked out. Returns the call's number. */
  record(question: string, figures: Json): number;
}
