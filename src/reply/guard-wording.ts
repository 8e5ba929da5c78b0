import { callsOf } from "../agent/ledger.ts";
import { render } from "../agent/render.ts";
import { plainFactsOf, type Say } from "../agent/say.ts";
import type { Turn } from "../agent/turn/turn.ts";
import { checkOutput, checkRewording, findLeaksIn, type Violation } from "../guards/index.ts";
import { secretsOf } from "../guards/output/secrets-of.ts";
import type { Span } from "../values/span.ts";
import { fold } from "../values/words.ts";

/** The rules of the output guard, for one wording of a part. A wording from the phrasebook passes here too. */
export function guardWording(turn: Turn, say: Say, wording: string): Violation[] {
  const { situation, host, state, trace } = turn;
  const { agent, language, locale, today, translate } = situation;
  const secrets = secretsOf(turn);
  // First, because a draft with a leak must not be quoted back to the model.
  const leaks = findLeaksIn(wording, secrets);
  if (leaks.length > 0) return leaks;

  const evidence = {
    today,
    locale,
    timeZone: host.conversation.timeZone,
    state: [state.runs[0]?.slots, plainFactsOf(say)],
    ledger: callsOf(turn.ledger).filter(({ computed }) => !computed),
  };
  const check = (text: string) => {
    const { violations, shadow } = checkOutput(text, evidence, { ...agent.guards, secrets, language });
    return {
      shadow,
      found: violations.map((violation) => ({
        violation,
        words: text.slice(violation.span.start, violation.span.end),
      })),
    };
  };

  const { found, shadow } = check(render(say, situation, wording).text);
  trace.shadow.push(...shadow);
  // What the template itself claims is the author's word, which `saydo test` checks. A draft may add nothing to it.
  const authors = found.length > 0 ? check(render(say, situation).text).found : [];
  const claims = found
    .filter(
      ({ violation, words }) =>
        violation.final ||
        !authors.some((own) => own.violation.code === violation.code && fold(own.words) === fold(words)),
    )
    .map(({ violation, words }) => ({ ...violation, span: spanOf(words, wording) }));
  return [...claims, ...checkRewording(translate(say.template), wording, { language, words: agent.guards.voiceWords })];
}

/** Claims are found in the filled text, and reported on the draft. Words that hold a fact stand for all of it. */
function spanOf(words: string, draft: string): Span {
  const start = draft.indexOf(words);
  return start === -1 ? { start: 0, end: draft.length } : { start, end: start + words.length };
}
