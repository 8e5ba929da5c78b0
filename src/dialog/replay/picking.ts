import type { Candidate } from "../../agent/candidate.ts";
import { AgentError } from "../../agent/errors.ts";
import { PAGE_SIZE, page, yesOrNo } from "../../agent/options.ts";
import type { Part } from "../../agent/part.ts";
import type { Outcome, Picking, Run } from "../../agent/run.ts";
import type { Prompt } from "../../agent/say.ts";
import { toSay } from "../../agent/say.ts";
import type { PickManyOptions, PickOptions } from "../../agent/steps.ts";
import type { ChoiceNeed } from "../../agent/turn/needs.ts";
import type { Choice, Wish } from "../../agent/wish.ts";
import type { SayBuiltIn } from "../../agent/wording.ts";
import { isSame, toJson } from "../../values/json.ts";
import { markInferred } from "../change-run.ts";
import { quoting } from "../left-out.ts";
import { namesOtherReference } from "../runs.ts";
import type { Replay } from "./replay.ts";
import { Stop } from "./stop.ts";

export interface PickStep extends PickManyOptions, Omit<PickOptions, "preset"> {
  key: string;
  candidates: readonly Candidate[];
  prompt: Prompt;
  many: boolean;
}

/** The chosen candidates, as an array. */
export function pick(replay: Replay, step: PickStep): Outcome | Stop {
  const { run, situation } = replay;
  const {
    key,
    candidates,
    many,
    quantities: hasQuantities = false,
    isReplaced = false,
    suggests,
    replaces,
    topic,
  } = step;

  return replay.outcomeOf(`pick ${key}`, () => {
    if (candidates.length === 0) {
      return new Stop({ type: "giveUp", notice: situation.words("nothingToPick"), person: "offer" });
    }
    const byId = new Map(candidates.map((candidate) => [candidate.id, candidate]));
    if (byId.size < candidates.length) {
      throw new AgentError("invalid_step", `Two candidates of "${key}" have the same id: give each its own.`);
    }
    if (run.picks[key]?.ids?.some((id) => !byId.has(id))) {
      replay.say(situation.words("pickGone"), "notice");
      run.picks[key] = suggests ? { consulted: run.picks[key].consulted } : { isContested: true };
    }
    const picking = run.picks[key] ?? {};
    run.picks[key] = picking;

    const preset = [(suggests ? candidates[0]?.id : step.preset) ?? []].flat().filter((id) => byId.has(id));
    const unconsulted = run.wishes.filter((wish) => wish.id > (picking.consulted ?? 0) && bearsOn(wish, step, picking));
    if (unconsulted.length > 0) {
      const [prompt, earlier] = [toSay(step.prompt), replay.picked];
      const ids = unconsulted.map(({ id }) => id);
      const traits = { many, hasQuantities, isReplaced, preset, suggests, replaces, topic };
      return new Stop({ type: "choice", key, prompt, candidates, ...traits, unconsulted: ids, earlier });
    }

    const isFree = !picking.isContested && !isInDoubt(run);
    // With one candidate, "how many?" is the whole question.
    if (isFree && hasQuantities && candidates.length === 1 && preset.length === 0) picking.ids ??= [...byId.keys()];
    const ids = picking.ids ?? (isFree && preset.length > 0 ? preset : undefined);
    const whole = ids?.flatMap((id) => byId.get(id) ?? []).slice(0, many ? undefined : 1);
    if (!whole) return question(replay, step, picking);
    const chosen = hasQuantities ? withQuantities(replay, key, whole, preset) : whole;
    if (chosen instanceof Stop) return chosen;
    replay.notePick(key, chosen, candidates);
    return { value: toJson(chosen) };
  });
}

