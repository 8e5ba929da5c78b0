import type { PassageHit, SideQuestion } from "../../agent/skill.ts";
import type { Language } from "../../languages/index.ts";
import type { Aspect } from "../../languages/sections/questions.ts";
import { questionWordsOf, stemsIn, topicWordsOf } from "../../values/question-words.ts";
import { wordsOf } from "../../values/words.ts";
import { type Section, sectionOf } from "./section.ts";

/** A question in stems, sorted by what a passage must do about each. */
export interface Query {
  question: SideQuestion;
  all: string[];
  aspects: Aspect[];
  /** The passage must hold every one. */
  required: string[];
  /** Those of them that can say what it is about. */
  subjects: string[];
  /** It need not hold these. */
  light: string[];
  /** The names of items, and what the business calls itself. A page that holds for all of them names none. */
  names: string[];
}

/** How well a passage fits a question. */
export interface Fit {
  hit: PassageHit;
  covers: boolean;
  /** It shares a subject with the question. */
  isNear: boolean;
  score: number;
}

export function queryOf(question: SideQuestion, business: string, language: Language): Query {
  const { stem } = language.dialog.questions;
  const words = wordsOf(question.text);
  const { aspects, topicWords } = topicWordsOf(words, language);
  const known = stemsIn([...question.names, business].join(" "), language);
  // The 45 of "after 45 days" is the customer's case, and the passage's own figure answers it.
  const stems = topicWords
    .filter((word) => !/^\d{1,3}$/.test(word.text) || word === words.at(-1))
    .map(({ text }) => stem(text));
  const required = [...new Set(stems.filter((one) => !known.includes(one)))];
  return {
    question,
    all: stemsIn(question.text, language),
    aspects,
    required,
    subjects: required.filter((one) => !questionWordsOf(language).weakStems.has(one)),
    light: words.filter(({ text }) => questionWordsOf(language).light.has(text)).map(({ text }) => stem(text)),
    names: stems.filter((one) => known.includes(one)),
  };
}

export const isHeading = (text: string, heading: string, language: Language): boolean =>
  stemsIn(text, language).join() === stemsIn(heading, language).join();

export function fitOf(hit: PassageHit, query: Query, language: Language): Fit {
  const { question, all, aspects, required, subjects, names } = query;
  const section = sectionOf(hit, language);
  const { heading, title, labels, text } = section;
  const holds = (one: string) => labels.has(one) || text.has(one);
  // The price of "a booster costs $48" is not that of the "first vaccination" in the sentence before.
  const details = required.filter((one) => !labels.has(one));
  const tells = (aspect: Aspect) =>
    heading.aspects.includes(aspect) ||
    section.sentences.some(
      ({ stems, aspects }) => aspects.includes(aspect) && details.every((one) => stems.includes(one)),
    );
  const isOpposite = language.dialog.questions.opposites
    .map((pair) => stemsIn(pair.join(" "), language))
    .some((pair) => pair.some((one) => all.includes(one) && !holds(one)) && pair.some(holds));

  const isOwn = isHeading(question.text, hit.passage.heading, language);
  const asked = [...required, ...names];
  return {
    hit,
    covers:
      isOwn || (required.every(holds) && aspects.every(tells) && !isOpposite && isAbout(section, query, language)),
    isNear: subjects.some((one) => labels.has(one)) || count(subjects, holds) * 2 > subjects.length,
    score:
      100 * Number(isOwn) +
      2 * count(asked, holds) +
      3 * count(subjects, (one) => labels.has(one)) +
      count(asked, (one) => heading.stems.includes(one)) +
      count(asked, (one) => text.has(one)) / 4 +
      count(aspects, tells) +
      2 * count(aspects, (one) => heading.aspects.includes(one)) -
      // Of two that fit, the one whose heading asks least besides.
      count(heading.stems, (one) => !all.includes(one) && !title.stems.includes(one)) / 2 -
      count(heading.aspects, (one) => !aspects.includes(one)) / 4,
  };
}

const count = <Item>(items: readonly Item[], test: (item: Item) => boolean) => items.filter(test).length;

/** Holding a question's words is not enough: a section must be about them. */
function isAbout({ heading, title, labels, text, sentences }: Section, query: Query, language: Language): boolean {
  const { question, all, aspects, required, subjects, names, light } = query;
  const headed = [...heading.stems, ...title.stems];
  const labelled = subjects.filter((one) => labels.has(one));
  if (question.contested)
    return labelled.length > 0 && stemsIn(question.unexplained.join(" "), language).some((one) => labels.has(one));
  // A keyword that the text has too is a detail: "does the desk have a motor?" is not about the motor's warranty.
  const isDetail = subjects.length === 1 && question.names.length > 0;
  if (labelled.some((one) => headed.includes(one) || !(isDetail && text.has(one)))) return true;
  // One word in passing says little: the card that a driver leaves is not one to pay with.
  if (subjects.length > 0) {
    return sentences.some(
      ({ stems }) =>
        required.every((one) => stems.includes(one)) &&
        required.length + aspects.length + count(light, (one) => stems.includes(one)) > 1,
    );
  }
  // With no subject but a name, the headings must have no other: "Prices", for "what does it cost?"
  const isAsked =
    heading.stems.length > 0 || (names.length === 0 && heading.aspects.some((one) => aspects.includes(one)));
  return isAsked && headed.every((one) => all.includes(one));
}
