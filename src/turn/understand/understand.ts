import type { Command, RunCommand } from "../../agent/commands.ts";
import { consult } from "../act/consult.ts";
import type { Incoming } from "../host.ts";
import { recall } from "../memory/recall.ts";
import { openQuestion } from "../route/routing.ts";
import type { Turn } from "../turn.ts";
import { readButton } from "./buttons.ts";
import { type GeneralRequest, needsModel, readByModel, type Verdict } from "./by-model.ts";
import { type Ruling, readByRules } from "./by-rules.ts";
import { byRulesAlone, withVerdict } from "./conclude.ts";
import type { Context } from "./interpreter.ts";
import { withPlainAnswer } from "./plain-answer.ts";
import { Readers } from "./readers.ts";
import { Reading } from "./reading.ts";
import { searchesOf } from "./searches.ts";
import { type Aside, asideOf } from "./side-question.ts";
import { withStock } from "./stock.ts";

/** Turns a message into commands: by rules, then skills, and by a model where those leave a rest that matters. */
export async function understand(turn: Turn, message: Incoming): Promise<Command[]> {
  const { state, trace } = turn;
  const question = openQuestion(state);
  if (message.refusal) {
    trace.because.push(`refused: ${message.refusal}`);
    trace.refusal = message.refusal;
    return [{ type: "refused" }];
  }
  if (message.button !== undefined) return readButton(turn, message.button, message.pressed);

  const isSeen = question !== undefined && message.seen >= question.seq;
  const context: Context = { state, open: state.runs[0], question, isSeen, catalogs: searchesOf(turn) };
  return withStock(turn, await readText(turn, message.text, context), context);
}

async function readText(turn: Turn, text: string, context: Context): Promise<Command[]> {
  const { situation, trace } = turn;
  const blank = Reading.of(text, situation, await recall(turn, text));
  const readers = new Readers(turn, blank, context);
  const edit = await readers.first();
  if (edit) return besides(edit.sets, blank.fork(edit.spans), context);

  const ruling = await readByRules(blank.fork(), context);
  trace.because.push(...ruling.because);

  const quote = quoteFor(ruling, context);
  if (quote) return [quote];

  const aside = await asideOf(ruling, blank, context);
  const besidesAnswer = ({ span, about }: Aside) => besides([{ type: "answered", about }], blank.fork([span]), context);
  if (aside && (await consult(turn, aside.question, aside))) return besidesAnswer(aside);

  const read = await readers.complete(ruling.commands, ruling.reading);
  if (read) return withPlainAnswer(read, ruling, context, false);

  const verdict = needsModel(turn, ruling) ? await readByModel(turn, ruling, context) : undefined;
  const conclude = async (commands: Command[], isExplained: boolean) =>
    withPlainAnswer((await readers.complete(commands, ruling.reading)) ?? commands, ruling, context, isExplained);
  if (!verdict) return conclude(await byRulesAlone(ruling, context), false);

  trace.because.push(`model: ${"refused" in verdict ? verdict.refused : verdict.request}`);

  if ("refused" in verdict) trace.refusal = verdict.refused;

  if (aside && says(verdict, "a question")) {
    const fence = { subjects: aside.subjects, fill: turn.models.filler("understand") };
    if (await consult(turn, aside.question, fence)) return besidesAnswer(aside);
  }
  const isExplained = says(verdict, "just answering") || says(verdict, "small talk");
  return conclude(await withVerdict(ruling, verdict, context), isExplained);
}

const isAllRead = ({ reading }: Ruling) => reading.rest().length === 0;

const says = (verdict: Verdict, request: GeneralRequest) =>
  "request" in verdict && verdict.sure && verdict.request === request;

/** What the message says besides the part that a skill has `taken`. */
async function besides(taken: readonly Command[], rest: Reading, context: Context): Promise<Command[]> {
  const ruling = await readByRules(rest, context);
  return withPlainAnswer([...taken, ...ruling.commands], ruling, context, false);
}

/** Asked for free text, the whole message is the answer, unless it is a command, only a question, or wants a person. */
function quoteFor(ruling: Ruling, { open, question, isSeen }: Context): RunCommand | undefined {
  const { text, clauses, situation } = ruling.reading.parsed;
  const slots = situation.agent.flows.get(open?.flow ?? "")?.slots;
  const slot =
    isSeen && question?.about === "slots" && question.slots.find((name) => slots?.[name]?.source.from === "quote");
  const isOtherwiseMeant =
    (isAllRead(ruling) && (ruling.commands.length > 0 || ruling.plain.answer !== undefined)) ||
    clauses.every(({ isQuestion }) => isQuestion) ||
    ruling.commands.some(({ type }) => type === "person");
  return slot && !isOtherwiseMeant ? { type: "set", slot, value: text.trim() } : undefined;
}
