import type { Language } from "../languages/index.ts";
import type { SayBuiltIn } from "./wording.ts";

/** How an agent speaks to one customer. */
export interface Speech {
  locale: string;
  /** The pack that reads the customer. Where their language has none, another stands in. */
  language: Language;
  words: SayBuiltIn;
  translate(template: string): string;
  /** How a reply shows a text: an item's name in this language, or a phone number as it was typed. */
  nameOf?(name: string): string;
}
