import type { LeftOut } from "../agent/commands.ts";
import type { Deal } from "../agent/consent.ts";
import type { Part } from "../agent/part.ts";
import { render } from "../agent/render.ts";
import type { Run } from "../agent/run.ts";
import type { Say } from "../agent/say.ts";
import { plainFactsOf } from "../agent/say.ts";
import type { Speech } from "../agent/speech.ts";
import type { Wish } from "../agent/wish.ts";
import type { SayBuiltIn } from "../agent/wording.ts";
import { fingerprint } from "../values/fingerprint.ts";
import { canonical } from "../values/json.ts";
import { spellingOf } from "../values/words.ts";

const LONGEST_QUOTE = 100;
const MAX_KEPT = 6;
const SHORTEST_PROOF = 4;

/** Names some of the customer's words as not taken. */
export function noticeOfLeftOut(words: SayBuiltIn, { quote, reason }: Omit<LeftOut, "type">): Say {
  const shown = quote.length > LONGEST_QUOTE ? `${quote.slice(0, LONGEST_QUOTE).toWellFormed()}…` : quote;
  if (reason === "uncounted") return words("uncounted");
  if (reason === "unused") return words("notConsidered", { quote: shown });
  return reason === "notOnList" ? words("notOnList", { names: shown }) : words("leftOut", { quote: shown });
}

/** The customer's words for what no pick has taken of these wishes. */
export function unusedQuotesOf(wishes: readonly Wish[]): string[] {
  const quotes = wishes.flatMap((wish) =>
    "query" in wish
      ? [...wish.query.values, ...(wish.query.demands ?? [])].flatMap(({ quote }) => quote ?? [])
      : wish.isUsed
        ? []
        : [wish.quote],
  );
  return [...new Set(quotes)];
}

export function keepForSummary(run: Run, notice: Say): void {
  run.leftOut = [...(run.leftOut ?? []), notice].slice(-MAX_KEPT);
}

/** "Put the jeans down as trousers" settles that there are no jeans on the list. */
export function dropNoticesAnswered(run: Run, said: string): void {
  const isNamed = (names: unknown) =>
    typeof names === "string" && ` ${spellingOf(said)} `.includes(` ${spellingOf(names)} `);
  run.leftOut &&= run.leftOut.filter(({ facts }) => !isNamed(facts.names));
}

/** The customer has been told of these. One whose words the summary has come to show is not repeated beside it. */
export function dropNoticesMadeGood(run: Run, summary: Say, speech: Speech): void {
  if (!run.leftOut) return;
  const shown = ` ${spellingOf(render(summary, speech).text)} `;
  run.leftOut = run.leftOut.filter(({ facts: { quote } }) => {
    const words = typeof quote === "string" ? spellingOf(quote) : "";
    // A short number could stand there for anything.
    return words.length < SHORTEST_PROOF || !shown.includes(` ${words} `);
  });
}

/** The notices for a summary. One that is shown again keeps its own, and one that has changed starts afresh. */
export function leftOutOf(run: Run, deal: Deal): Say[] {
  if (!run.leftOut && !run.shownLeftOut) return [];
  const key = fingerprint(deal);
  const shown = run.shownLeftOut?.deal === key ? run.shownLeftOut.notices : [];
  const notices = [...shown, ...(run.leftOut ?? [])].slice(-MAX_KEPT);
  run.leftOut = undefined;
  run.shownLeftOut = notices.length > 0 ? { deal: key, notices } : undefined;
  return notices;
}

/** A notice whose facts are the customer's own words. */
export function quoting(say: Say): Part {
  const sources = plainFactsOf(say).map((fact) => [canonical(fact), { source: "customer" as const }]);
  return { say, role: "notice", sources: Object.fromEntries(sources) };
}
