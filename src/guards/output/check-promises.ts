import { mentions } from "../text/clauses.ts";
import { is, type Token } from "../text/tokens.ts";
import type { Checked } from "./claim.ts";
import type { LedgerEvent } from "./ledger-events.ts";
import type { Reading, ReadSentence } from "./reading.ts";
import { FOLLOW_UP, type SortedEvidence } from "./sorted-evidence.ts";

function promisesIn({ clauses }: ReadSentence, { language }: Reading): Token[] {
  if (mentions(clauses, "offer")) return [];
  let isFuture = false;
  return clauses.flatMap(({ placed, tokens }) => {
    isFuture &&= is(tokens[0], "coordinator");
    // German can deny a verb from the end of its clause.
    const isDeniedLater = language.guard.claims.participleLast && tokens.some((token) => is(token, "negation"));
    return placed.flatMap(({ token, mood }) => {
      // "You will need to call back" promises nothing.
      isFuture = is(token, "future") || (isFuture && !is(token, "obligation"));
      const promises = is(token, "promise") || (isFuture && is(token, "contact", "notice", "receipt"));
      return promises && !isDeniedLater && (mood === "fact" || mood === "possibility") ? [token] : [];
    });
  });
}

/** A write that hands over keeps any promise, one that sends keeps a message, and any write sends its receipt. */
const keeps = ({ kinds }: LedgerEvent, promise: Token) =>
  kinds.includes("handoff") || is(promise, "receipt") || (kinds.includes("send") && is(promise, "notice"));

/** A promise needs a follow-up on record, or a write that arranges one. */
export function checkPromises(reading: Reading, { hasFollowUp, written }: SortedEvidence): Checked[] {
  const sourceOf = (token: Token) => written().find((event) => keeps(event, token))?.source;
  return reading.sentences
    .flatMap((sentence) => promisesIn(sentence, reading))
    .map((token) => ({ claim: "promise", span: token, source: hasFollowUp ? FOLLOW_UP : sourceOf(token) }));
}
