import type { Evidence } from "../../agent/guard-options.ts";
import { render } from "../../agent/render.ts";
import type { Passage } from "../../agent/skill.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import type { Violation } from "../../agent/violation.ts";
import { checkOutput } from "../../guards/output/check-output.ts";
import { judgeRequest, violationsOfVerdict } from "../../guards/output/judge.ts";
import { secretsOf } from "../../guards/output/secrets-of.ts";
import { languageOf } from "../../languages/index.ts";
import { formatDay } from "../../values/format.ts";
import type { Draft } from "./draft.ts";
import { OWN_INSTRUCTIONS } from "./prompt.ts";
import type { Records } from "./records.ts";

const violationOf = (code: string, message: string, { length }: string): Violation => ({
  code,
  message,
  span: { start: 0, end: length },
});

/** A link could have been planted in a record or a page, so only those that the author allows may be shown. */
export function unallowedLinks(text: string, { situation }: Turn): Violation[] {
  const { agent, today, language } = situation;
  const { violations } = checkOutput(text, { today, locale: language.code }, { allow: agent.guards.allow, language });
  return violations
    .filter(({ code }) => code === "unbacked_link")
    .map((violation) => ({ ...violation, message: "Write no link." }));
}

/** The rules, and then the judge on what passes them. */
export async function checkDraft(
  turn: Turn,
  draft: Draft,
  records: Records,
  cited: readonly Passage[],
  question: string,
): Promise<Violation[]> {
  const { situation, host, state, trace, models } = turn;
  const { agent, today, language } = situation;
  const { text } = render(draft.say, situation);
  const evidence: Evidence = {
    today,
    locale: languageOf(situation.locale) ? situation.locale : language.code,
    timeZone: host.conversation.timeZone,
    state: [state.runs[0]?.slots, question],
    ledger: [...records.calls, { action: "calculate", writes: false, ok: true, result: draft.computed }],
    passages: cited.map(({ text }) => text),
  };
  const { violations, shadow } = checkOutput(text, evidence, {
    ...agent.guards,
    language,
    secrets: [...secretsOf(turn), ...OWN_INSTRUCTIONS],
  });
  trace.shadow.push(...shadow);
  const broken = [
    ...draft.problems.map((problem) => violationOf("bad_reference", problem, text)),
    ...violations,
    ...unallowedLinks(text, turn),
  ];
  if (broken.length > 0) return broken;

  const worked = draft.workings
    .map((line) => `\nThe draft's writer asked for this sum, and code worked it out: ${line}`)
    .join("");
  const request = judgeRequest(
    text,
    { question, records: `Today is ${formatDay(today, "en-US")}.\n${records.text}${worked}` },
    { voice: agent.voice },
  );
  return violationsOfVerdict(await models.fill("judge", request), text);
}
