import type { Skill } from "../../agent/skill.ts";
import { topicWordsOf } from "../../values/question-words.ts";
import { wordsOf } from "../../values/words.ts";
import { fitOf, isHeading, queryOf } from "./coverage.ts";
import { withoutVerdict } from "./verdict.ts";

const MAX_WORDS = 12;
const MAX_SUGGESTED = 3;

export interface KnowledgeOptions {
  /** What the pages are about, such as "delivery, returns and warranty". A model reads it. */
  description: string;
  /** The name that the pages were saved under. */
  collection: string;
}

/**
 * Answers from Markdown pages. It quotes and cites a passage that covers the whole question, or suggests the nearest.
 * @example agent({ skills: [knowledge({ collection: "shop", description: "delivery, returns and warranty" })] })
 */
export function knowledge({ description, collection }: KnowledgeOptions): Skill {
  return {
    name: "knowledge",
    description,
    collection,
    tools: [],
    async answer(question, context) {
      const { language, business } = context;
      const query = queryOf(question, business, language);
      const all = wordsOf(question.text);
      const { topicWords } = topicWordsOf(all, language);
      const singulars = (words: typeof all) =>
        [...new Set(words.map(({ text }) => language.dialog.singular(text)))].slice(0, MAX_WORDS);
      const hits = await context.knowledge.search({
        collection,
        language: language.code,
        words: singulars(topicWords.length > 0 ? topicWords : all),
        stems: query.subjects.slice(0, MAX_WORDS),
        others: singulars(all),
      });

      const fits = hits.map((hit) => fitOf(hit, query, language)).sort((a, b) => b.score - a.score);
      const passage = fits.find(({ covers }) => covers)?.hit.passage;
      if (!passage) {
        const near = fits.filter(({ isNear }) => isNear).map(({ hit }) => hit.passage);
        const distinct = near.filter((one) => one === near.find(({ heading }) => heading === one.heading));
        context.suggest?.(distinct.slice(0, MAX_SUGGESTED));
        return undefined;
      }
      const isOwn = isHeading(question.text, passage.heading, language);
      const text = isOwn ? passage.text : withoutVerdict(passage, language);
      return { say: context.words("quotation", { ...passage, text }), cites: passage };
    },
  };
}
