import { slotsOf } from "../../agent/agent.ts";
import type { LeftOut, RunCommand } from "../../agent/commands.ts";
import { isSubstantial } from "../../agent/commands.ts";
import type { Part } from "../../agent/part.ts";
import type { Ask, Option, Question } from "../../agent/question.ts";
import type { Run } from "../../agent/run.ts";
import type { Say } from "../../agent/say.ts";
import { listsIn, slotAt, valueAt } from "../../agent/slots/paths.ts";
import type { Slots } from "../../agent/slots/slot.ts";
import type { State } from "../../agent/state.ts";
import { openQuestion } from "../../agent/state.ts";
import type { Closing } from "../../agent/turn/needs.ts";
import type { Situation } from "../../agent/turn/situation.ts";
import type { Effects } from "../../agent/turn/turn.ts";
import type { Change } from "../change-run.ts";
import { changeRun } from "../change-run.ts";
import { keepForSummary, noticeOfLeftOut, quoting, unusedQuotesOf } from "../left-out.ts";
import { removalBy } from "../lists.ts";

/** Where the customer can mend a value, they are told how. Only a summary calls it left out. */
const ADVICE: { [Reason in NonNullable<LeftOut["reason"]>]?: "partOfAddress" | "mistyped" } = {
  wholeAddress: "partOfAddress",
  mistyped: "mistyped",
};

/** What the commands of one message have done so far. */
export class Application implements Effects, Closing {
  readonly parts: Effects["parts"] = [];
  readonly handoffs: Effects["handoffs"] = [];
  readonly faults: Effects["faults"] = [];
  readonly situation: Situation;
  readonly state: State;
  /** The run that was open when the message came. */
  readonly open: Run | undefined;
  readonly question: Question | undefined;

  /** A question that comes before anything a flow would ask. */
  ask: Ask | undefined;
  /** The open run differs from what its summary showed. */
  changed = false;
  /** The last run that this message started, after which the next one waits. */
  lastStarted: Run | undefined;
  readonly queued: number[] = [];
  readonly revised: string[] = [];
  readonly noted: string[] = [];
  offerPerson = false;
  /** The message starts a request, so one that it drops must be named. */
  isReplacing = false;
  suggestions: Option[] = [];
  closing: Closing["closing"];

  constructor(situation: Situation, state: State) {
    this.situation = situation;
    this.state = state;
    this.open = state.runs[0];
    this.question = openQuestion(state);
  }

  say(say: Say, role: Part["role"] = "notice"): void {
    this.parts.push({ say, role });
  }

  /** A yes to a suggestion, or a restart, has ended the open run: the values that come with it are for the next. */
  changeCurrent(command: RunCommand): void {
    const { open, state } = this;
    const run = open && state.runs.includes(open) ? open : this.lastStarted;
    // A value for a run that the message has cancelled goes with it.
    const hasSlot = !("slot" in command) || slotAt(slotsOf(this.situation.agent, run?.flow), command.slot);
    if (command.type === "leftOut") this.#leaveOut(run, command);
    else if (run && (run === open || hasSlot)) this.change(run, command);
  }

  change(run: Run, given: RunCommand): void {
    if (given.type === "leftOut") {
      this.#leaveOut(run, given);
      return;
    }
    const slots = slotsOf(this.situation.agent, run.flow);
    const command = removalBy(run, slots, given) ?? given;
    const { wishes } = run;
    const change = changeRun(run, slots, command);
    // A run keeps only its latest wishes.
    for (const quote of unusedQuotesOf(wishes.filter((wish) => !run.wishes.includes(wish))))
      this.#leaveOut(run, { type: "leftOut", quote });
    if (change === "fixed") this.say(this.situation.words("cannotChange"));
    if (change === "revised") {
      run.grants = [];
      run.declined = [];
      run.approval = undefined;
    }
    if (run === this.open && change !== "same") {
      this.changed = true;
      this.#note(run, slots, command, change);
    }
    if (!isSubstantial(command)) return;
    run.offset = 0;
    run.guessed = undefined;
    this.reconsider(run);
  }

  /** After "What should change?", any answer but dropping the request brings back the summary. */
  reconsider(run: Run | undefined): void {
    if (run && run === this.open && this.question?.about === "change") run.declined = [];
  }

  #leaveOut(run: Run | undefined, command: LeftOut): void {
    const notice = noticeOfLeftOut(this.situation.words, command);
    const { quote } = notice.facts;
    const advice = command.reason && ADVICE[command.reason];
    this.parts.push(quoting(advice && quote ? this.situation.words(advice, { quote }) : notice));
    if (!run) return;
    const { meantFor, reason } = command;
    const slots = slotsOf(this.situation.agent, run.flow);
    const mayBeMended = meantFor && reason !== "notOnList" && valueAt(slots, run, meantFor) === undefined;
    if (mayBeMended) run.refused = { ...run.refused, [meantFor]: notice };
    else keepForSummary(run, notice);
  }

  /** Notes what the reply should say back. */
  #note(run: Run, slots: Slots, command: RunCommand, change: Change): void {
    const isAsked = (path: string) => this.question?.about === "slots" && this.question.slots.includes(path);
    if (command.type === "set" && change === "revised" && !isAsked(command.slot)) this.revised.push(command.slot);
    if (command.type === "set" && change === "added" && this.question?.about === "slots") this.noted.push(command.slot);
    if (command.type === "add" || command.type === "remove")
      this.noted.push(...listsIn(slots).flatMap(({ name }) => (run.slots[name] ? name : [])));
  }
}
