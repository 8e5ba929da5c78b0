import { isObject } from "../../values/json.ts";
import { isMoney } from "../../values/money.ts";

/** One place in the evidence. A `Money` is a single field. */
export interface Field {
  value: unknown;
  /** Its key or index in `parent`; at the root, the name of the source. */
  step: string | number;
  /** The nearest key that is no index. */
  key: string;
  parent?: Field;
}

const LOOKS_LIKE_JSON = /^\s*[[{]/;

/** Many tools return their JSON as text. */
export function opened(value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "string") return value instanceof Date ? value.toJSON() : value;
  if (!LOOKS_LIKE_JSON.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** Every field of some data, outermost first. It takes any depth, and data that contains itself. */
export function fieldsOf(data: unknown, name: string): Field[] {
  const fields: Field[] = [{ value: opened(data), step: name, key: "" }];
  const seen = new Set<unknown>();
  for (const parent of fields) {
    const { value } = parent;
    if (typeof value !== "object" || seen.has(value) || isMoney(value)) continue;
    seen.add(value);
    if (Array.isArray(value)) {
      for (const [step, item] of value.entries()) fields.push({ value: opened(item), step, key: parent.key, parent });
    } else if (isObject(value)) {
      for (const key of Object.keys(value)) fields.push({ value: opened(value[key]), step: key, key, parent });
    }
  }
  return fields;
}

/** "ledger[0].result.items[2].price" */
export function pathOf(field: Field): string {
  let path = "";
  let at = field;
  for (; at.parent; at = at.parent) path = (typeof at.step === "number" ? `[${at.step}]` : `.${at.step}`) + path;
  return at.step + path;
}

export const NUMERIC = /^-?\d+(?:\.\d+)?$/;

export function numberIn({ value }: Field): number | undefined {
  if (typeof value === "number") return value;
  return typeof value === "string" && NUMERIC.test(value) ? Number(value) : undefined;
}
