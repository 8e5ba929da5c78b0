import type { RunCommand } from "../../agent/commands.ts";
import type { Say } from "../../agent/say.ts";
import type { Ask, Part, Question, Run, State } from "../../agent/state.ts";
import type { Situation } from "../situation.ts";
import type { Effects } from "../turn.ts";
import { applyTo } from "./runs.ts";

/** What the commands of one message have done so far. */
export class Routing implements Effects {
  readonly parts: Effects["parts"] = [];
  readonly handoffs: Effects["handoffs"] = [];
  readonly faults: Effects["faults"] = [];
  readonly situation: Situation;
  readonly state: State;
  /** The run that was open when the message came. */
  readonly open: Run | undefined;
  /** What was last asked, unless it was asked for a run that is no longer the open one. */
  readonly question: Question | undefined;
  /** A question that comes before anything a flow would ask. */
  ask: Ask | undefined;
  /** The open run differs from what its summary showed. */
  changed = false;
  /** The last run that this message started, after which the next one waits. */
  lastStarted: Run | undefined;
  offerPerson = false;
  /** How to end the reply if no run is open. */
  closing: "howCanIHelp" | "anythingElse" | "menu" | "none" | undefined;

  constructor(situation: Situation, state: State) {
    this.situation = situation;
    this.state = state;
    this.open = state.runs[0];
    this.question = openQuestion(state);
  }

  say(say: Say, role: Part["role"] = "notice"): void {
    this.parts.push({ say, role });
  }

  change(run: Run, command: RunCommand): void {
    const change = applyTo(run, command);
    if (change === "fixed") this.say(this.situation.words("cannotChange"));
    if (run === this.open && change !== "same") this.changed = true;
    if (command.type !== "hint") run.offset = 0;
    if (change === "revised") {
      run.grants = [];
      run.declined = [];
      run.approval = undefined;
    }
    if (command.type !== "hint") this.reconsider(run);
  }

  /** After "What should change?", any answer but dropping the request brings back the summary. */
  reconsider(run: Run | undefined): void {
    if (run && run === this.open && this.question?.about === "change") run.declined = [];
  }
}

export function openQuestion({ question, runs }: State): Question | undefined {
  return question?.run === undefined || question.run === runs[0]?.id ? question : undefined;
}
