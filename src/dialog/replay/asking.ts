import type { Command } from "../../agent/commands.ts";
import { AgentError } from "../../agent/errors.ts";
import { page, yesOrNo } from "../../agent/options.ts";
import type { Option } from "../../agent/question.ts";
import type { Outcome } from "../../agent/run.ts";
import type { Fact, Prompt } from "../../agent/say.ts";
import { fill, toSay } from "../../agent/say.ts";
import { objectionTo } from "../../agent/slots/objection.ts";
import type { ListSlot } from "../../agent/slots/paths.ts";
import { entriesIn, fieldOf, listsIn, locate, pathOf, slotAt, valueAt } from "../../agent/slots/paths.ts";
import type { Slot } from "../../agent/slots/slot.ts";
import { labelOf } from "../../agent/slots/slot.ts";
import type { Json } from "../../values/json.ts";
import { discard, markInferred } from "../change-run.ts";
import { put } from "../lists.ts";
import type { Replay } from "./replay.ts";
import { Stop } from "./stop.ts";

const set = (slot: string, value: Json): Command[] => [{ type: "set", slot, value }];

/** The values of a choice that one step offers. */
type Among = readonly string[] | undefined;

function slotNamed({ slots, run, situation }: Replay, path: string, among?: Among): Slot {
  const slot = slotAt(slots, path);
  if (!slot)
    throw new AgentError("invalid_step", `"${run.flow}" has no slot "${fieldOf(path)}": add it to the flow's slots.`);
  if (!among) return slot;
  const options = slot.options?.filter(({ id }) => among.includes(id));
  if (!options?.length)
    throw new AgentError(
      "invalid_step",
      `"${run.flow}" offers nothing for "${fieldOf(path)}": among takes values of a choice.`,
    );
  const limit = (value: Json) =>
    options.some(({ id }) => id === value) ? undefined : situation.words("notOffered", { value: labelOf(slot, value) });
  return { ...slot, options, limit };
}

/** Turning down the only idea of what an entry is about takes the entry away. */
function dismissalOf({ run, slots }: Replay, path: string): Command {
  const { entry, key } = locate(slots, run, path) ?? {};
  return entry && key === fieldOf(path) && entry[key] === undefined
    ? { type: "remove", entry: entry.id }
    : { type: "doubt", slot: path, values: [] };
}

/** The last words that all of these names have: "Standing Desk". */
function sharedEnding(names: readonly Fact[]): string {
  const [first = [], ...others] = names.map((name) => (typeof name === "string" ? name.split(" ").reverse() : []));
  const differs = first.findIndex((word, at) => others.some((other) => other[at] !== word));
  return first.slice(0, Math.max(0, differs)).reverse().join(" ");
}

/** Takes the one reading that the slot allows, or asks which was meant. */
function settleDoubt(replay: Replay, path: string, slot: Slot): Stop | undefined {
  const { run, slots, situation } = replay;
  const { words } = situation;
  const readings = run.doubts[path]?.filter(slot.holds) ?? [];
  const allowed = readings.filter((value) => !objectionTo(value, slot, situation));
  const [first] = [...allowed, ...readings];
  const topic = { about: "slots" as const, slots: [path] };

  if (allowed.length > 1) {
    const options = allowed.map((value) => ({ label: labelOf(slot, value), commands: set(path, value) }));
    // In a numbered list, "2" could mean the second.
    if (slot.kind === "number")
      return replay.ask({ ...topic, prompt: words("whichNumber", { numbers: allowed as number[] }), options });
    const place = locate(slots, run, path);
    // Among several entries, "Which one?" would not say of what.
    const kind = place && entriesIn(run, place).length > 1 ? sharedEnding(options.map(({ label }) => label)) : "";
    const prompt = kind ? words("whichOfKind", { kind }) : words(slot.kind === "date" ? "whichDay" : "whichOne");
    return replay.ask({ ...topic, prompt, ...page(options, run.offset, words) });
  }
  if (first !== undefined && allowed.length === readings.length) {
    const options = yesOrNo(words, set(path, first), [dismissalOf(replay, path)]);
    const name = typeof first === "boolean" ? words(first ? "yesButton" : "noButton") : labelOf(slot, first);
    return replay.ask({ ...topic, prompt: words("thisOne", { name }), options });
  }
  delete run.doubts[path];
  if (first !== undefined) put(run, slots, path, first);
  return undefined;
}

