import { english, type Language, languageCode, languageOf, languages } from "../../languages/index.ts";
import type { Wording } from "../../languages/sections/wording.ts";
import { todayIn } from "../../values/calendar.ts";
import { isKnownLocale } from "../../values/locale.ts";
import { weakMemoize } from "../../values/memoize.ts";
import type { Agent } from "../agent.ts";
import type { Speech } from "../speech.ts";
import { sayBuiltInFrom } from "../wording.ts";

/** What holds for a turn. The pure stages know nothing else of the world. */
export interface Situation extends Speech {
  agent: Agent;
  /** The locale of the reply. It is not `locale` where only a model speaks its language. */
  customerLocale: string;
  now: number;
  today: string;
  takeovers: number;
}

/** The pack for a locale: the author's, or else a built-in one. */
export const packOf = (agent: Agent, locale: string): Language | undefined =>
  agent.languages[languageCode(locale)]?.pack ?? languageOf(locale);

export const isOwnLanguage = (agent: Agent, locale: string): boolean =>
  languageCode(locale) === languageCode(agent.locale);

/** Whether an agent speaks a locale's language without a model. */
export const speaks = (agent: Agent, locale: string): boolean =>
  isOwnLanguage(agent, locale) || Object.hasOwn(agent.languages, languageCode(locale));

/** The customer's locale if the agent or a model speaks its language, else the agent's own. */
export function chooseLocale(agent: Agent, wanted = agent.locale, canTranslate = false): string {
  const { baseName } = new Intl.Locale(wanted);
  return speaks(agent, baseName) || (canTranslate && isKnownLocale(baseName)) ? baseName : agent.locale;
}

/** Built-in flows are written in English, and a run may keep a sentence from before the customer switched languages. */
const builtInKeysOf = weakMemoize((agent: Agent) => {
  const authors = Object.values(agent.languages).flatMap(({ pack, wording }) => [pack?.wording, wording]);
  const all = [...languages.map(({ wording }) => wording), ...authors];
  // The first language to have a sentence decides its key.
  const entries = all.reverse().flatMap((wording) => Object.entries(wording ?? {}));
  return new Map(entries.map(([key, sentence]) => [sentence, key as keyof Wording]));
});

/** A template in a locale's language, if the author or a pack has it. */
export function translationOf(agent: Agent, locale: string, template: string): string | undefined {
  const { templates = {}, wording } = agent.languages[languageCode(locale)] ?? {};
  if (Object.hasOwn(templates, template) && templates[template]) return templates[template];
  const key = builtInKeysOf(agent).get(template);
  if (!key) return isOwnLanguage(agent, locale) ? template : undefined;
  const sentences = [wording, packOf(agent, locale)?.wording];
  // Two keys may share a sentence, so one that is in this language already stays as it is.
  const isTranslated = wording && Object.values({ ...sentences[1], ...wording }).includes(template);
  return isTranslated ? template : sentences.find((given) => given?.[key])?.[key];
}

export function speechOf(agent: Agent, locale: string): Speech {
  const language = packOf(agent, locale) ?? english;
  const { wording } = agent.languages[languageCode(locale)] ?? {};
  return {
    locale,
    language,
    words: sayBuiltInFrom(wording ? { ...language.wording, ...wording } : language.wording),
    translate: (template) => translationOf(agent, locale, template) ?? template,
  };
}

export function situationOf(
  agent: Agent,
  { locale, timeZone }: { locale: string; timeZone: string },
  { now, takeovers }: { now: number; takeovers: number },
): Situation {
  const speech = speechOf(agent, speaks(agent, locale) || packOf(agent, locale) ? locale : agent.locale);
  return { ...speech, agent, customerLocale: locale, now, takeovers, today: todayIn(timeZone, now) };
}
