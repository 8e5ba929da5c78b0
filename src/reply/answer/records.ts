import type { EvidenceCall } from "../../agent/guard-options.ts";
import type { Source } from "../../agent/part.ts";
import { render } from "../../agent/render.ts";
import { isFact } from "../../agent/say.ts";
import type { Passage } from "../../agent/skill.ts";
import type { Speech } from "../../agent/speech.ts";
import type { Json, JsonObject } from "../../values/json.ts";
import { isObject, isSame } from "../../values/json.ts";
import { isMoney } from "../../values/money.ts";

/** In characters, for one result and for all. A model is told where a result was cut. */
const LONGEST_RESULT = 16_000;
const LONGEST_EVIDENCE = 32_000;
const LONGEST_TEXT = 600;

export type Sourced<Value> = { value: Value; source: Source };

/** Keeps only some fields of a result, or of each of its rows. */
export function withFields(result: Json, fields: readonly string[] | undefined): Json {
  if (!fields) return result;
  if (Array.isArray(result)) return result.map((row) => withFields(row, fields));
  return isObject(result) ? Object.fromEntries(Object.entries(result).filter(([name]) => fields.includes(name))) : null;
}

/** What an answer may rest on. Each record gets a short name, such as r3, by which a model refers to it. */
export class Records {
  readonly calls: EvidenceCall[] = [];
  readonly passages: Sourced<Passage>[] = [];
  readonly #records = new Map<string, Sourced<JsonObject>>();
  readonly #lines: string[] = [];
  readonly #speech: Speech;

  constructor(speech: Speech) {
    this.#speech = speech;
  }

  get text(): string {
    return this.#lines.join("\n");
  }

  get all(): Sourced<JsonObject>[] {
    return [...this.#records.values()];
  }

  named(name: string): Sourced<JsonObject> | undefined {
    return this.#records.get(name);
  }

  add(heading: string, result: Json, source: Source, call?: EvidenceCall): void {
    const room = Math.min(LONGEST_RESULT, LONGEST_EVIDENCE - this.text.length);
    const text = this.#describe(isObject(result) && !isMoney(result) ? result : { result }, source, true);
    this.#lines.push(`${heading}: ${text.length > room ? `${text.slice(0, Math.max(0, room))}… (cut short)` : text}`);
    if (call) this.calls.push(call);
  }

  note(line: string): void {
    this.#lines.push(line);
  }

  addPassages(passages: readonly Passage[], source: Source): void {
    for (const value of passages.filter((passage) => !this.passages.some((known) => isSame(known.value, passage)))) {
      const { title, heading, text } = value;
      this.#lines.push(`passage ${this.passages.push({ value, source })} (${title}: ${heading}): ${text}`);
    }
  }

  #describe(value: Json | undefined, source: Source, isRecord: boolean): string {
    if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_TEXT));
    if (isMoney(value) && isFact(value)) return render(value, this.#speech).text;
    if (Array.isArray(value)) return `[${value.map((item) => this.#describe(item, source, true)).join(", ")}]`;
    if (!isObject(value)) return `${value}`;
    const name = isRecord ? `r${this.#records.size + 1}` : "";
    if (name) this.#records.set(name, { value, source });
    const fields = Object.entries(value).filter(([, inner]) => inner !== undefined && inner !== "");
    return `${name}{${fields.map(([key, inner]) => `${key}: ${this.#describe(inner, source, false)}`).join(", ")}}`;
  }
}