/** Checks every entry: first what each is about, and then the rest. Without a prompt, one that lacks the first is passed over. */
function entriesOf(replay: Replay, holder: ListSlot, prompt: Prompt | undefined): Json | undefined | Stop {
  const { run, situation } = replay;
  const { name, key, list } = holder;
  for (const field of Object.keys(list.fields)) {
    for (const entry of entriesIn(run, holder)) {
      const value = valueIn(replay, pathOf(entry, field));
      if (value instanceof Stop) return value;
      if (value !== undefined || field !== key || prompt === undefined || entriesIn(run, holder).length === 1) continue;
      const skip: Option = {
        label: situation.words("skipButton"),
        answer: "no",
        commands: [{ type: "remove", entry: entry.id }],
      };
      return replay.ask({ about: "slots", slots: [name], prompt: toSay(prompt), options: [skip] });
    }
  }
  const entries = entriesIn(run, holder).filter((entry) => entry[key] !== undefined);
  return entries.length > 0 ? list.withEntries(entries, run.slots[name], "") : undefined;
}

/** A slot's value. It is checked on every replay, because limits and the day change. */
function valueIn(replay: Replay, path: string, prompt?: Prompt, among?: Among): Json | undefined | Stop {
  const { run, slots, situation } = replay;
  const slot = slotNamed(replay, path, among);
  const holder = slot.list && listsIn(slots).find(({ name }) => name === path);
  const stop = settleDoubt(replay, path, slot);
  if (stop) return stop;

  const stored = valueAt(slots, run, path);
  const value = holder && stored ? entriesOf(replay, holder, prompt) : stored;
  if (value === undefined || value instanceof Stop || (value === null && slot.optional)) return value;
  const objection = slot.holds(value) ? objectionTo(value, slot, situation) : null;
  if (objection !== undefined) {
    if (objection) replay.say(objection, "notice");
    discard(run, slots, path);
    return valueIn(replay, path, undefined, among);
  }
  if (slot.remember) {
    replay.state.remembered[fieldOf(path)] = value;
    markInferred(replay.state, fieldOf(path), run.inferred?.includes(path));
  }
  if (!holder) replay.noteValue(path, slot, value);
  return value;
}

export function question(replay: Replay, paths: readonly string[], prompt: Prompt, among?: Among): Stop {
  const { words } = replay.situation;
  const slots = paths.map((path) => [path, slotNamed(replay, path, among)] as const);
  const choices = slots.flatMap(([path, { options = [] }]) =>
    options.map(({ id, name }) => ({ label: fill(name, {}), commands: set(path, id) })),
  );
  const { options, hasMore } = page(choices, replay.run.offset, words);

  const [yesNo] = slots.find(([, { kind }]) => kind === "yesNo") ?? [];
  if (yesNo) options.push(...yesOrNo(words, set(yesNo, true), set(yesNo, false)));
  const [skippable] = slots.find(([, { optional }]) => optional) ?? [];
  if (skippable) options.push({ label: words("skipButton"), answer: "no", commands: set(skippable, null) });
  // "None" answers "How many?".
  const [count] = slots.find(([, { countsItem }]) => countsItem) ?? [];
  const place = count && !skippable ? locate(replay.slots, replay.run, count) : undefined;
  const entry = place && entriesIn(replay.run, place).length > 1 && place.entry;
  if (entry)
    options.push({ label: words("removeButton"), answer: "no", commands: [{ type: "remove", entry: entry.id }] });

  return replay.ask({ about: "slots", slots: [...paths], prompt: toSay(prompt), options, hasMore });
}

/** The first of these paths that has a value, as `{ slot, value }`. With no prompt, that may be none. */
export function answer(replay: Replay, paths: readonly string[], prompt?: Prompt, among?: Among): Outcome | Stop {
  return replay.outcomeOf(`slot ${paths.join(" ")}`, () => {
    for (const slot of paths) {
      const value = valueIn(replay, slot, prompt, among);
      if (value instanceof Stop) return value;
      if (value !== undefined) return { value: { slot, value }, from: { source: "customer" } };
    }
    return prompt === undefined ? { value: {} } : question(replay, paths, prompt, among);
  });
}
