import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as z from "zod";
import type { Phrase } from "../../src/agent/turn/phrasebook.ts";
import { canonical } from "../../src/values/json.ts";

const text = z.string();
const phrases = z.array(
  z.object({ agent: text, version: text, model: text, locale: text, template: text, wording: text.nullable() }),
);

function read(file: string): Phrase[] {
  try {
    return phrases.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (cause) {
    throw new Error(`${file} is no phrasebook that --phrases saved.`, { cause });
  }
}

/** A phrasebook that outlasts a run. A file that is missing is an empty one. */
export class PhraseFile {
  readonly #file: string;
  readonly #loaded: Phrase[];
  readonly #copies: Map<string, Phrase>[] = [];

  constructor(file: string) {
    this.#file = file;
    this.#loaded = existsSync(file) ? read(file) : [];
  }

  /** For one conversation. With a shared one, what it asks its model would depend on how far the others had come. */
  copy(): Map<string, Phrase> {
    const copy = new Map(this.#loaded.map((phrase) => [canonical({ ...phrase, wording: undefined }), phrase]));
    this.#copies.push(copy);
    return copy;
  }

  /** Where copies differ, the last that was handed out wins. */
  save(): void {
    const merged = new Map([this.copy(), ...this.#copies].flatMap((copy) => [...copy]));
    mkdirSync(dirname(this.#file), { recursive: true });
    writeFileSync(this.#file, `${JSON.stringify([...merged.values()], null, 2)}\n`);
  }
}
