import { fail } from "../agent/failure.ts";
import type { Fence, FencedModel } from "../agent/fence.ts";
import { outcomeOf } from "../agent/ledger.ts";
import type { ModelStage } from "../agent/model-options.ts";
import type { Run } from "../agent/run.ts";
import type { SkillNeed } from "../agent/turn/needs.ts";
import { packOf } from "../agent/turn/situation.ts";
import type { Turn } from "../agent/turn/turn.ts";
import { scopeOf } from "../agent/turn/turn.ts";
import { checkOutput } from "../guards/index.ts";
import { secretsOf } from "../guards/output/secrets-of.ts";
import { classify } from "../models/classify.ts";
import { type Json, toJson } from "../values/json.ts";
import { isStorable, noteError, resultOf, unlimitedResultOf } from "./invoke.ts";
import { enter, read } from "./look-up.ts";

/** The ledger's `run` for a call that belongs to no flow. */
export const NO_RUN = { id: 0 };

/** A skill may read thousands of rows, and a stored row holds 2 MB. */
const MAX_RECORDED_CHARACTERS = 16_384;

function abridged(result: Json): Json {
  if (isStorable(result, MAX_RECORDED_CHARACTERS)) return result;
  return { omitted: Array.isArray(result) ? `${result.length} rows` : "a large result" };
}

function fencedModel(turn: Turn, stage: ModelStage): FencedModel | undefined {
  const { models } = turn;
  if (!models.modelFor(stage) || !models.modelFor("screen")) return undefined;

  async function screened<Answer>(said: string, asking: Promise<Answer>): Promise<Answer | undefined> {
    const [verdict, answer] = await Promise.all([classify(turn, said), asking]);
    if (verdict && verdict !== "ok") turn.trace.refusal = verdict;
    return verdict === "ok" ? answer : undefined;
  }
  return {
    fill: (request, said) => screened(said, models.fill(stage, request)),
    parse: (request, said) => screened(said, models.parse(stage, request)),
  };
}

export function fenceOf(turn: Turn, run: Pick<Run, "id"> = NO_RUN): Fence {
  const { agent, language, words, today, translate, locale, now } = turn.situation;
  const keyOf = (key: string) => ({ agent: agent.name, scope: scopeOf(turn), key });
  return {
    language,
    words,
    today,
    translate,
    small: fencedModel(turn, "extract"),
    strong: fencedModel(turn, "reason"),
    async read(tool, input) {
      const { status, result } = await read(turn, { tool, input }, unlimitedResultOf);
      enter(turn, run, { action: tool.name, input, status, result: abridged(result) });
      return status === "ok" ? result : undefined;
    },
    recipes: {
      // An outage costs a model call, and no more.
      find: (key) => turn.host.recipes.find(keyOf(key)).catch(() => undefined),
      keep: (key, recipe) => void turn.recipes.push({ ...keyOf(key), recipe: toJson(recipe), at: now }),
    },
    mayShow(text) {
      const evidence = { today, locale, timeZone: turn.host.conversation.timeZone, state: {}, ledger: [] };
      const options = { ...agent.guards, secrets: secretsOf(turn), language: packOf(agent, locale) };
      return checkOutput(text, evidence, options).violations.length === 0;
    },
  };
}

/** Runs a skill for a flow. Its result enters the ledger, and stays with the run. */
export async function useSkill(turn: Turn, run: Run, { call, pin }: SkillNeed): Promise<void> {
  const result = await call
    .run(fenceOf(turn, run))
    .then(resultOf)
    .catch((error: unknown) => {
      noteError(turn, call, error);
      return resultOf(fail("skill_failed"));
    });
  const { name: action, input, computed } = call;
  run.pinned = {
    ...run.pinned,
    [pin]: outcomeOf(enter(turn, run, { action, input, computed, ...result })),
  };
}