/** The chosen candidates with as many of each as the customer means. A preset one is taken whole unless they have said. */
function withQuantities(
  replay: Replay,
  key: string,
  chosen: Candidate[],
  preset: readonly string[],
): Candidate[] | Stop {
  const { run, situation } = replay;
  const { words } = situation;
  const ids = chosen.map(({ id }) => id);
  const taken: Candidate[] = [];
  for (const candidate of chosen) {
    const { id, name, quantity: count = 1 } = candidate;
    const said = run.picks[key]?.quantities?.[id];
    const quantity = said ?? (count === 1 || preset.includes(id) ? count : undefined);
    if (quantity !== undefined && Number.isInteger(quantity) && quantity >= 1 && quantity <= count) {
      taken.push({ ...candidate, quantity });
      continue;
    }
    if (said !== undefined && said > count) replay.say(words("tooLarge", { max: count }), "notice");
    const some = Array.from({ length: Math.min(count - 1, PAGE_SIZE - 1) }, (_, index) => index + 1);
    const options = [...some, count].map((quantity) => ({
      label: quantity === count ? words("allButton", { count }) : quantity,
      commands: [{ type: "pick" as const, key, ids, quantities: { [id]: quantity } }],
    }));
    run.picks[key] = { ...run.picks[key], ids };
    return replay.ask({ about: "pick", key, many: false, prompt: words("howManyOf", { name, count }), options });
  }
  return taken;
}

/** The customer named something that would not do, so they may not want what would be taken in its place. */
function isInDoubt(run: Run): boolean {
  const isMade = (key: string) => run.slots[key] !== undefined || run.picks[key]?.ids;
  return (run.rejected ?? []).some((key) => !isMade(key)) || namesOtherReference(run);
}

function bearsOn(wish: Wish, { key, candidates }: PickStep, { ids }: Picking): boolean {
  if ("text" in wish && (wish.isSpent || (wish.isUsed && candidates.length === 1))) return false;
  // A model's wish for one pick may still speak of those that are yet to be made.
  return (wish.key ?? key) === key || ("text" in wish && !ids);
}

/** Pins what the wishes made of a pick. Returns what the customer is to be told. */
export function applyChoice(run: Run, { key, suggests }: ChoiceNeed, choice: Choice, words: SayBuiltIn): Part[] {
  const { within, lacking, quantities, wishes, isInferred, isReopened } = choice;
  const ids = choice.ids ?? (suggests && !lacking && !isReopened ? within?.slice(0, 1) : undefined);
  const before = run.picks[key] ?? {};
  const isSilent = !ids && !within && !lacking;
  const after = ids ? { ids, shown: before.shown } : { within, isContested: true };
  run.wishes = wishes;
  run.picks[key] = {
    ...(isSilent ? before : after),
    quantities: quantities ?? before.quantities,
    consulted: run.wished,
  };
  if (isSilent || (ids && isSame(ids, before.ids))) return [];
  markInferred(run, key, isInferred);
  run.offset = 0;
  return lacking ? [quoting(lacking.length > 0 ? words("noMatch", { wanted: lacking }) : words("noneFits"))] : [];
}

function goBeyond(replay: Replay, candidates: readonly Candidate[], picking: Picking): void {
  const { direction, ids: seen = [] } = picking.beyond ?? {};
  const ids = candidates.map(({ id }) => id);
  const beyond =
    direction === "more"
      ? ids.slice(ids.findLastIndex((id) => seen.includes(id)) + 1)
      : ids.slice(0, Math.max(0, ids.indexOf(seen[0] ?? ""))).slice(-PAGE_SIZE);
  if (beyond.length === 0) replay.say(replay.situation.words("noMore"), "notice");
  picking.within = beyond.length > 0 ? beyond : seen;
  picking.beyond = undefined;
}

function question(replay: Replay, { key, candidates, prompt, many }: PickStep, picking: Picking): Stop {
  const { run, situation } = replay;
  if (picking.beyond) goBeyond(replay, candidates, picking);
  const within = new Set(picking.within);
  const narrowed = candidates.filter(({ id }) => within.has(id));
  const offered = narrowed.length > 0 ? narrowed : candidates;
  const [guess, rival] = narrowed;
  if (guess && !rival && !many && candidates.length > 1) {
    const choose = (ids: string[]) => [{ type: "pick" as const, key, ids }];
    const options = yesOrNo(situation.words, choose([guess.id]), choose([]));
    return replay.ask({ about: "pick", key, many, prompt: situation.words("thisOne", { name: guess.name }), options });
  }
  const all = offered.map(({ id, name, aliases, facts }) => ({
    label: name,
    aliases,
    facts,
    commands: [{ type: "pick" as const, key, ids: [id] }],
    answer: offered.length === 1 ? ("yes" as const) : undefined,
  }));
  const { options, hasMore } = page(all, run.offset, situation.words);
  picking.shown = options.flatMap(({ commands: [command] }) => (command?.type === "pick" ? command.ids : []));
  return replay.ask({ about: "pick", key, many, prompt: toSay(prompt), options, hasMore });
}
