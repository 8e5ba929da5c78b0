import type { Language } from "../../values/languages/index.ts";
import type { ActionKind, Thing } from "../../values/languages/sections/guard.ts";
import type { Kind } from "../text/tokens.ts";
import { type Field, pathOf } from "./fields.ts";
import type { Call } from "./grounds.ts";
import { type Name, nameReader } from "./names.ts";

/** Something that the ledger shows to have happened. */
export interface Deed {
  /** A write of this turn, a status that a tool gave, a booking or order on file, or any lookup that found something. */
  proof: "write" | "status" | "record" | "lookup";
  kinds: ReadonlySet<Kind>;
  /** Empty if the tool's name does not tell. */
  things: ReadonlySet<Thing>;
  /** For verbs that no list has: "expediteOrder" backs "expedited". */
  words: readonly string[];
  call: Call;
  source: string;
}

/** What it is to make one of these. */
export const MAKING: Record<Thing, readonly ActionKind[]> = {
  booking: ["book"],
  order: ["order"],
  payment: ["pay"],
  entry: ["save"],
  details: ["save", "change"],
  message: ["send"],
  card: ["order", "start"],
  plan: ["order", "start"],
  case: ["handoff"],
};

/** What must have come first. */
const IMPLIES: Partial<Record<Kind, readonly ActionKind[]>> = { ship: ["order"], deliver: ["order", "ship"] };
const CREATES: readonly Kind[] = ["any", "book", "order", "save"];
const MAX_STATUS_LENGTH = 120;

const thingsIn = ({ senses }: Name) => senses.flatMap(({ things }) => things);
const madeBy = (things: readonly Thing[]) => things.flatMap((thing) => MAKING[thing]);

/** The first verb decides, so "cancelBooking" books nothing. One such as "create" takes its kind from its object. */
function kindsOfWrite(name: Name, nameOf: (text: string) => Name): Kind[] {
  const at = name.words.findIndex((word, index) => name.senses[index]?.verbs.length || nameOf(word).tags.has("making"));
  const events = name.senses.flatMap(({ nouns }) => nouns);
  const verbsAfter = name.senses.slice(at + 1).flatMap(({ verbs }) => verbs);
  const verbs = name.senses[at]?.verbs ?? [];
  const creates =
    at < 0 || nameOf(name.words[at] ?? "").tags.has("making") || verbs.some((kind) => CREATES.includes(kind));
  // "orderCancel" and "createOrderRefund" order nothing.
  const undoing = [...events, ...verbsAfter].filter(
    (kind) => kind === "cancel" || kind === "refund" || kind === "change",
  );
  if (creates && undoing.length > 0) return undoing;
  const made = creates ? madeBy(thingsIn(name)) : [];
  // "transferToHuman" moves no money.
  if (thingsIn(name).includes("case") && !thingsIn(name).includes("booking"))
    return [...made, ...verbs.filter((kind) => kind !== "pay")];
  return [...verbs, ...made, ...(verbs.length === 0 ? verbsAfter : []), ...(thingsIn(name).length > 0 ? [] : events)];
}

