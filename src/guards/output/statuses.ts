import type { Kind } from "../text/tokens.ts";
import type { Field } from "./fields.ts";
import { type Name, type NameReader, thingsIn } from "./names.ts";
import { kindsOfMaking } from "./write-kinds.ts";

export interface Status {
  field: Field;
  words: readonly string[];
  /** What it says has happened. With "any", the booking or order stands. */
  kinds: Kind[];
  /** Nearly every record was "created" and "updated" on some day, which says nothing about today. */
  isRoutine: boolean;
}

/** What must have come first. */
const IMPLIES: Partial<Record<Kind, readonly Kind[]>> = { ship: ["order"], deliver: ["order", "ship"] };
const LONGEST_STATUS = 120;
const STARTS_WITH_DAY = /^\d{4}-\d\d-\d\d/;

/** `status: "cancelled"`, `cancelled: true`, `shipped_at: "…"`, or a result that is one short sentence. */
function wordingOf({ key, value, parent }: Field, nameOf: NameReader): Name | undefined {
  if (typeof value !== "string" && value !== true) return undefined;
  const name = nameOf(key);
  if (value !== true && (name.tags.has("status") || !parent)) return nameOf(value.slice(0, LONGEST_STATUS));
  const isFlag = name.senses.some(({ done }) => done.length > 0) && (value === true || STARTS_WITH_DAY.test(value));
  return isFlag ? name : undefined;
}

/** What is confirmed depends on where it says so: `refund: { status: "confirmed" }`. */
function kindsThatStand({ key, parent }: Field, tool: Name, nameOf: NameReader): Kind[] {
  for (const name of [nameOf(key), nameOf(parent?.key ?? ""), tool]) {
    const events = name.senses.flatMap(({ nouns }) => nouns);
    const kinds = events.length > 0 ? events : kindsOfMaking(thingsIn(name));
    if (kinds.length > 0) return kinds;
  }
  return ["book", "order"];
}

export function statusesIn(fields: readonly Field[], tool: Name, nameOf: NameReader): Status[] {
  const statuses = new Map<string, Status>();
  for (const field of fields) {
    const wording = wordingOf(field, nameOf);
    if (!wording || wording.tags.has("absent")) continue;
    const identity = [field.parent?.key, field.key, ...wording.words].join(" ");
    if (statuses.has(identity)) continue;
    const said = wording.senses.flatMap(({ done }) => done).filter((kind) => kind !== "any");
    const stands = wording.tags.has("standing") || said.join() === "book" || said.join() === "order";
    statuses.set(identity, {
      field,
      words: wording.words,
      kinds: [
        ...said.flatMap((kind) => [kind, ...(IMPLIES[kind] ?? [])]),
        ...(stands ? [...kindsThatStand(field, tool, nameOf), "any" as const] : []),
      ],
      isRoutine: field.value !== true && nameOf(field.key).tags.has("bookkeeping"),
    });
  }
  return [...statuses.values()];
}
