import type { SideQuestion } from "../../agent/skill.ts";
import { type Language, perLanguage } from "../../languages/index.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import { questionWordsOf, stemsIn } from "../../values/question-words.ts";
import { contains, type Span } from "../../values/span.ts";
import { type Word, wordsOf } from "../../values/words.ts";
import type { Topic } from "./topic.ts";

export type Plan = { topic: Topic; operation: "each" | "sum" | "difference" };

const operationFinder = perLanguage(({ dialog: { arithmetic } }) =>
  phraseFinder(
    (["sum", "difference"] as const).flatMap((name) => arithmetic[name].map((text) => [text, name] as const)),
  ),
);

/** Finds the one topic that a question names and that accounts for all of its words. */
export function planner(topics: readonly Topic[]): (question: SideQuestion, language: Language) => Plan | undefined {
  const phrases = topics.flatMap((topic) => topic.phrases.map((text) => [text, topic] as const));
  const findTopics = phraseFinder(phrases);
  const formFinder = perLanguage((language) =>
    phraseFinder(phrases.map(([text, topic]) => [stemsIn(text, language).join(" "), topic] as const)),
  );

  return ({ text, unexplained, names }, language) => {
    const words = wordsOf(text);
    const stemmed = words.map((word) => ({ ...word, text: language.dialog.questions.stem(word.text) }));
    const operations = operationFinder(language)(words);
    const { general, findAspects } = questionWordsOf(language);
    // "When is it in stock?" does not ask how many are.
    const times = findAspects(words).filter(({ meanings }) => meanings.includes("time"));
    const isGeneral = (word: Word) => general.has(word.text) && !times.some(({ start }) => start === word.start);
    const topicWords = words
      .filter(
        (word) => !isGeneral(word) && !/^\d+$/.test(word.text) && !operations.some((span) => contains(span, word)),
      )
      .map((word) => language.dialog.questions.stem(word.text));
    function covers({ phrases, description, say }: Topic): boolean {
      const known = stemsIn([...phrases, description, say, ...names].join(" "), language);
      return topicWords.every((stem) => known.includes(stem));
    }
    const isOpen = (match: Span) => words.some((word) => contains(match, word) && unexplained.includes(word.text));

    // The exact form comes first, since "size" and "sizes" may be two topics.
    for (const named of [findTopics(words), formFinder(language)(stemmed)]) {
      // A flow's phrase explains a plain "how much". It is for this skill only beside a word such as "together".
      const asked = named.some(isOpen) ? named.filter(isOpen) : operations.some(isOpen) ? named : [];
      const [topic, other] = new Set(asked.flatMap(({ meanings }) => meanings).filter(covers));
      if (topic && !other) return { topic, operation: operations[0]?.meanings[0] ?? "each" };
    }
    return undefined;
  };
}
