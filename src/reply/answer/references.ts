import type { Source } from "../../agent/part.ts";
import type { Fact } from "../../agent/say.ts";
import { isFact, isSay } from "../../agent/say.ts";
import type { Json, JsonObject } from "../../values/json.ts";
import { isMoney } from "../../values/money.ts";
import type { Records } from "./records.ts";

const PATH = /^(r\d+)((?:\.[^.]+)*)$/;

/** Why a reference cannot be filled, in words that its writer can act on. */
export class BadReference extends Error {}

/** `source` is absent for what code has worked out. */
export type Resolved = { value: Fact; source?: Source; records: JsonObject[] };

function at(path: string, records: Records) {
  const [, name = "", steps = ""] = PATH.exec(path.trim()) ?? [];
  const record = records.named(name);
  const step = (value: unknown, key: string) =>
    typeof value === "object" && value && Object.hasOwn(value, key) ? (value as JsonObject)[key] : undefined;
  const value = steps.split(".").slice(1).reduce<Json | undefined>(step, record?.value);
  if (!record || value === undefined) throw new BadReference(`There is no ${path.trim()} in the records.`);
  return { value, source: record.source, record: record.value };
}

function count(paths: readonly string[], records: Records): Resolved {
  const found = [...new Set(paths.map((path) => path.trim()))].map((path) => at(path, records));
  return {
    value: found.reduce((total, { value }) => total + (Array.isArray(value) ? value.length : 1), 0),
    records: [],
  };
}

/** "2 * r3.price - r4.price". A plain number can only multiply, so no figure of a model's own is added in. */
function calculate(expression: string, records: Records): Resolved {
  const used: JsonObject[] = [];
  const terms = expression.split(/(?<=\s)(?=[-+]\s)/).map((term) => {
    const factors = term
      .replace(/^[-+]/, "")
      .split("*")
      .map((factor) => factor.trim());
    const found = factors.filter((factor) => !/^\d{1,3}$/.test(factor)).map((path) => at(path, records));
    const values = [
      ...found.map(({ value }) => value),
      ...factors.filter((factor) => /^\d{1,3}$/.test(factor)).map(Number),
    ];
    const [amount, second] = values.filter(isMoney);
    const numbers = values.filter((value) => typeof value === "number");
    if (found.length === 0 || second || numbers.length + Number(Boolean(amount)) < values.length)
      throw new BadReference(`"${term.trim()}" cannot be calculated: use amounts or numbers of the records.`);
    used.push(...found.map(({ record }) => record));
    const product = numbers.reduce((a, b) => a * b, term.startsWith("-") ? -1 : 1);
    return { size: product * (amount?.minor ?? 1), currency: amount?.currency };
  });
  const currency = terms[0]?.currency;
  if (terms.some((term) => term.currency !== currency)) throw new BadReference(`"${expression}" adds unlike things.`);
  const total = terms.reduce((sum, { size }) => sum + size, 0);
  const value = currency ? { minor: Math.round(total), currency } : Number(total.toPrecision(15));
  if (!isFact(value))
    throw new BadReference(`"${expression}" cannot be calculated: use amounts or numbers of the records.`);
  return { value, records: used };
}

/** What stands between the braces of a draft: a field of a record, a count, or a sum. */
export function resolve(reference: string, records: Records): Resolved {
  const [, counted] = /^count\((.*)\)$/.exec(reference.trim()) ?? [];
  if (counted) return count(counted.split(","), records);
  if (/\s[-+]\s|\*/.test(reference)) return calculate(reference, records);
  const { value, source, record } = at(reference, records);
  // A tool's data that looks like a template is data all the same.
  if (!isFact(value) || [value].flat().some(isSay))
    throw new BadReference(`${reference} is no single value: refer to one of its fields, or say it in words.`);
  return { value, source, records: [record] };
}
