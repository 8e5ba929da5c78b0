import { mentions } from "../text/clauses.ts";
import { is, type Token } from "../text/tokens.ts";
import type { Checked } from "./claim.ts";
import { FOLLOW_UP, type Grounds } from "./grounds.ts";
import type { Reading, ReadSentence } from "./reading.ts";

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
      const promises = is(token, "promise") || (isFuture && is(token, "contact", "notice"));
      return promises && !isDeniedLater && (mood === "fact" || mood === "possibility") ? [token] : [];
    });
  });
}

/** A promise needs a follow-up on record or a write that arranges one. A write that sends backs only a message. */
export function checkPromises(reading: Reading, { hasFollowUp, deeds }: Grounds): Checked[] {
  const sourceOf = (token: Token) =>
    deeds().find(
      ({ call, kinds }) =>
        call.writes && (kinds.includes("handoff") || (kinds.includes("send") && is(token, "notice"))),
    )?.source;
  return reading.sentences
    .flatMap((sentence) => promisesIn(sentence, reading))
    .map((token) => ({ claim: "promise", span: token, source: hasFollowUp ? FOLLOW_UP : sourceOf(token) }));
}
