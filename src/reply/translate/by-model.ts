import type { Phrase } from "../../agent/turn/phrasebook.ts";
import { packOf } from "../../agent/turn/situation.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { checkTranslation, type Violation } from "../../guards/index.ts";
import { secretsOf } from "../../guards/output/secrets-of.ts";
import { english } from "../../languages/index.ts";
import { writtenLanguageOf } from "../../values/locale.ts";
import { judgeTranslationsPrompt, type Line, TRANSLATION_VERDICTS, translatePrompt } from "./prompts.ts";

const DRAFTS = 2;

/** By template. Null where the guard has refused the drafts, or an operator has banned them. */
export type Translations = Map<string, string | null>;

export interface Wanted {
  templates: readonly string[];
  /** Those of them that a model wrote for this customer. */
  generated: ReadonlySet<string>;
  /** Those whose translations cannot stand beside the others. */
  clashes(translations: Translations): readonly string[];
}

type Draft = Line & { draft: string; violations: Violation[] };

const formOf = <Field>(lines: readonly Line[], field: Field) => Object.fromEntries(lines.map(({ id }) => [id, field]));

const whole = (draft: string, code: string, message: string): Violation => ({
  code,
  span: { start: 0, end: draft.length },
  message,
});

function guardWording(turn: Turn, template: string, translation: string): Violation[] {
  const { agent, customerLocale } = turn.situation;
  const from = packOf(agent, agent.locale) ?? english;
  const into = packOf(agent, customerLocale) ?? from;
  return checkTranslation(template, translation, { ...agent.guards, secrets: secretsOf(turn), from, into });
}

/** One call translates the lines and one judges them. A line on which either gives no answer is left out. */
async function draftAll(turn: Turn, lines: readonly Line[], wanted: Wanted, known: Translations): Promise<Draft[]> {
  const { models, situation } = turn;
  const language = writtenLanguageOf(situation.customerLocale);
  const answer = await models.fill("compose", {
    prompt: translatePrompt(situation.agent, language, lines),
    form: formOf(lines, "text" as const),
    // Some scripts take a token for each letter.
    maxOutputTokens: lines.reduce((sum, { template }) => sum + 16 + template.length, 32),
  });
  if (!answer) return [];

  const written = lines
    .map((line) => ({ ...line, draft: answer[line.id]?.trim().toWellFormed() ?? "" }))
    .filter(({ draft }) => draft !== "");
  const clashing = wanted.clashes(new Map([...known, ...written.map((line) => [line.template, line.draft] as const)]));
  const drafts = written.map((line): Draft => {
    const violations = guardWording(turn, line.template, line.draft);
    if (clashing.includes(line.template))
      violations.push(whole(line.draft, "ambiguous_answer", "A yes must differ from a no and from the other buttons."));
    return { ...line, violations };
  });

  const passed = drafts.filter(({ violations }) => violations.length === 0);
  if (passed.length === 0) return drafts;
  const verdicts = await models.fill("judge", {
    prompt: judgeTranslationsPrompt(language, passed),
    form: formOf(passed, TRANSLATION_VERDICTS),
    maxOutputTokens: 16 + 12 * passed.length,
  });
  if (!verdicts) return drafts.filter((draft) => !passed.includes(draft));
  for (const { id, draft, violations } of passed) {
    const verdict = verdicts[id];
    if (verdict !== "ok") violations.push(whole(draft, `judged_${verdict}`, `A reviewer found fault: ${verdict}.`));
  }
  return drafts;
}

/** What passes, and null for what is refused twice. An outage is no fault of a draft, so it settles nothing. */
async function translateAnew(turn: Turn, templates: readonly string[], wanted: Wanted, known: Translations) {
  const made: Translations = new Map();
  let lines: Line[] = templates.map((template, index) => ({ id: `line${index + 1}`, template }));
  for (let attempt = 1; lines.length > 0; attempt++) {
    const drafts = await draftAll(turn, lines, wanted, new Map([...known, ...made]));
    lines = [];
    for (const { id, template, draft, violations } of drafts) {
      if (violations.length === 0) {
        made.set(template, draft);
        continue;
      }
      turn.trace.rejected.push({ template, draft, violations });
      if (attempt === DRAFTS || violations.some(({ final }) => final)) made.set(template, null);
      else lines.push({ id, template, refused: `${JSON.stringify(draft)} ${violations[0]?.message}` });
    }
  }
  return made;
}

/** Templates in the customer's language: from the phrasebook, or else from a model and past the guard. */
export async function translateByModel(turn: Turn, wanted: Wanted) {
  const { agent, customerLocale } = turn.situation;
  const key = {
    agent: agent.name,
    version: `${agent.version} ${agent.voice}`,
    model: turn.models.modelFor("compose")?.modelId ?? "",
    locale: writtenLanguageOf(customerLocale),
  };
  const known: Translations = new Map();
  const shared = wanted.templates.filter((template) => !wanted.generated.has(template));
  await Promise.all(
    shared.map(async (template) => {
      // Without the phrasebook a ban would not hold, so an outage means the agent's own language.
      const phrase = await turn.host.phrasebook.find({ ...key, template }).catch(() => ({ wording: null }));
      const wording = phrase?.wording;
      if (phrase) known.set(template, wording && guardWording(turn, template, wording).length === 0 ? wording : null);
    }),
  );

  const missing = wanted.templates.filter((template) => !known.has(template));
  const made = await translateAnew(turn, missing, wanted, known);
  const translations = new Map([...known, ...made]);
  for (const template of wanted.clashes(translations)) translations.delete(template);
  // Prose that a customer has had a hand in could steer the lines beside it, so none of those is shared either.
  const isPrivate = missing.some((template) => wanted.generated.has(template));
  const phrases = isPrivate ? [] : [...made].map(([template, wording]): Phrase => ({ ...key, template, wording }));
  return { translations, phrases, isRefused: [...made.values()].includes(null) };
}
