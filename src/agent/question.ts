import type { Candidate } from "./candidate.ts";
import type { Command } from "./commands.ts";
import type { Deal, Validity } from "./consent.ts";
import type { Part } from "./part.ts";
import type { Fact, Say } from "./say.ts";

export type Option = {
  label: Fact;
  aliases?: Candidate["aliases"];
  facts?: Candidate["facts"];
  commands: Command[];
  /** Numbered in the message's text, so that an ordinal can mean it. */
  listed?: boolean;
  /** The plain answer that means it. */
  answer?: "yes" | "no";
};

export type Topic =
  | { about: "slots"; slots: string[] }
  | { about: "pick"; key: string; many: boolean }
  | { about: "consent"; deal: Deal /** They stand on its card. */; notes?: Part[] }
  | { about: "change" }
  /** Going on to another flow. It lapses when the customer moves on. */
  | { about: "suggestion" }
  | { about: "request" };

export type Ask = Topic & { run?: number; prompt: Say; options: Option[]; hasMore?: boolean };

/** The last thing asked, as it was shown. */
export type Question = Ask &
  Validity & {
    /** The first message that asked it. */
    seq: number;
    /** It was repeated, or came with other news, so an "ok" may be about something else. */
    isAside?: boolean;
    /** In a language without a pack, the labels that mean yes and no, as they were translated. */
    answers?: { yes: string[]; no: string[]; courtesies?: string[] } | undefined;
  };
