import type { Kind, Sense } from "../text/tokens.ts";
import type { Field } from "./fields.ts";
import { type Name, type NameReader, thingsIn } from "./names.ts";
import { kindsOfMaking } from "./write-kinds.ts";

export interface Status {
  field: Field;
  words: readonly string[];
  /** What it says has happened. With "any", the booking or order stands. */
  kinds: Kind[];
  /** It says nothing about today: nearly every record was "updated" on some day, or has a "return requested". */
  isRoutine: boolean;
}

/** What must have come first. */
const IMPLIES: Partial<Record<Kind, readonly Kind[]>> = { ship: ["order"], deliver: ["order", "ship"] };
const LONGEST_STATUS = 120;
const STARTS_WITH_DAY = /^\d{4}-\d\d-\d\d/;

/** `status: "cancelled"`, `cancelled: true`, `shipped_at: "…"`, `amount_refunded: 20`, or a result that is one short sentence. */
function wordingOf({ key, value, parent }: Field, nameOf: NameReader): Name | undefined {
  if (typeof value === "object") return undefined;
  const isText = typeof value === "string";
  if (isText && (nameOf(key).tags.has("status") || !parent)) return nameOf(value.slice(0, LONGEST_STATUS));
  const isSet = isText ? STARTS_WITH_DAY.test(value) : value === true || (typeof value === "number" && value > 0);
  // "seats_booked: 12" counts other people's bookings.
  const isTold = ({ done }: Sense) => done.length > 0 && !(typeof value === "number" && done.includes("book"));
  return isSet && nameOf(key).senses.some(isTold) ? nameOf(key) : undefined;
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
    const isOpenEnded = said.length === 0 && wording.senses.some(({ done }) => done.includes("any"));
    const begun = isOpenEnded && typeof field.value === "string" ? wording.senses.flatMap(({ nouns }) => nouns) : [];
    statuses.set(identity, {
      field,
      words: wording.words,
      kinds: [
        ...said.flatMap((kind) => [kind, ...(IMPLIES[kind] ?? [])]),
        ...begun,
        ...(stands ? [...kindsThatStand(field, tool, nameOf), "any" as const] : []),
      ],
      isRoutine: (begun.length > 0 && !stands) || (field.value !== true && nameOf(field.key).tags.has("bookkeeping")),
    });
  }
  return [...statuses.values()];
}
