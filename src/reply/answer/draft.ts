import type { Source } from "../../agent/part.ts";
import { isFigure, render } from "../../agent/render.ts";
import type { Fact, Say } from "../../agent/say.ts";
import { fill, plainFactsOf } from "../../agent/say.ts";
import type { Passage } from "../../agent/skill.ts";
import type { Sources } from "../../agent/turn/needs.ts";
import type { Situation } from "../../agent/turn/situation.ts";
import type { Found } from "../../values/found.ts";
import type { JsonObject } from "../../values/json.ts";
import { canonical, isObject } from "../../values/json.ts";
import { findValueParts } from "../../values/read/find-values.ts";
import { spellingOf } from "../../values/words.ts";
import type { Records, Sourced } from "./records.ts";
import { BadReference, resolve } from "./references.ts";

const REFERENCE = /\{([^{}]{1,600})\}/g;

/** A model's text as a template that holds no figure, with the facts that code has found for it. */
export interface Draft {
  say: Say;
  sources: Sources;
  /** What code worked out. */
  computed: Fact[];
  /** How, so that a judge can tell whether it is the right sum. */
  workings: string[];
  /** The records that it refers to. */
  records: JsonObject[];
  problems: string[];
}

/** Where the words of a figure stand: in a cited passage, in a record's text, or in the customer's question. */
function sourceOfWords(
  found: Found,
  written: string,
  cited: readonly Sourced<Passage>[],
  records: Records,
  question: string,
): Source | undefined {
  const words = (text: string) => ` ${spellingOf(text)} `;
  const holds = (text: unknown) => typeof text === "string" && words(text).includes(words(written));
  const passage = cited.find(({ value }) => holds(value.text));
  // An amount in a record is referred to, and one that the customer named is no price.
  if (passage || found.kind === "money") return passage?.source;
  const record = records.all.find(({ value }) =>
    Object.values(value)
      .flatMap((field) => (isObject(field) ? Object.values(field) : field))
      .some(holds),
  );
  return record?.source ?? (holds(question) ? { source: "customer" } : undefined);
}

/** Fills every reference, and gives each figure that stands in the prose the source that it was copied from. */
export function draftOf(
  text: string,
  cited: readonly Sourced<Passage>[],
  records: Records,
  question: string,
  situation: Situation,
): Draft {
  const facts: Record<string, Fact> = {};
  const draft: Omit<Draft, "say"> = { sources: {}, computed: [], workings: [], records: [], problems: [] };
  function placeholderFor(value: Fact, source: Source | undefined): string {
    const name = `fact${Object.keys(facts).length + 1}`;
    facts[name] = value;
    if (source) for (const plain of plainFactsOf(value)) draft.sources[canonical(plain)] = source;
    else draft.computed.push(value);
    return `{${name}}`;
  }

  function fillReference(reference: string): string {
    try {
      const { value, source, records: used } = resolve(reference, records);
      draft.records.push(...used);
      if (!source) draft.workings.push(`${reference} = ${render(value, situation).text}`);
      return placeholderFor(value, source);
    } catch (error) {
      if (!(error instanceof BadReference)) throw error;
      draft.problems.push(error.message);
      return "";
    }
  }

  function fillProse(prose: string): string {
    if (/[{}]/.test(prose)) draft.problems.push("Use braces for references only.");
    let [filled, from] = ["", 0];
    for (const found of findValueParts(prose, situation)) {
      const written = prose.slice(found.start, found.end);
      const source = sourceOfWords(found, written, cited, records, question);

      if (!source || !isFigure(written)) continue;
      filled += prose.slice(from, found.start) + placeholderFor(written, source);
      from = found.end;
    }
    filled += prose.slice(from);
    // "One of" and "the second" count nothing, so numbers in words are for the guard.
    for (const word of filled.replace(/\{fact\d+\}/g, " ").split(/\s+/))
      if (/[\p{N}@]/u.test(word)) draft.problems.push(`"${word}" has no source: write a reference, or leave it out.`);
    return filled.replace(/\{(?!fact\d+\})|(?<!\{fact\d+)\}/g, "");
  }

  const template = text
    .trim()
    .split(REFERENCE)
    .map((piece, index) => (index % 2 ? fillReference(piece) : fillProse(piece)));
  return { ...draft, say: fill(template.join(""), facts) };
}
