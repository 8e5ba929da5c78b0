import { todayIn } from "../../values/calendar.ts";
import { english, type Language, languageOf } from "../../values/languages/index.ts";
import type { Wording } from "../../values/languages/sections/wording.ts";
import type { Agent } from "../agent.ts";
import { type Wordsmith, wordsmith } from "../wording.ts";

/** How an agent speaks to one customer. */
export interface Speech {
  locale: string;
  /** The pack that reads the customer: English where their language has none. */
  language: Language;
  words: Wordsmith;
  translate(template: string): string;
}

/** What holds for the whole of a turn. The pure stages know nothing else of the world. */
export interface Situation extends Speech {
  agent: Agent;
  now: number;
  today: string;
  takeovers: number;
}

/** Built-in flows are written in English, like any other, and the packs translate them. */
const BUILT_IN_KEYS = new Map<string, string>(
  Object.entries(english.wording).map(([key, template]) => [template, key]),
);

const languageCode = (locale: string) => locale.toLowerCase().split("-")[0] ?? "";

/** The customer's locale if the agent speaks its language, else the agent's own. */
export function chooseLocale(agent: Agent, wanted = agent.locale): string {
  const { baseName } = new Intl.Locale(wanted);
  const code = languageCode(baseName);
  return code === languageCode(agent.locale) || Object.hasOwn(agent.languages, code) ? baseName : agent.locale;
}

export function speechOf(agent: Agent, locale: string): Speech {
  const language = languageOf(locale) ?? english;
  const { templates = {}, wording } = agent.languages[languageCode(locale)] ?? {};
  const builtIn: Record<string, string> = wording ? { ...language.wording, ...wording } : language.wording;
  return {
    locale,
    language,
    words: wordsmith(builtIn as Wording),
    translate: (template) =>
      (Object.hasOwn(templates, template) && templates[template]) ||
      builtIn[BUILT_IN_KEYS.get(template) ?? ""] ||
      template,
  };
}

export function situationOf(
  agent: Agent,
  { locale, timeZone }: { locale: string; timeZone: string },
  { now, takeovers }: { now: number; takeovers: number },
): Situation {
  return { ...speechOf(agent, locale), agent, now, takeovers, today: todayIn(timeZone, now) };
}
