import type { Command } from "../agent/commands.ts";
import { isSubstantial } from "../agent/commands.ts";
import { openQuestion } from "../agent/state.ts";
import { HISTORY_LENGTH, historyBefore } from "../agent/turn/history.ts";
import type { Incoming } from "../agent/turn/host.ts";
import { canAnswer } from "../agent/turn/sources.ts";
import type { Turn } from "../agent/turn/turn.ts";
import type { Message } from "../protocol/messages.ts";
import type { ConsentReading } from "../values/consent.ts";
import type { Span } from "../values/span.ts";
import { type Browse, browseCommands, lastQuestionOf } from "./browsing.ts";
import { readButton } from "./buttons.ts";
import { readCallback, withCallback } from "./callback.ts";
import { listOptions } from "./catalog-options.ts";
import type { Context } from "./context.ts";
import { isReadByOtherPack } from "./language.ts";
import { recall } from "./memory/recall.ts";
import { canReadByModel, readByModel } from "./model/index.ts";
import { viewedItem } from "./page.ts";
import { awaitsOnlyPerson, readPersonDeclined, withPersonDeclined } from "./person-request.ts";
import type { Consult } from "./questions.ts";
import { answerQuestion } from "./questions.ts";
import type { RuleReading } from "./rules/index.ts";
import { readByRules } from "./rules/index.ts";
import type { Interpretation } from "./rules/interpret.ts";
import { isLabel } from "./rules/options.ts";
import { Reading } from "./rules/reading.ts";
import { searchesOf } from "./searches.ts";
import type { SideQuestionContext } from "./side-questions.ts";
import { withSideQuestions } from "./side-questions.ts";
import { changesAmong, isChat, leftOut, uncovered, withQuotesChecked } from "./verify/coverage.ts";
import { groundingOf, locateQuote } from "./verify/grounding.ts";
import type { Verification } from "./verify/index.ts";
import { verify } from "./verify/index.ts";
import { commandsForWhole, correctsSummary, isExplainedAway, readYesOrNo, withYesOrNo } from "./yes-or-no.ts";

type Skills = Pick<SideQuestionContext, "consult" | "browse">;

/** One message on its way to commands. */
class Understanding {
  readonly #turn: Turn;
  readonly #message: Incoming;
  readonly #context: Context;
  readonly #skills: Skills;
  readonly #blank: Reading;
  readonly #reply: ConsentReading;

  constructor(turn: Turn, message: Incoming, context: Context, skills: Skills, reply: ConsentReading, blank: Reading) {
    this.#turn = turn;
    this.#message = message;
    this.#context = context;
    this.#skills = skills;
    this.#reply = reply;
    this.#blank = blank;
  }

