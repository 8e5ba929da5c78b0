import { slotsOf, startOf } from "../../agent/agent.ts";
import { AgentError } from "../../agent/errors.ts";
import type { Ending, GoTo } from "../../agent/flow.ts";
import { yesOrNo } from "../../agent/options.ts";
import { render } from "../../agent/render.ts";
import type { Write } from "../../agent/run.ts";
import { isSay } from "../../agent/say.ts";
import { isObject } from "../../values/json.ts";
import { singularsOf } from "../../values/singulars.ts";
import { changeRun } from "../change-run.ts";
import { noticeOfLeftOut, quoting, unusedQuotesOf } from "../left-out.ts";
import { closeRun, openRun } from "../runs.ts";
import { isAmong } from "./inferred.ts";
import type { Replay } from "./replay.ts";
import type { Need } from "./stop.ts";

/** Carries out what a flow returned. The run is over, unless it ends by suggesting another flow. */
export function end(replay: Replay, ending: Ending | undefined): Need | undefined {
  const { state, run, effects, untoldWrite } = replay;
  // A note on the way to something else is not worth a sentence.
  const confirmed = untoldWrite?.deal && untoldWrite;

  if (ending === undefined) tellOutcome(replay, untoldWrite);
  else if (isSay(ending)) replay.say(ending);
  else if (isObject(ending) && "goTo" in ending) {
    tellOutcome(replay, confirmed);
    return goOn(replay, ending);
  } else if (isObject(ending) && "handOff" in ending) {
    if (ending.handOff) replay.say(ending.handOff);
    else tellOutcome(replay, confirmed);
    effects.handoffs.push("flow");
  } else throw new AgentError("invalid_step", `"${run.flow}" must return say(…), goTo(…), handOff(…) or nothing.`);

  // The person who takes over reads them.
  if (!isObject(ending) || !("handOff" in ending)) nameUnusedWishes(replay);
  closeRun(state, run);
  return undefined;
}

/** For a flow that came to no summary, beside which they would have been named. */
export function nameUnusedWishes({ run, effects, situation }: Replay): void {
  const { language } = situation;
  const said = () => singularsOf(effects.parts.map(({ say }) => render(say, situation).text).join(" "), language);
  // "Where is my bookshelf?" has had its answer if the reply speaks of the bookshelf.
  function isAnswered(quote: string): boolean {
    const words = singularsOf(quote, language).filter((word) => !language.dialog.filler.includes(word));
    return words.length > 0 && words.every((word) => said().includes(word));
  }
  const quotes = unusedQuotesOf(run.wishes.filter((wish) => "text" in wish)).filter((quote) => !isAnswered(quote));
  effects.parts.push(...quotes.map((quote) => quoting(noticeOfLeftOut(situation.words, { quote, reason: "unused" }))));
  run.wishes = [];
}

/** For a flow that ends without a word on its write. */
function tellOutcome(replay: Replay, write: Write | undefined): void {
  if (write?.outcome) replay.tell(replay.situation.words("value" in write.outcome ? "done" : "writeFailed"));
}

function goOn(replay: Replay, next: GoTo): Need | undefined {
  const { state, run, situation } = replay;
  const { ask } = next;
  const start = startOf(situation.agent, next);
  // What a model worked out has not been seen just because another flow takes it over.
  for (const command of start.commands)
    if (command.type === "set" && replay.inferred.some((one) => isAmong(one, command.value))) command.isInferred = true;
  if (ask) nameUnusedWishes(replay);

  if (ask && state.runs.length === 1) {
    const options = yesOrNo(situation.words, [start], [{ type: "decline" }]);
    return replay.ask({ about: "suggestion", prompt: ask, options }).need;
  }
  closeRun(state, run);
  // A suggestion gives way to requests that are waiting.
  if (ask) return undefined;
  const opened = openRun(state, start.flow);
  for (const command of start.commands)
    if (command.type === "set") changeRun(opened, slotsOf(situation.agent, start.flow), command);
  opened.wishes = run.wishes.filter((wish) => "text" in wish && !wish.isUsed);
  opened.wished = run.wished;
  state.runs.unshift(opened);
  return undefined;
}
