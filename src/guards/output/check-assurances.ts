import { wordsOf } from "../../values/words.ts";
import { lazy } from "../text/patterns.ts";
import { is, type Role, type Token } from "../text/tokens.ts";
import type { Checked } from "./claim.ts";
import { type Deed, isAffirmed } from "./deeds.ts";
import { type Field, pathOf } from "./fields.ts";
import type { Grounds } from "./grounds.ts";
import { nameReader } from "./names.ts";
import { type Reading, type ReadSentence, sentencesIn } from "./reading.ts";

type Assurance = { claim: "promise" | "warranty" | "price"; token: Token };

function assurancesIn({ clauses }: ReadSentence): Assurance[] {
  const isOffer = clauses.some(({ tokens }) => tokens.some((token) => is(token, "offer")));
  let future = false;
  return clauses.flatMap(({ placed, tokens }) => {
    future &&= is(tokens[0], "coordinator");
    return placed.flatMap(({ token, mood }, index): Assurance[] => {
      future ||= is(token, "future");
      if (mood === "denied" || is(tokens[index + 1], "trailingHedge", "negation")) return [];
      // Like a figure, "free" is stated even by a question: "Shall I add free shipping?"
      if (is(token, "free")) return [{ claim: "price", token }];
      if (mood === "open") return [];
      if (is(token, "warranty")) return [{ claim: "warranty", token }];
      const promises = is(token, "promise") || (future && is(token, "contact"));
      return promises && !isOffer ? [{ claim: "promise", token }] : [];
    });
  });
}

/** A field whose key or text affirms a role: `warranty: "2 years"`, "Shipping is free." */
function affirming(role: Role & ("warranty" | "free"), { quoted }: Grounds, reading: Reading): Field | undefined {
  const nameOf = nameReader(reading.language);
  const says = (text: string) =>
    sentencesIn(text, [], reading.language).some((sentence) =>
      assurancesIn(sentence).some(({ token }) => is(token, role)),
    );
  return quoted
    .flatMap((source) => source.fields())
    .find(({ key, value, parent }) => {
      const name = nameOf(key);
      if (role === "free" && value === 0) return name.tags.has("money") || name.tags.has("gratis") || !parent;
      if (role === "free" && typeof value === "string" && wordsOf(value).length === 1)
        return nameOf(value).tags.has("gratis");
      const isNamed = role === "free" ? name.tags.has("gratis") : name.senses.some(({ roles }) => roles.includes(role));
      if (isNamed) return isAffirmed(value, nameOf);
      return typeof value === "string" && says(value);
    });
}

/** Promises, warranties, and prices of nothing. */
export function checkAssurances(reading: Reading, grounds: Grounds, deeds: () => readonly Deed[]): Checked[] {
  const path = (field: Field | undefined) => field && pathOf(field);
  const first = (find: (source: Grounds["quoted"][number]) => Field | undefined) =>
    grounds.quoted.map(find).find(Boolean);
  const sources = {
    promise: lazy(() =>
      grounds.hasFollowUp
        ? "followUps[0]"
        : deeds().find(({ proof, kinds }) => proof === "write" && (kinds.has("handoff") || kinds.has("send")))?.source,
    ),
    warranty: lazy(() => path(affirming("warranty", grounds, reading))),
    price: lazy(() =>
      path(affirming("free", grounds, reading) ?? first((source) => source.mentioning("money", "* 0"))),
    ),
  };
  return reading.sentences
    .flatMap(assurancesIn)
    .map(({ claim, token }) => ({ claim, span: token, source: sources[claim]() }));
}