  /** The rules have the last word only if they explain every word. Otherwise a model reads the message, if there is one. */
  async commands(plain: Command[] | undefined): Promise<Command[]> {
    const { question } = this.#context;
    const ruled = await this.#byRules([]);
    const browsed = await this.#byBrowsing(ruled);
    if (browsed) return browsed;
    if (plain) {
      markScreened(this.#turn, this.#message);
      return plain;
    }
    const isYesAndMore =
      this.#reply.answer === "yes" && (question?.about === "consent" || question?.about === "request");
    const isForeign = canReadByModel(this.#turn) && isReadByOtherPack(this.#blank);
    if (ruled.isFinal && !isYesAndMore && !isForeign) {
      markScreened(this.#turn, this.#message);
      return this.#conclude(ruled);
    }
    const [last] = this.#turn.host.before(this.#message.seq, 1);
    const press = last?.presses?.find(({ label }) => isLabel(this.#blank, label));
    if (press) return readButton(this.#turn, press.id, press.pressed);
    const byModel = canReadByModel(this.#turn) ? await this.#byModel(ruled) : undefined;
    return byModel ?? this.#withoutModel(ruled);
  }

  /** A skill that browses explains every word too, and more exactly than a flow's phrase such as "do you have". */
  async #byBrowsing(ruled: RuleReading): Promise<Command[] | undefined> {
    const ask = (span: Span) =>
      browseCommands({ span, ruled, seq: this.#message.seq }, this.#context, this.#skills.browse);
    // A value after a question may be a limit or a story: "How wide are they? My wall is 2 metres".
    const { text, values } = this.#blank.parsed;
    const goesOn = values.some(({ start }) => text.slice(0, start).includes("?"));
    if (goesOn && canReadByModel(this.#turn)) return undefined;
    const whole = await ask(this.#blank.whole);
    if (whole) markScreened(this.#turn, this.#message);
    if (whole || (!ruled.isFinal && canReadByModel(this.#turn))) return whole;
    // "I'll have two lamps. And what is your cheapest chair?"
    const span = lastQuestionOf(this.#blank);
    const beside = span && (await ask(span));
    return beside && this.#withoutModel(await this.#byRules([span]), [span], beside);
  }

  #byRules(taken: readonly Span[]): Promise<RuleReading> {
    const { answer, spans } = this.#reply;
    const { question } = this.#context;
    const isAnswer = question?.options.some((option) => option.answer);
    const reading = this.#blank.fork([...taken, ...(isAnswer ? spans : [])]);
    const invitesChange = question?.about === "change" || answer === "no";
    return readByRules(reading, { ...this.#context, invitesChange });
  }

  async #conclude({ proposals, reading, because }: Interpretation, besides: Command[] = []): Promise<Command[]> {
    this.#turn.trace.because.push(...because);
    const isAtSummary = this.#context.question?.about === "consent";
    // The "cancel" of "yes, cancel both" may be what the summary offers, so that is shown again.
    const mayAgree = isAtSummary && this.#reply.answer === "yes" && !proposals.some(({ type }) => type === "start");
    const kept = proposals.filter(({ type }) => !(mayAgree && type === "cancel"));
    const commands = [...besides, ...(await verify(kept, this.#verification([], false)))];
    // No rule may explain away the words beside a yes to a summary.
    const isExplained = !isAtSummary && reading.rest().length === 0;
    return withYesOrNo(commands, this.#reply, this.#context, isExplained);
  }

  #withoutModel(ruled: RuleReading, taken: readonly Span[] = [], besides: Command[] = []): Promise<Command[]> {
    const sideContext: SideQuestionContext = {
      ...this.#skills,
      blank: this.#blank,
      context: this.#context,
      seq: this.#message.seq,
      byRules: (taken) => this.#byRules(taken),
      conclude: (ruled, besides) => this.#conclude(ruled, besides),
    };
    return withSideQuestions(sideContext, ruled, taken, besides);
  }

  async #byModel(ruled: RuleReading): Promise<Command[] | undefined> {
    const { trace } = this.#turn;
    const history = historyBefore(this.#turn, this.#message.seq);
    const read = await readByModel(this.#turn, this.#blank, history, this.#context);
    if (!read) return undefined;
    if ("refused" in read) {
      trace.because.push(`model: ${read.refused}`);
      trace.refusal = read.refused;
      // What the rules read stands whatever the classifier says: it takes effect through no model.
      const isRuled = ruled.proposals.some((proposal) => isSubstantial(proposal) && proposal.type !== "unsure");
      return isRuled ? this.#conclude(ruled) : [{ type: read.refused === "off_topic" ? "outOfScope" : "refused" }];
    }

    markScreened(this.#turn, this.#message);
    const quoted = withQuotesChecked(read.proposals, this.#blank);
    const { proposals, reading } = quoted;
    trace.because.push(`model: ${proposals.map(({ type, quote }) => `${type} "${quote}"`).join(", ") || "nothing"}`);
    if (proposals.length === 0 && !this.#reply.answer) return undefined;
    const verified = await verify([...proposals, ...uncovered(quoted)], this.#verification(history, true));
    const acts = verified.filter((command) => !isChat(command));
    const changes = changesAmong(ruled.proposals, this.#context);
    const commands = acts.some(isSubstantial) ? acts : [...verified, ...changes.map(({ quote }) => leftOut(quote))];
    const isContested =
      this.#context.question?.about === "consent" &&
      (changes.length > 0 || correctsSummary(this.#blank, ruled.proposals, this.#context));
    const isExplained = !isContested && isExplainedAway(this.#reply, proposals, this.#blank, reading);
    return withYesOrNo(commands, this.#reply, this.#context, isExplained);
  }

  #verification(history: readonly Message[], byModel: boolean): Verification {
    const [turn, context, blank] = [this.#turn, this.#context, this.#blank];
    return {
      context,
      reading: blank,
      grounding: groundingOf(blank.parsed.text, history, context),
      byModel,
      listOptions: () => listOptions(turn, context),
      answer: async (question) => {
        if (canAnswer(turn)) return { type: "question", ...question };
        const span = locateQuote(blank, question.quote) ?? blank.whole;
        const answered = await answerQuestion(
          { span, blank, ruled: blank, contested: false },
          context,
          this.#skills.consult,
        );
        return answered ?? { type: "noAnswer" };
      },
    };
  }
}

function markScreened({ state }: Turn, { seq }: Incoming): void {
  state.screened = [...(state.screened ?? []), seq].slice(-HISTORY_LENGTH / 2);
}

/** Turns a message into commands. */
export async function understand(turn: Turn, message: Incoming, consult: Consult, browse: Browse): Promise<Command[]> {
  const { state, situation, trace } = turn;
  if (message.refusal) {
    trace.because.push(`refused: ${message.refusal}`);
    trace.refusal = message.refusal;
    return [{ type: "refused" }];
  }
  if (message.button !== undefined) return readButton(turn, message.button, message.pressed);
  if (message.text === "") return [];

  const question = openQuestion(state);
  const isSeen = question !== undefined && message.seen >= question.seq;
  const context: Context = { situation, state, open: state.runs[0], question, isSeen, catalogs: searchesOf(turn) };
  const reply = readYesOrNo(message.text, context);
  const plain = commandsForWhole(reply, context);
  // After a listing, "I'll take it" means the listed item, and is no yes to a summary that came again below it.
  if (plain && state.results?.seq !== state.answered) {
    markScreened(turn, message);
    return plain;
  }
  const blank = Reading.of(message.text, situation, await recall(turn, message.text));
  context.viewed = await viewedItem(context, message.item, blank.has("demonstrative"));
  const callback = readCallback(blank, context, turn.host.control().owner === "waiting");
  if (callback) trace.because.push("about a callback");
  if (callback?.isWhole) return callback.commands;
  const awaitsPerson = !callback && awaitsOnlyPerson(turn);
  const declined = awaitsPerson && readPersonDeclined(blank);
  if (declined) return declined;
  const commands = await new Understanding(turn, message, context, { consult, browse }, reply, blank).commands(plain);
  if (callback) return withCallback(commands, callback);
  return awaitsPerson ? withPersonDeclined(commands, context) : commands;
}
