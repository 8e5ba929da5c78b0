import { and, eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Phrase, Phrasebook, PhraseKey } from "../../turn/compose/phrasebook.ts";
import { withDeadline } from "../../values/deadline.ts";
import { phrases } from "./schema.ts";

const FRESH_MS = 60_000;
const MAX_CACHED = 2_000;
const TIMEOUT_MS = 1_000;

const idOf = ({ agent, version, model, locale, template }: PhraseKey) =>
  JSON.stringify([agent, version, model, locale, template]);

/** The phrasebook in D1, behind a cache that the conversations of one isolate share. */
export class D1Phrasebook implements Phrasebook {
  readonly #db: DrizzleD1Database;
  readonly #cached = new Map<string, { phrase: Phrase; until: number }>();

  constructor(db: DrizzleD1Database) {
    this.#db = db;
  }

  async find(key: PhraseKey): Promise<Phrase | undefined> {
    const cached = this.#cached.get(idOf(key));
    if (cached && cached.until > Date.now()) return cached.phrase;

    const columns = ["agent", "version", "model", "locale", "template"] as const;
    const query = this.#db
      .select()
      .from(phrases)
      .where(and(...columns.map((name) => eq(phrases[name], key[name]))));
    const phrase = (await withDeadline(TIMEOUT_MS, () => query.get())) ?? cached?.phrase;
    if (phrase) this.remember(phrase);
    return phrase;
  }

  /** Makes a new phrase known here at once, while it is on its way to D1. */
  remember(phrase: Phrase): void {
    if (this.#cached.size >= MAX_CACHED) this.#cached.clear();
    this.#cached.set(idOf(phrase), { phrase, until: Date.now() + FRESH_MS });
  }
}
