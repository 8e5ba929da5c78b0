import { factsIn } from "../../agent/blocks.ts";
import type { Part } from "../../agent/part.ts";
import type { Ask, Question } from "../../agent/question.ts";
import { render } from "../../agent/render.ts";
import { type Fact, isSay, PLACEHOLDER } from "../../agent/say.ts";
import type { Speech } from "../../agent/speech.ts";
import { canTranslate } from "../../agent/turn/models.ts";
import type { Phrase } from "../../agent/turn/phrasebook.ts";
import { isOwnLanguage, packOf, speaks, speechOf, translationOf } from "../../agent/turn/situation.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { answerLabelsOf, COURTESIES, clashesIn } from "./answers.ts";
import { type Translations, translateByModel } from "./by-model.ts";
import { itemNames } from "./item-names.ts";
import { withPassageAsTemplate } from "./passage.ts";

/** How to say a fact. A sentence is never half in one language and half in another. */
export type SpeechFor = (fact: Fact) => Speech;

export interface Translated<Worded extends Part> {
  parts: readonly Worded[];
  speechFor: SpeechFor;
  answers?: Question["answers"];
  /** What the phrasebook should learn. */
  phrases: Phrase[];
  /** The guard has refused a translation for good. */
  isRefused: boolean;
}

/** The templates that saying these facts takes, inner ones too, and the texts that fill them. */
function contentsOf(facts: readonly Fact[], speech: Speech) {
  const [templates, texts] = [new Set<string>(), new Set<string>()];
  const noting = (seen: Set<string>) => (text: string) => seen.add(text) && text;
  for (const fact of facts) render(fact, { ...speech, translate: noting(templates), nameOf: noting(texts) });
  // Placeholders and signs, as in "{quantity} × {name}", are the same in every language.
  const hasWords = (template: string) => /\p{L}/u.test(template.replace(PLACEHOLDER, ""));
  return { templates: [...templates].filter(hasWords), texts: [...texts] };
}

/** Puts all that a reply shows into the customer's language, as far as the author, a pack or a model can. */
export async function translate<Worded extends Part>(
  turn: Turn,
  given: readonly Worded[],
  ask: Ask | undefined,
): Promise<Translated<Worded>> {
  const { situation } = turn;
  const { agent, customerLocale: locale } = situation;
  const hasPack = packOf(agent, locale) !== undefined;
  if (hasPack && isOwnLanguage(agent, locale))
    return { parts: given, speechFor: () => situation, phrases: [], isRefused: false };

  const [own, theirs] = [speechOf(agent, agent.locale), speechOf(agent, locale)];
  const hasModel = canTranslate(turn.models);
  // Passages are found, and answers are written, in the language of the pack that read the message.
  const quoted = hasModel && !hasPack ? given.map((part) => withPassageAsTemplate(part, situation)) : given;
  const generated = new Set(given.flatMap(({ say, isGenerated }) => (isGenerated ? say.template : [])));
  const known = (template: string) =>
    generated.has(template) ? (hasPack ? template : undefined) : translationOf(agent, locale, template);

  const labels = answerLabelsOf(ask, situation.words);
  const facts = [
    ...quoted.flatMap(({ say, surface }) => [say, ...factsIn(surface?.blocks ?? [])]),
    ...(ask?.options.map(({ label }) => label) ?? []),
    ...(labels ? [...labels.yes, ...labels.no] : []),
    ...(labels && !hasPack ? COURTESIES : []),
  ];
  const { templates, texts } = contentsOf(facts, situation);
  const missing = templates.filter((template) => known(template) === undefined);

  const speechWith = (translations: Translations): Speech => ({
    ...theirs,
    translate: (template) => known(template) ?? translations.get(own.translate(template)) ?? own.translate(template),
  });
  function clashes(translations: Translations): string[] {
    const show = (label: Fact) => render(label, speechWith(translations)).text;
    const clashing = labels ? clashesIn(labels, show, situation.language) : [];
    return clashing.flatMap((label) => (isSay(label) ? own.translate(label.template) : []));
  }
  const wanted = { templates: [...new Set(hasModel ? missing.map(own.translate) : [])], generated, clashes };
  const [{ translations, ...learnt }, names] = await Promise.all([
    translateByModel(turn, wanted),
    itemNames(turn, texts),
  ]);

  const speech: Speech = { ...speechWith(translations), nameOf: (name) => names.get(name) ?? name };
  const lacking = missing.filter((template) => !translations.get(own.translate(template)));
  const isWhole = (fact: Fact) =>
    lacking.length === 0 || !contentsOf([fact], situation).templates.some((template) => lacking.includes(template));
  // In a language that the author lists, their own translations are sent whatever is missing around them.
  const speechFor = (fact: Fact) => (speaks(agent, locale) || isWhole(fact) ? speech : own);
  const shown = (label: Fact) => render(label, speechFor(label)).text;
  return {
    parts: quoted.map((part, index) => (isWhole(part.say) ? part : (given[index] ?? part))),
    speechFor,
    answers:
      labels && !hasPack
        ? { yes: labels.yes.map(shown), no: labels.no.map(shown), courtesies: COURTESIES.map(shown) }
        : undefined,
    ...learnt,
  };
}
