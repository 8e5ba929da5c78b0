import { isObject } from "../../values/json.ts";
import { opened } from "../output/fields.ts";
import { isAffirmed, type Name, type NameReader } from "../output/names.ts";

/** `paid: false` is "undone": a failure, unless something beside it says that the call succeeded. */
type Sign = "success" | "failure" | "undone" | undefined;

const STRONGEST_FIRST = ["failure", "success", "undone"] as const;

const MAX_DEPTH = 2;
const OPENING = 120;

const isDone = ({ tags, senses }: Name) =>
  tags.has("success") || tags.has("standing") || senses.some(({ done }) => done.length > 0);

function signOfText(text: string, nameOf: NameReader): Sign {
  const name = nameOf(text.slice(0, OPENING));
  if (name.tags.has("failure") || name.tags.has("absent") || name.isDenied) return "failure";
  return isDone(name) ? "success" : undefined;
}

function signOfField(key: string, value: unknown, nameOf: NameReader): Sign {
  const name = nameOf(key);
  if (name.tags.has("errors")) return isAffirmed(value, nameOf) ? "failure" : undefined;
  if (typeof value === "boolean") {
    if (value && name.tags.has("failure")) return "failure";
    if (!isDone(name) || name.words.length > 2) return undefined;
    return value ? "success" : name.tags.has("success") ? "failure" : "undone";
  }
  const isStatus = name.tags.has("outcomes");
  const isHttp = (isStatus || key === "code") && /^[1-5]\d\d$/.test(String(value));
  if (isHttp) return Number(value) >= 200 && Number(value) < 300 ? "success" : "failure";
  if (isStatus && typeof value === "string") return signOfText(value, nameOf);
  return undefined;
}

/** A write that returns a record with an id has made or changed that record. */
const isIdentified = (key: string, value: unknown, nameOf: NameReader) =>
  (typeof value === "string" || typeof value === "number") &&
  key !== "code" &&
  !nameOf(key).tags.has("tracing") &&
  (nameOf(key).tags.has("identifiers") || (nameOf(key).tags.has("records") && /\d/.test(String(value)))) &&
  isAffirmed(value, nameOf);

/** The outermost signs decide: `{ ok: true, booking: { paid: false } }` is a success. */
function signOf(result: unknown, nameOf: NameReader, depth: number): Sign {
  const data = opened(result);
  if (typeof data === "boolean") return data ? "success" : "failure";
  if (typeof data === "string") return signOfText(data, nameOf);
  if (typeof data !== "object" || data === null || depth > MAX_DEPTH) return undefined;

  const entries = Object.entries(data);
  const decide = (signs: Sign[]) => STRONGEST_FIRST.find((sign) => signs.includes(sign));
  // A list inside a result may hold alternatives, so only objects are looked into.
  const inner = entries.filter(([, value]) => Array.isArray(data) || isObject(value));
  const own = entries.map(([key, value]) => signOfField(key, value, nameOf));
  // `{ status: 200, booked: false }` tells only that the request arrived.
  const isUndone =
    own.includes("undone") && !entries.some(([, value], at) => own[at] === "success" && typeof value !== "number");
  if (isUndone) return "failure";
  return (
    decide(own) ??
    decide(inner.map(([, value]) => signOf(value, nameOf, depth + 1))) ??
    (entries.some(([key, value]) => isIdentified(key, value, nameOf)) ? "success" : undefined)
  );
}

/** A write must show that it succeeded. Silence, `null` and words that no pack knows show nothing. */
export const writeSucceeded = (result: unknown, nameOf: NameReader): boolean => signOf(result, nameOf, 0) === "success";

/** A lookup may well find a "declined" payment or `booked: false`. It has failed only if it returns nothing or an error. */
export function readSucceeded(result: unknown, nameOf: NameReader): boolean {
  const data = opened(result);
  if (typeof data === "string") return !nameOf(data.trim().split(/\s/, 1)[0] ?? "").tags.has("errors");
  if (!isObject(data)) return data !== null && data !== undefined && data !== false;
  return !Object.entries(data).some(([key, value]) => {
    const { tags } = nameOf(key);
    if (typeof value === "string" && tags.has("outcomes") && !/^\d+$/.test(value))
      return nameOf(value).tags.has("errors");
    return (
      (typeof value !== "boolean" || tags.has("success") || tags.has("errors")) &&
      key !== "code" &&
      signOfField(key, value, nameOf) === "failure"
    );
  });
}
