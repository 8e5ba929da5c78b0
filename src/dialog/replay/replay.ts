import type { Candidate } from "../../agent/candidate.ts";
import type { LedgerEntry } from "../../agent/ledger.ts";
import type { Part, Source } from "../../agent/part.ts";
import type { Ask, Option } from "../../agent/question.ts";
import { isFigure } from "../../agent/render.ts";
import { fixedWrites, type Outcome, type Run, type Write } from "../../agent/run.ts";
import { type Fact, joined, plainFactsOf, type Say } from "../../agent/say.ts";
import { fieldOf } from "../../agent/slots/paths.ts";
import type { Slot, Slots } from "../../agent/slots/slot.ts";
import { labelOf } from "../../agent/slots/slot.ts";
import { sourceOf } from "../../agent/source-of.ts";
import type { State } from "../../agent/state.ts";
import type { Block } from "../../agent/surface.ts";
import type { Sources } from "../../agent/turn/needs.ts";
import type { Situation } from "../../agent/turn/situation.ts";
import type { Effects } from "../../agent/turn/turn.ts";
import { fingerprint } from "../../values/fingerprint.ts";
import type { Json } from "../../values/json.ts";
import { canonical, isSame, leavesOf } from "../../values/json.ts";
import { changeRun, markInferred } from "../change-run.ts";
import type { Inferred } from "./inferred.ts";
import { Stop } from "./stop.ts";

export interface ReplayInput {
  situation: Situation;
  state: State;
  run: Run;
  slots: Slots;
  /** This turn's entries. */
  ledger: readonly LedgerEntry[];
  effects: Effects;
}

const withoutFlows = (key: string, value: unknown) => (key === "goTo" ? undefined : value);

/** One pass of a flow from the top: what its steps have returned so far, and which writes it has met. */
export class Replay implements ReplayInput {
  readonly situation: Situation;
  readonly state: State;
  readonly run: Run;
  readonly slots: Slots;
  readonly ledger: readonly LedgerEntry[];
  readonly effects: Effects;
  /** Buttons that take back what the customer has given on the way here. */
  readonly changeable: Option[] = [];
  readonly inferred: Inferred[] = [];
  readonly picked: Candidate[] = [];
  /** Notes for the next summary. Its consent is tied to them. */
  readonly caveats: Say[] = [];
  /** The last write met, if the flow has told nothing since. */
  untoldWrite: Write | undefined;
  readonly #fixed: Record<string, Outcome>;
  readonly #trail = new Map<string, Outcome>();
  readonly #counts = new Map<string, number>();
  readonly #reached = new Set<Write>();
  readonly #lasting: Record<string, Outcome>;
  readonly #pins: Record<string, Outcome> = {};

  constructor({ situation, state, run, slots, ledger, effects }: ReplayInput) {
    this.situation = situation;
    this.state = state;
    this.run = run;
    this.slots = slots;
    this.ledger = ledger;
    this.effects = effects;
    const pastOf = (writes: Write[]) => Object.fromEntries(writes.flatMap(({ past }) => Object.entries(past)));
    this.#lasting = pastOf(fixedWrites(run));
    // A failure fixes nothing for later turns. In its own, the flow must get to it to say what happened.
    const ofThisTurn = run.writes.filter((write) => ledger.some(({ call }) => call === write.call));
    this.#fixed = { ...pastOf(ofThisTurn), ...this.#lasting };
  }

  /** How often this name has come up before in this pass. */
  occurrence(name: string): number {
    const count = this.#counts.get(name) ?? 0;
    this.#counts.set(name, count + 1);
    return count;
  }

  /** A step's outcome: from the fixed past, unchecked, or else from `resolve`. */
  outcomeOf(name: string, resolve: (step: string) => Outcome | Stop): Outcome | Stop {
    const step = `${name} #${this.occurrence(name)}`;
    const outcome = this.#fixed[step] ?? resolve(step);
    if (!(outcome instanceof Stop)) this.#trail.set(step, outcome);
    return outcome;
  }

  noteValue(path: string, slot: Slot, value: Json): void {
    const { run, slots, situation } = this;
    if (slot.isInternal) return;
    const isYesOrNo = typeof value === "boolean";
    const label = isYesOrNo
      ? joined([slot.description ?? fieldOf(path), situation.words(value ? "yesButton" : "noButton")], ": ")
      : labelOf(slot, value);
    if (!isYesOrNo && slot.format) this.changeable.push({ label, commands: [{ type: "clear", slot: path }] });
    if (!run.inferred?.includes(path)) return;
    // "The same" are not the customer's words for it.
    const isRepeated = this.state.finished?.some(({ slots }) => isSame(slots[path], value));
    const isVerbatim = Boolean(slot.isVerbatim) && !isRepeated;
    const question = () => {
      // One that a write has fixed cannot be asked again, and its summary has shown it.
      markInferred(run, path, false);
      changeRun(run, slots, { type: "clear", slot: path });
      changeRun(run, slots, { type: "doubt", slot: path, values: [value] });
    };
    this.inferred.push({ label, values: leavesOf(value), isVerbatim, isIndirect: !slot.isVerbatim, question });
  }

