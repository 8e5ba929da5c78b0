import type { Language } from "../languages/index.ts";
import type { SayBuiltIn } from "./wording.ts";

/** How an agent speaks to one customer. */
export interface Speech {
  locale: string;
  /** The pack that reads the customer. Where their language has none, another stands in. */
  language: Language;
  words: SayBuiltIn;
  translate(template: string): string;
  /** A catalog item's name in this language. Only a reply looks it up. */
  nameOf?(name: string): string;
}
