import type { PassageHit } from "../../agent/skill.ts";
import type { Language } from "../../languages/index.ts";
import type { Aspect } from "../../languages/sections/questions.ts";
import { stemsIn, topicWordsOf } from "../../values/question-words.ts";
import { wordsOf } from "../../values/words.ts";

/** The stems of a heading or a sentence, and the aspects that it asks for or tells. */
type Line = { stems: string[]; aspects: Aspect[] };

/** A passage in stems. */
export interface Section {
  heading: Line;
  title: Line;
  /** Its title, heading and keywords: what its author says that it is about. */
  labels: ReadonlySet<string>;
  sentences: Line[];
  text: ReadonlySet<string>;
}

/** Signs that tell an aspect in any language. */
const SIGNS: Partial<Record<Aspect, RegExp>> = { price: /\p{Sc}/u, amount: /\d/, time: /\d:\d\d|\d[ap]m\b/ };

export function sectionOf({ passage, keywords }: PassageHit, language: Language): Section {
  const { stem, aspects } = language.dialog.questions;
  function headingOf(text: string): Line {
    const { aspects, topicWords } = topicWordsOf(wordsOf(text), language);
    return { aspects, stems: topicWords.map((word) => stem(word.text)) };
  }
  function sentenceOf(text: string): Line {
    const stems = stemsIn(text, language);
    const holds = (phrase: string) => stemsIn(phrase, language).every((one) => stems.includes(one));
    const isTold = (aspect: Aspect) => {
      const { tells, beside } = aspects[aspect];
      // Under a heading that asks something else, a bare amount may be anything: "Yes, for bills over $300."
      const isSigned = SIGNS[aspect]?.test(text) && !(aspect === "price" && passage.heading.includes("?"));
      return isSigned || (tells.some(holds) && (beside?.some(holds) ?? true));
    };
    return { stems, aspects: (Object.keys(aspects) as Aspect[]).filter(isTold) };
  }

  const sentences = passage.text.split(/(?<=[.!?])\s+|\n/).map(sentenceOf);
  return {
    heading: headingOf(passage.heading),
    title: headingOf(passage.title),
    labels: new Set(stemsIn([passage.title, passage.heading, ...keywords].join(" "), language)),
    sentences,
    text: new Set(sentences.flatMap(({ stems }) => stems)),
  };
}
