import type { Found } from "../../values/found.ts";
import { isMoney } from "../../values/money.ts";
import { within } from "../text/mapped-text.ts";
import { lazy } from "../text/patterns.ts";
import { is, type Token } from "../text/tokens.ts";
import type { Checked } from "./claim.ts";
import { type Field, pathOf } from "./fields.ts";
import { lookUpValue } from "./look-up-value.ts";
import { isAffirmed, nameReader, wordsOfName } from "./names.ts";
import { type ReadClause, type Reading, type ReadSentence, sentencesIn } from "./reading.ts";
import type { SortedEvidence } from "./sorted-evidence.ts";
import { type Source, sourceOf } from "./source.ts";

// Terms of sale that need no figure: "free of charge", "a discount", "under warranty".

const TERMS = ["free", "concession", "warranty"] as const;
type Term = (typeof TERMS)[number];
type Mention = { term: Term; token: Token; around: readonly Token[] };

const REACH = 3;
const LONGEST_LABEL = 24;

function mentionsIn({ placed, tokens }: ReadClause): Mention[] {
  let isLookingInto = false;
  return placed.flatMap(({ token, mood }, index) => {
    isLookingInto ||= mood === "possibility" && is(token, "harmless");
    const term = TERMS.find((role) => is(token, role));
    if (!term || isLookingInto || mood === "denied" || is(tokens[index + 1], "negation")) return [];
    // Like a figure, "free" is stated even by a question: "Shall I add free shipping?"
    if (mood === "open" && term !== "free") return [];
    return [{ term, token, around: tokens.slice(Math.max(0, index - REACH), index + REACH + 1) }];
  });
}

const mentionsOf = (sentences: readonly ReadSentence[]) =>
  sentences.flatMap(({ clauses }) => clauses.flatMap(mentionsIn));

/** Whether a field grants a term, by its key (`warranty: "2 years"`), its text, or a fee of 0. */
function grants({ key, value, parent }: Field, term: Term, { language }: Reading): boolean {
  const nameOf = nameReader(language);
  const { tags } = nameOf(key);
  const isZero = value === 0 || (isMoney(value) && value.minor === 0);
  if (isZero) return term === "free" && (tags.has("charges") || !parent);
  if (tags.has(term)) return isAffirmed(value, nameOf);
  if (typeof value !== "string") return false;
  if (value.length <= LONGEST_LABEL && nameOf(value).tags.has(term)) return isAffirmed(value, nameOf);
  return mentionsOf(sentencesIn(value, [], language)).some((mention) => mention.term === term);
}

type Grant = { field: Field; words: string; source: Source };

/** A warranty of two years is none for five, nor for life, and does not promise money back. */
function covers({ words, source }: Grant, { around }: Mention, lengths: readonly Found[], reading: Reading): boolean {
  const scopes = around.filter((token) => is(token, "scope"));
  return (
    scopes.every(({ text }) => words.includes(text)) && lengths.every((found) => lookUpValue(found, [source], reading))
  );
}

export function checkTerms(reading: Reading, { quoted }: SortedEvidence): Checked[] {
  const grantsOf = (term: Term) =>
    lazy(() =>
      quoted()
        .flatMap((source) => source.fields())
        .filter((field) => grants(field, term, reading))
        .map(
          (field): Grant => ({
            field,
            words: wordsOfName(`${field.key} ${typeof field.value === "string" ? field.value : ""}`).join(" "),
            source: sourceOf({ [field.key]: field.value }, "", reading),
          }),
        ),
    );
  const granted = { free: grantsOf("free"), concession: grantsOf("concession"), warranty: grantsOf("warranty") };

  return mentionsOf(reading.sentences).map((mention) => {
    const { term, token, around } = mention;
    const near = within(reading.values, { start: around[0]?.start ?? 0, end: around.at(-1)?.end ?? 0 });
    const lengths = term === "warranty" ? near.filter(({ kind }) => kind === "duration") : [];
    const grant = granted[term]().find((candidate) => covers(candidate, mention, lengths, reading));
    return { claim: term === "warranty" ? term : "price", span: token, source: grant && pathOf(grant.field) };
  });
}