  notePick(key: string, chosen: readonly Candidate[], candidates: readonly Candidate[]): void {
    const { run } = this;
    const label = chosen.map(({ name }) => name);
    run.picks[key] = { ...run.picks[key], label };
    this.picked.push(...chosen);
    this.changeable.push({ label, commands: [{ type: "pick", key, ids: [] }] });
    if (!run.inferred?.includes(key)) return;
    const question = () => {
      run.picks[key] = { within: chosen.map(({ id }) => id), isContested: true, consulted: run.wished };
    };
    const rivals = candidates.filter((one) => !chosen.includes(one)).map(({ name }) => name);
    for (const one of chosen) {
      // A flow may pass on any field that is this candidate's alone, in place of its id.
      const common = new Set(candidates.filter((other) => other !== one).flatMap(leavesOf));
      const values = [one.id, ...leavesOf(one).filter((leaf) => !common.has(leaf))];
      const pick = { id: one.id, rivals };
      this.inferred.push({ label: one.name, values, pick, isVerbatim: false, isIndirect: false, question });
    }
  }

  hasPassed(step: string): boolean {
    return this.#trail.has(step);
  }

  pinned(pin: string): Outcome | undefined {
    const outcome = this.run.pinned?.[pin];
    if (outcome) this.#pins[pin] = outcome;
    return outcome;
  }

  /** Otherwise a run would grow with every change of mind. */
  dropUnusedPins(): void {
    if (this.run.pinned) this.run.pinned = this.#pins;
  }

  /** What a new write would fix. */
  get past(): Record<string, Outcome> {
    return Object.fromEntries([...this.#trail].filter(([step]) => !this.#lasting[step]));
  }

  reach(write: Write): void {
    this.#reached.add(write);
    this.untoldWrite = write;
    if (write.outcome) this.#trail.set(`write ${write.action} #${write.occurrence}`, write.outcome);
  }

  get unreachedWrite(): Write | undefined {
    return fixedWrites(this.run).find((write) => !this.#reached.has(write));
  }

  get hasWritten(): boolean {
    return this.#reached.size > 0;
  }

  sourcesFor(facts: Fact): Sources {
    const outcomes = [...this.#trail.values()];
    const figures = plainFactsOf(facts).filter(isFigure);
    return Object.fromEntries(
      figures.map((figure): [string, Source] => [canonical(figure), sourceOf(figure, outcomes)]),
    );
  }

  /** Whatever a flow says after a write is that write's outcome. */
  say(say: Say, role: Part["role"] = this.hasWritten ? "outcome" : "wording", surface?: Part["surface"]): void {
    this.effects.parts.push({
      say,
      role,
      sources: this.sourcesFor(say),
      surface,
    });
  }

  /** Says something once, and again only if its facts change. */
  tell(say: Say, blocks?: readonly Block[]): void {
    const key = `${say.template} #${this.occurrence(`tell ${say.template}`)}`;
    const facts = blocks ? fingerprint([say.facts, JSON.stringify(blocks, withoutFlows)]) : canonical(say.facts);
    if (this.run.told[key] !== facts && !this.unreachedWrite) {
      // A flow that edits after it has shown is replayed, and only its newest surface holds.
      const { parts } = this.effects;
      const outdated = parts.findIndex(({ surface }) => surface?.run === this.run.id && surface.key === key);
      if (outdated >= 0) parts.splice(outdated, 1);
      this.say(say, undefined, blocks && { run: this.run.id, key, blocks });
    }
    this.run.told[key] = facts;
    this.untoldWrite = undefined;
  }

  /** Tells why the next question is asked. */
  leadIn(say: Say): void {
    const { parts } = this.effects;
    const before = parts.length;
    this.tell(say);
    for (const part of parts.slice(before)) part.isLeadIn = true;
  }

  /** The run cannot go on for now. Its yes lapses, or whatever the customer said next would set the write off. */
  stall(notice: Say): Stop {
    this.run.grants = [];
    this.say(notice, "notice");
    return new Stop({ type: "wait" });
  }

  ask(ask: Ask): Stop {
    const sources = this.sourcesFor([ask.prompt, ...ask.options.map(({ label }) => label)]);
    return new Stop({ type: "ask", ask: { ...ask, run: this.run.id }, sources });
  }
}
