/** A page's texts in another language, by their English. A key that ends in a space stands for any text that begins so. */
export type PageTexts = Record<string, string>;

const ATTRIBUTES = ["title", "aria-label", "data-saydo", "data-greeting", "data-suggestions"];

function translate(text: string, texts: PageTexts): string {
  const words = text.trim().replace(/\s+/g, " ");
  const key = Object.keys(texts).find((key) => (key.endsWith(" ") ? words.startsWith(key) : words === key));
  return key ? text.replace(text.trim(), () => texts[key] + words.slice(key.length)) : text;
}

/** Asks the agent for the browser's language, and shows the page in it if it can. It runs before the widget starts. */
export function followBrowser(translations: Record<string, PageTexts>): void {
  const { language, baseName } = new Intl.Locale(navigator.language);
  if (language === "en") return;
  document.querySelector("script[data-agent]")?.setAttribute("data-locale", baseName);
  const texts = translations[language];
  if (!texts) return;

  document.documentElement.lang = baseName;
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode())
    node.nodeValue = translate(node.nodeValue ?? "", texts);
  for (const name of ATTRIBUTES) {
    for (const element of Array.from(document.querySelectorAll(`[${name}]`))) {
      const items = element.getAttribute(name)?.split("|") ?? [];
      element.setAttribute(name, items.map((item) => translate(item, texts)).join("|"));
    }
  }
}
