import type { Hint } from "../../agent/commands.ts";
import { AgentError } from "../../agent/errors.ts";
import { type Prompt, toSay } from "../../agent/say.ts";
import type { Outcome, Picking } from "../../agent/state.ts";
import type { Candidate } from "../../agent/steps.ts";
import { toJson } from "../../values/json.ts";
import { facetsOf, matchLabels } from "../understand/match-labels.ts";
import { PAGE_SIZE, page } from "./options.ts";
import type { Replay } from "./replay.ts";
import { Stop } from "./stop.ts";

export interface PickStep {
  key: string;
  candidates: readonly Candidate[];
  prompt: Prompt;
  many: boolean;
}

/** The chosen candidates, as an array. */
export function pick(replay: Replay, step: PickStep): Outcome | Stop {
  const { run, situation } = replay;
  const { key, candidates, many } = step;

  return replay.outcomeOf(`pick ${key}`, () => {
    if (candidates.length === 0) {
      return new Stop({ type: "giveUp", notice: situation.words("nothingToPick"), person: "offer" });
    }
    const byId = new Map(candidates.map((candidate) => [candidate.id, candidate]));
    if (byId.size < candidates.length) {
      throw new AgentError("invalid_step", `Two candidates of "${key}" have the same id: give each its own.`);
    }

    let picking = run.picks[key] ?? {};
    if (picking.ids?.some((id) => !byId.has(id))) {
      replay.say(situation.words("pickGone"), "notice");
      picking = {};
    }
    for (const hint of run.hints) picking = followHint(replay, step, picking, hint);
    run.hints = run.hints.filter((hint) => hint.key !== key && hint.words.length + hint.values.length > 0);
    run.picks[key] = picking;

    const chosen = picking.ids?.flatMap((id) => byId.get(id) ?? []);
    if (!chosen) return question(replay, step, picking);
    replay.changeable.push({ label: chosen.map(({ name }) => name), commands: [{ type: "pick", key, ids: [] }] });
    return { value: toJson(many ? chosen : chosen.slice(0, 1)) };
  });
}

/** Makes or narrows a choice by what the customer said, and uses up that part of the hint. */
function followHint(replay: Replay, { key, candidates, many }: PickStep, picking: Picking, hint: Hint): Picking {
  if ((hint.key ?? key) !== key || (many && hint.isReplacement) || (picking.ids && (many || !hint.revises)))
    return picking;

  const match = matchLabels(candidates, hint, replay.situation);
  if (!match) return picking;
  const idsAt = (indexes: number[]) => indexes.flatMap((index) => candidates[index]?.id ?? []);
  const best = idsAt(match.best);
  if (picking.ids?.every((id) => best.includes(id))) return picking;

  // "Can I bring 3 people?" does not move a visit to 3 o'clock.
  if (picking.ids && match.unused.words.length > (hint.values.length > 0 ? 2 : 0)) return picking;

  // What only an alias matched, such as an order by one of its items, may name the next pick too.
  Object.assign(hint, match.unused, { words: [...match.unused.words, ...match.aliased] });
  replay.run.offset = 0;
  if (best.length === 0) {
    replay.say(replay.situation.words("noMatch", { wanted: match.wanted }), "notice");
    return picking.ids ? { shown: picking.shown } : picking;
  }
  if (many && match.each) return { ids: idsAt(match.each) };

  const among = (ids: string[] = []) => best.filter((id) => ids.includes(id));
  const narrowed = among(picking.within).length > 0 ? among(picking.within) : best;
  // "The 2 pm one" means the one on screen. A day alone asks for all of that day.
  const onScreen = match.namesOnlyDay ? [] : among(picking.shown);
  // "3:30 instead" keeps the day that was picked.
  const dayOf = (id = "") => facetsOf(candidates.find((candidate) => candidate.id === id)?.name ?? "").date?.[0];
  const day = match.namesOnlyDay ? undefined : dayOf(picking.ids?.[0]);
  const onSameDay = day ? best.filter((id) => dayOf(id) === day) : [];
  const ids = [narrowed, onSameDay, onScreen].find(({ length }) => length === 1);
  return ids ? { ids, shown: picking.shown } : { within: narrowed };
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
  const all = offered.map(({ id, name, aliases }) => ({
    label: name,
    aliases,
    commands: [{ type: "pick" as const, key, ids: [id] }],
    answer: offered.length === 1 ? ("yes" as const) : undefined,
  }));
  const { options, hasMore } = page(all, run.offset, situation.words);
  picking.shown = options.flatMap(({ commands: [command] }) => (command?.type === "pick" ? command.ids : []));
  return replay.ask({ about: "pick", key, many, prompt: toSay(prompt), options, hasMore });
}
