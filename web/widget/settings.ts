import { type Strings, stringsFor } from "./strings.ts";

export type Settings = ReturnType<typeof readSettings>;

/** Reads the script tag's data attributes. */
export function readSettings({ src, dataset }: HTMLScriptElement) {
  const { agent, title, greeting, accent, identity, suggestions = "", open, theme } = dataset;
  if (!agent) throw new Error('Saydo: name the agent on the script tag, such as data-agent="shop".');
  if (accent && !CSS.supports("color", accent)) throw new Error(`Saydo: data-accent="${accent}" is no CSS colour.`);
  const locale = [dataset.locale, document.documentElement.lang, navigator.language].find(isLocale) ?? "en";
  const strings: Strings = stringsFor(locale);

  return {
    url: new URL(".", src).href,
    agent,
    identity: identity || undefined,
    locale,
    strings,
    title: title || strings.title,
    greeting: greeting ?? strings.greeting,
    suggestions: suggestions.split("|").flatMap((suggestion) => suggestion.trim() || []),
    accent,
    theme,
    startsOpen: open === "wide" ? matchMedia("(min-width: 1000px)").matches : open !== undefined && open !== "false",
  };
}

function isLocale(tag: string | undefined): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}
