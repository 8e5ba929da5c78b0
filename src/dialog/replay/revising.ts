import { AgentError } from "../../agent/errors.ts";
import type { Outcome } from "../../agent/run.ts";
import { type Prompt, toSay } from "../../agent/say.ts";
import { locate } from "../../agent/slots/paths.ts";
import { fingerprint } from "../../values/fingerprint.ts";
import { isSame, type Json, type JsonObject, toJson } from "../../values/json.ts";
import { dropOption } from "./consenting.ts";
import type { Replay } from "./replay.ts";
import { Stop } from "./stop.ts";

/** Fills the slots from a record. What the customer has asked for so far is then read again, against those values. */
function load({ run, slots, situation }: Replay, current: JsonObject): void {
  const { revises = [] } = situation.agent.flows.get(run.flow)?.flow ?? {};
  const unlisted = Object.keys(current).find((name) => !revises.includes(name));
  if (unlisted)
    throw new AgentError("invalid_step", `"${run.flow}" revises "${unlisted}": add it to the flow's revises.`);

  const base: Record<string, Json> = {};
  for (const [name, value] of Object.entries(current)) {
    if (value === undefined || value === null) continue;
    const list = slots[name]?.list;
    const entries = list && (value as JsonObject[]).map((entry, index) => ({ ...entry, id: `e${index + 1}` }));
    base[name] = entries ? list.withEntries(entries, undefined, "") : value;
  }
  // A value that `goTo` handed over stands, and one that was meant for another record does not.
  if (run.revision?.base) for (const name of revises) delete run.slots[name];
  run.slots = { ...base, ...run.slots };
  run.doubts = {};
  run.wishes = run.wishes.filter((wish) => "text" in wish && wish.isUsed);
  const said = run.revision?.said ?? [];
  run.revision = { said, unread: [...said], base, record: fingerprint(current) };
}

/** The names of the slots that differ from the record, or that the customer has asked to change. */
export function revise(replay: Replay, given: unknown, prompt: Prompt): Outcome | Stop {
  const { run, slots, situation } = replay;
  return replay.outcomeOf("revise", () => {
    const current = toJson(given) as JsonObject;
    if (run.revision?.record !== fingerprint(current)) load(replay, current);
    const { base = {}, unread = [], cleared = [] } = run.revision ?? {};
    const [said] = unread;
    if (said !== undefined) return new Stop({ type: "reread", said });

    const doubted = Object.keys(run.doubts).map((path) => locate(slots, run, path)?.name ?? path);
    const { revises = [] } = situation.agent.flows.get(run.flow)?.flow ?? {};
    const changed = revises.filter(
      (name) => [...cleared, ...doubted].includes(name) || !isSame(run.slots[name], base[name]),
    );
    if (changed.length > 0) return { value: changed };
    return replay.ask({ about: "change", prompt: toSay(prompt), options: [dropOption(situation.words)] });
  });
}
