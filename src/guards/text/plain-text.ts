import { type MappedText, rewrite, unchanged } from "./mapped-text.ts";
import { plainCharacters } from "./plain-characters.ts";

const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z]{2,8}));/gi;
// biome-ignore format: a table
const NAMED_ENTITIES: Readonly<Record<string, string>> = {
  amp: "&", apos: "'", quot: '"', lt: "<", gt: ">", nbsp: " ", thinsp: " ", ensp: " ", emsp: " ", shy: "", zwj: "",
  zwnj: "", dollar: "$", euro: "€", pound: "£", yen: "¥", cent: "¢", percnt: "%", commat: "@", period: ".", rsquo: "'",
  auml: "ä", ouml: "ö", uuml: "ü", szlig: "ß",
};

const TAG = /<\/?([a-z][a-z\d]{0,9})((?:\s+[a-z-]{1,20}=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)){0,8})\s*\/?>|<!--\s*-->/gi;
const BLOCK_TAG = /^(?:br|p|div|li|ul|ol|tr|td|th|table|h\d)$/i;
const TAG_TARGET = /\b(?:href|src)=["']?([^\s"']+)/i;
const TAG_CAPTION = /\b(?:alt|title)=("[^"]*"|'[^']*'|\S+)/gi;
const INLINE_TAG = /^(?:a|b|i|u|s|em|strong|span|code|mark|small|big|sub|sup|del|ins|font|img|wbr)$/i;

const ESCAPE = /\\(?=[!-/:-@[-`{-~])/g;
// An underscore inside a word belongs to it: gift_card_1.
const EMPHASIS = /[*`~]+|_+/g;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const LINK_BRACKET = /!?\[|\]\(?/g;
const SPEAKS_FOR_ITSELF = /^(?:https?:|mailto:|tel:|\))/i;
const LINE_MARKER = /^[ \t]*(?:(?:#{1,6}|[-+•·>])[ \t]+)+/gm;
const SPACES = /[ \t]{2,}|\t/g;
const SPACED_LETTERS = /(?<![\p{L}\p{N}'.-])\p{L}([ .-])\p{L}(?:\1\p{L}){2,}(?![\p{L}\p{N}'])/gu;

function decode([entity, decimal, hex, name]: RegExpExecArray): string {
  if (name) return Object.hasOwn(NAMED_ENTITIES, name.toLowerCase()) ? `${NAMED_ENTITIES[name.toLowerCase()]}` : entity;
  const point = decimal ? Number(decimal) : Number.parseInt(hex ?? "", 16);
  return point <= 0x10ffff ? String.fromCodePoint(point) : entity;
}

function untag([tag, name = "span", attributes = ""]: RegExpExecArray): string {
  if (BLOCK_TAG.test(name)) return "\n";
  if (!INLINE_TAG.test(name)) return tag;
  const target = TAG_TARGET.exec(attributes)?.[1];
  const captions = Array.from(attributes.matchAll(TAG_CAPTION), ([, caption]) => ` ${caption} `).join("");
  return target ? `${captions} ${asLink(target)}${target} ` : captions;
}

function unemphasize({ 0: marks, index, input }: RegExpExecArray): string {
  const isInside = [index - 1, index + marks.length].every((at) => WORD_CHARACTER.test(input[at] ?? ""));
  return marks === "_" && isInside ? marks : "";
}

/** A link's target is a link whatever it looks like, so it gets a scheme that shows that. */
const asLink = (target: string) => (SPEAKS_FOR_ITSELF.test(target) ? "" : "https://");

function unbracket({ 0: bracket, index, input }: RegExpExecArray): string {
  return bracket === "](" ? ` (${asLink(input.slice(index + 2, index + 10))}` : "";
}

/** The words that a reader sees in a Markdown or HTML text, with the targets of its links. */
export function plainText(source: string): MappedText {
  let plain = plainCharacters(rewrite(unchanged(source), ENTITY, decode));
  plain = rewrite(plain, TAG, untag);
  plain = rewrite(plain, ESCAPE, () => "");
  plain = rewrite(plain, EMPHASIS, unemphasize);
  plain = rewrite(plain, LINK_BRACKET, unbracket);
  // Before the spaces collapse, two of them still part one spaced-out word from the next.
  plain = rewrite(plain, SPACED_LETTERS, ([letters, gap = ""]) => letters.replaceAll(gap, ""));
  plain = rewrite(plain, SPACES, () => " ");
  return rewrite(plain, LINE_MARKER, () => "");
}
