import type { Recipe } from "../../agent/fence.ts";
import type { LedgerEntry } from "../../agent/ledger.ts";
import type { Part } from "../../agent/part.ts";
import { copyState, type State } from "../../agent/state.ts";
import type { Commit, HandoffCause, TurnEvent, TurnHost } from "../../agent/turn/host.ts";
import { canTranslate, type SafetyVerdict, type TurnModels } from "../../agent/turn/models.ts";
import { type Situation, situationOf, speaks } from "../../agent/turn/situation.ts";
import { newTrace, type Stage, type Trace } from "../../agent/turn/trace.ts";
import type { Effects, Turn } from "../../agent/turn/turn.ts";
import type { MemoryEntry } from "../../protocol/memory.ts";
import { noteFollowUp } from "./people.ts";

export class WorkingTurn implements Turn {
  readonly host: TurnHost;
  readonly models: TurnModels;
  readonly trace: Trace;
  readonly ledger: LedgerEntry[] = [];
  readonly learnt: MemoryEntry[] = [];
  readonly recipes: Recipe[] = [];
  readonly ended = new Set<number>();
  /** The state that it began with. */
  readonly before: State;

  readonly verdicts = new Map<string, Promise<SafetyVerdict | undefined>>();
  state: State;
  parts: Part[];
  handoff: HandoffCause | undefined;
  offerPerson = false;
  #entriesSaved = 0;
  readonly #moment: Pick<Situation, "now" | "takeovers">;
  readonly #situations = new Map<string, Situation>();

  constructor(host: TurnHost, event: TurnEvent) {
    this.host = host;
    this.#moment = { now: host.now(), takeovers: host.control().takeovers };
    this.models = host.openModels();
    this.trace = newTrace(event.type, event.type === "message" ? event.seq : undefined, this.models.calls);
    this.before = host.state();
    this.state = copyState(this.before);
    this.parts = [...this.state.unsent];
  }

  get situation(): Situation {
    const { agent, conversation } = this.host;
    const wanted = this.state.locale ?? conversation.locale;
    let situation = this.#situations.get(wanted);
    if (!situation) {
      const locale = speaks(agent, wanted) || canTranslate(this.models) ? wanted : agent.locale;
      situation = situationOf(agent, { locale, timeZone: conversation.timeZone }, this.#moment);
      this.#situations.set(wanted, situation);
    }
    return situation;
  }

  get takenOver(): boolean {
    const { owner, takeovers } = this.host.control();
    return owner === "operator" || takeovers !== this.situation.takeovers;
  }

  absorb({ parts, handoffs, faults, ended = [], offerPerson = false }: Effects): void {
    this.parts.push(...parts);
    this.offerPerson ||= offerPerson;
    // A wait for approval ends by itself, so any other cause comes before it.
    for (const cause of handoffs) if (!this.handoff || this.handoff === "approval") this.handoff = cause;
    this.trace.faults.push(...faults);
    for (const { run, flow, result } of ended) {
      this.ended.add(run);
      if (result === "completed") this.trace.completed.push(flow);
      else this.trace.unfinished = [...(this.trace.unfinished ?? []), { flow, reason: result }];
    }
  }

  async timed<Result>(stage: Stage, work: () => Result | Promise<Result>): Promise<Result> {
    const started = performance.now();
    try {
      return await work();
    } finally {
      this.trace.stages[stage] = (this.trace.stages[stage] ?? 0) + performance.now() - started;
    }
  }

  save(commit: Omit<Commit, "state" | "entries"> = {}): void {
    // A write's outcome must reach the customer even if this turn's reply never does.
    const outcomes = commit.reply ? [] : this.parts.filter(({ role }) => role === "outcome");
    this.state.unsent = outcomes.map(({ surface: _, ...words }) => words);
    noteFollowUp(this);
    // The host keeps the state that it is given, so a turn that goes on hands over a copy.
    const state = commit.trace ? this.state : copyState(this.state);
    this.host.commit({ ...commit, state, entries: this.ledger.slice(this.#entriesSaved) });
    this.#entriesSaved = this.ledger.length;
  }
}
