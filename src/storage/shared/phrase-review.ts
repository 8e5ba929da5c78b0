import { and, desc, eq, lt, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { PhrasePage, PhrasesQuery, PhraseVerdict, ReviewedPhrase } from "../../protocol/operator.ts";
import { type Problem, problem } from "../../protocol/problem.ts";
import { phrases, phraseVerdicts } from "./schema.ts";

const PAGE_SIZE = 50;

export type TemplateKey<Value = string> = Record<"agent" | "locale" | "template", Value>;

/** A template's latest verdict holds for every model and version. Undoing it uncovers the one before. */
export function isVerdictOn({ agent, locale, template }: TemplateKey<string | SQLWrapper>): SQL {
  return sql`${phraseVerdicts.id} = (
    select max(id) from phrase_verdicts as latest
    where latest.agent = ${agent} and latest.locale = ${locale} and latest.template = ${template})`;
}

export function d1PhraseReview(db: DrizzleD1Database, onChange: (key: TemplateKey) => void) {
  async function select(where: SQL | undefined) {
    const rows = await db
      .select({ phrase: phrases, latest: phraseVerdicts })
      .from(phrases)
      .leftJoin(phraseVerdicts, isVerdictOn(phrases))
      .where(where)
      .orderBy(desc(phrases.id))
      .limit(PAGE_SIZE);
    // A ban silences every wording of its template. A pin is about one of them.
    return rows.map(({ phrase, latest }) => ({
      phrase,
      held: latest?.verdict === "banned" || latest?.phrase === phrase.id ? latest : undefined,
    }));
  }
  type Row = Awaited<ReturnType<typeof select>>[number];

  function reviewed({ phrase: { agent: _, ...phrase }, held }: Row): ReviewedPhrase {
    return { ...phrase, verdict: held?.verdict ?? null, by: held?.by ?? null, at: held?.at ?? null };
  }

  async function change(id: number, act: (row: Row) => Promise<Problem | undefined>) {
    const [row] = await select(eq(phrases.id, id));
    if (!row) return problem("not_found", "No phrase has this id.");
    const refusal = await act(row);
    if (refusal) return refusal;
    onChange(row.phrase);
    const [changed = row] = await select(eq(phrases.id, id));
    return reviewed(changed);
  }

  return {
    async list({ agent, before }: PhrasesQuery): Promise<PhrasePage> {
      const rows = await select(and(eq(phrases.agent, agent), lt(phrases.id, before ?? Number.MAX_SAFE_INTEGER)));
      return { phrases: rows.map(reviewed), next: rows[PAGE_SIZE - 1]?.phrase.id.toString() };
    },

    judge: (id: number, verdict: PhraseVerdict, by: string) =>
      change(id, async ({ phrase: { agent, locale, template, wording }, held }) => {
        if (verdict === "pinned" && wording === null) return problem("conflict", "This phrase has no wording to pin.");
        if (held?.verdict === verdict) return undefined;
        const row = { agent, locale, template, phrase: id, verdict, by, at: Date.now() };
        await db.insert(phraseVerdicts).values({ ...row, wording: verdict === "pinned" ? wording : null });
        return undefined;
      }),

    undo: (id: number) =>
      change(id, async ({ held }) => {
        if (!held) return problem("conflict", "This phrase is neither pinned nor banned.");
        await db.delete(phraseVerdicts).where(eq(phraseVerdicts.id, held.id));
        return undefined;
      }),
  };
}

export type PhraseReview = ReturnType<typeof d1PhraseReview>;
