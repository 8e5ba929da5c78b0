import { Lexer, type MarkedToken, type Token } from "marked";
import type { Passage } from "../../agent/skill.ts";

export interface Page {
  markdown: string;
  /** ISO 639-1. A customer is answered only from pages in their language. */
  language: string;
  /** Cited where the page has no top heading. */
  name: string;
  url?: string;
}

/** A reply should fit on a phone's screen, so a longer section is split between its paragraphs. */
const MAX_LENGTH = 700;
const KEYWORDS = /<!--\s*keywords:([\s\S]*?)-->/i;

function plainText(token: Token): string {
  const known = token as MarkedToken;
  const inner = (tokens: readonly Token[] = [], between = "") => tokens.map(plainText).join(between);
  switch (known.type) {
    case "list":
      return known.items.map((item) => `- ${inner(item.tokens, " ").trim()}`).join("\n");
    case "table":
      return [known.header, ...known.rows].map((row) => row.map((cell) => inner(cell.tokens)).join(" | ")).join("\n");
    case "link":
      return known.text === known.href ? known.href : `${inner(known.tokens)} (${known.href})`;
    case "br":
      return " ";
    case "html":
    case "image":
      return "";
    default:
      if ("tokens" in known && known.tokens) return inner(known.tokens, known.type === "blockquote" ? " " : "");
      return "text" in known ? known.text.replaceAll("\n", " ") : "";
  }
}

/** Splits a page at its headings. `<!-- keywords: postage, freight -->` under one adds words to find it by. */
export function passagesOf({ markdown, name, url }: Page): { passage: Passage; keywords: string }[] {
  const tokens = Lexer.lex(markdown.replace(/^\uFEFF?(---\r?\n[\s\S]*?\r?\n---\r?\n)?/, ""));
  const top = tokens.find((token) => token.type === "heading" && token.depth === 1);
  const title = top ? plainText(top) : name;
  const found: ReturnType<typeof passagesOf> = [];
  let section = { heading: title, keywords: "" };
  let open: Passage | undefined;

  for (const token of tokens) {
    const text = plainText(token).trim();
    if (token.type === "heading") {
      section = { heading: text, keywords: "" };
      open = undefined;
    } else if (token.type === "html") section.keywords += KEYWORDS.exec(token.raw)?.[1] ?? "";
    else if (text && open && open.text.length + text.length < MAX_LENGTH) open.text += `\n${text}`;
    else if (text) {
      open = { title, heading: section.heading, text, url };
      found.push({ passage: open, keywords: section.keywords });
    }
  }
  return found;
}
