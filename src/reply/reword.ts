import type { Part } from "../agent/part.ts";
import { type Fact, isList, isSay, type Say } from "../agent/say.ts";
import type { Phrase, PhraseKey } from "../agent/turn/phrasebook.ts";
import { packOf, speaks, translationOf } from "../agent/turn/situation.ts";
import type { Turn } from "../agent/turn/turn.ts";
import type { Violation } from "../guards/index.ts";
import { isDay, isDayAndTime, isTime } from "../values/calendar.ts";
import { isMoney } from "../values/money.ts";
import { guardWording } from "./guard-wording.ts";
import { composePrompt, JUDGE_VERDICTS, judgePrompt, type Rewording } from "./prompts.ts";

const DRAFTS = 2;

export interface Worded {
  /** Undefined means the author's template. */
  wording?: string;
  /** What the phrasebook should learn. */
  phrase?: Phrase;
}

function kindOf(fact: Fact): string {
  if (isMoney(fact)) return "money";
  if (isDay(fact) || isTime(fact) || isDayAndTime(fact)) return "when";
  return isSay(fact) || isList(fact) ? "string" : typeof fact;
}

/** With two facts of one kind, a draft could swap them and still pass every check. */
function couldBeSwapped({ facts }: Say): boolean {
  const kinds = Object.values(facts).map(kindOf);
  return new Set(kinds).size < kinds.length;
}

/** A part in the agent's voice: from the phrasebook, or else from a model and past the guard. */
export async function reword(turn: Turn, { say, role, isGenerated }: Part): Promise<Worded> {
  const { agent, customerLocale: locale } = turn.situation;
  const model = turn.models.modelFor("compose");
  const canBeChecked = speaks(agent, locale) && packOf(agent, locale) && turn.models.modelFor("judge");
  if (!model || !canBeChecked || role !== "wording" || isGenerated || couldBeSwapped(say)) return {};
  // What has no translation gets one in the agent's voice.
  const template = translationOf(agent, locale, say.template);
  if (template === undefined) return {};

  const key = { agent: agent.name, version: `${agent.version} ${agent.voice}`, model: model.modelId, locale, template };
  // Without the phrasebook every turn would pay for a model, so an outage means templates.
  const known = await turn.host.phrasebook.find(key).catch(() => ({ wording: null }));
  if (!known) return draft(turn, say, key);
  const { wording } = known;
  return wording !== null && wording !== template && guardWording(turn, say, wording).length === 0 ? { wording } : {};
}

async function draft(turn: Turn, say: Say, key: PhraseKey): Promise<Worded> {
  const { agent } = turn.situation;
  const { template, locale } = key;
  const plan: Rewording = { template, locale };

  for (let attempt = 0; attempt < DRAFTS; attempt++) {
    const maxOutputTokens = 30 + Math.ceil(template.length / 2);
    const answer = await turn.models.fill("compose", {
      prompt: composePrompt(agent, plan),
      form: { text: "text" },
      maxOutputTokens,
    });
    const wording = answer?.text.trim();
    // A model that fails has said nothing about the line, so nothing is learnt.
    if (!wording) return {};
    if (wording === template) return { phrase: { ...key, wording } };

    const broken = guardWording(turn, say, wording);
    const violations = broken.length > 0 ? broken : await judge(turn, plan, wording);
    if (violations.length === 0) return { wording, phrase: { ...key, wording } };

    turn.trace.rejected.push({ template, draft: wording, violations });
    // An outage is no fault of the draft, so nothing is learnt from it.
    if (violations.some(({ code }) => code === "judge_failed")) return {};
    if (violations.some(({ final }) => final)) break;
    plan.refused = {
      draft: wording,
      reason: violations
        .slice(0, 2)
        .map(({ message }) => message)
        .join(" "),
    };
  }
  return { phrase: { ...key, wording: null } };
}

/** What rules cannot see. A judge that fails or answers nonsense counts as a refusal. */
async function judge(turn: Turn, plan: Rewording, wording: string): Promise<Violation[]> {
  const prompt = judgePrompt(turn.situation.agent, plan, wording);
  const answer = await turn.models.fill("judge", { prompt, form: { verdict: JUDGE_VERDICTS }, maxOutputTokens: 24 });
  if (answer?.verdict === "ok") return [];
  const span = { start: 0, end: wording.length };
  if (!answer) return [{ code: "judge_failed", span, message: "The judge gave no verdict." }];
  return [
    {
      code: `judged_${answer.verdict}`,
      span,
      message: `Keep the ${answer.verdict === "promise" ? "meaning, and promise nothing" : answer.verdict} of the line.`,
    },
  ];
}