export function isAffirmed(value: unknown, nameOf: (text: string) => Name): boolean {
  if (typeof value === "string") return value !== "" && (value.length > 40 || !nameOf(value).tags.has("absent"));
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** `status: "cancelled"`, `cancelled: true`, `shipped_at: "…"`, or a result that is one short sentence. */
function statusIn(field: Field, nameOf: (text: string) => Name): Name | undefined {
  const { key, value } = field;
  const name = nameOf(key);
  if (typeof value === "string" && (name.tags.has("status") || !field.parent)) {
    const status = value.length <= MAX_STATUS_LENGTH ? nameOf(value) : undefined;
    return status && !status.tags.has("absent") ? status : undefined;
  }
  const isFlag = value === true || (typeof value === "string" && /^\d{4}-\d\d-\d\d/.test(value));
  return isFlag && !name.tags.has("absent") && name.senses.some(({ done }) => done.length > 0) ? name : undefined;
}

/** A cancellation or a change often moves money too, and its result says so. */
function sideEffects({ result }: Call, nameOf: (text: string) => Name): Kind[] {
  return result.fields().flatMap(({ key, value }): Kind[] => {
    if (!isAffirmed(value, nameOf)) return [];
    const name = nameOf(key);
    const senses = [
      ...name.senses,
      ...(typeof value === "string" && name.tags.has("status") ? nameOf(value).senses : []),
    ];
    const isPaidBack = typeof value === "number" && value < 0 && name.tags.has("money");
    if (isPaidBack || senses.some(({ nouns, done }) => [...nouns, ...done].includes("refund"))) return ["refund"];
    return name.tags.has("records") && thingsIn(name).includes("payment") ? ["pay"] : [];
  });
}

function deedsOfCall(call: Call, language: Language): Deed[] {
  const nameOf = nameReader(language);
  const name = nameOf(call.action);
  if (!call.writes && name.tags.has("prospects")) return [];
  const fields = call.result.fields();
  const named = thingsIn(name);
  const keys = [...new Set([...fields, ...call.input.fields()].map(({ key }) => key))];
  const things = new Set(named.length > 0 ? [...named, ...keys.flatMap((key) => thingsIn(nameOf(key)))] : []);
  const deed = (proof: Deed["proof"], kinds: readonly Kind[], { words }: Name, source: string): Deed => ({
    ...{ proof, things, words, call, source },
    kinds: new Set(kinds.flatMap((kind) => [kind, ...(proof === "status" ? (IMPLIES[kind] ?? []) : [])])),
  });

  const deeds = call.writes
    ? [deed("write", [...kindsOfWrite(name, nameOf), ...sideEffects(call, nameOf)], name, call.path)]
    : [];
  const seen = new Set<Name>();
  for (const field of fields) {
    const status = statusIn(field, nameOf);
    if (!status || seen.has(status)) continue;
    seen.add(status);
    const said = status.senses.flatMap(({ done }) => done).filter((kind) => kind !== "any");
    const subject = [...thingsIn(nameOf(field.key)), ...thingsIn(nameOf(field.parent?.key ?? "")), ...named];
    const events = [field.key, field.parent?.key ?? "", call.action].flatMap((text) =>
      nameOf(text).senses.flatMap(({ nouns }) => nouns),
    );
    const stands = status.tags.has("standing") || said.includes("book") || said.includes("order");
    const made: Kind[] = events.length > 0 ? events : subject.length > 0 ? madeBy(subject) : ["book", "order"];
    // Nearly every record has been created and updated at some time.
    const proof =
      nameOf(field.key).words.some((word) => /^(?:created|updated|modified)$/.test(word)) && field.value !== true
        ? "record"
        : "status";
    deeds.push(deed(proof, stands ? [...said, ...made, "any"] : said, status, pathOf(field)));
  }

  const hasStatus = fields.some(({ key, value }) => typeof value === "string" && nameOf(key).words.at(-1) === "status");
  const isFound = fields.some(
    ({ value, key }) => typeof value !== "object" && isAffirmed(value, nameOf) && key !== "error",
  );
  if (!call.writes && isFound && !hasStatus) {
    const isRecord = name.tags.has("records");
    deeds.push(
      deed(
        isRecord ? "record" : "lookup",
        isRecord ? [...madeBy(named), "order", "pay"] : [],
        name,
        `${call.path}.result`,
      ),
    );
  }
  return deeds;
}

export function deedsOf(calls: readonly Call[], language: Language): Deed[] {
  const nameOf = nameReader(language);
  // What stood before a write failed says nothing about that write.
  const failed = calls.findLast(({ writes, ok }) => writes && !ok);
  const lastFailure = failed ? calls.indexOf(failed) : -1;
  const failedKinds = failed ? kindsOfWrite(nameOf(failed.action), nameOf) : [];
  const isStale = ({ proof, kinds }: Deed, index: number) =>
    proof !== "write" && index < lastFailure && (kinds.has("any") || failedKinds.some((kind) => kinds.has(kind)));
  return calls.flatMap((call, index) =>
    call.ok ? deedsOfCall(call, language).filter((deed) => !isStale(deed, index)) : [],
  );
}
