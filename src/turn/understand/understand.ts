import type { CatalogStore } from "../../agent/catalog.ts";
import type { Command, RunCommand, Start } from "../../agent/commands.ts";
import { messageOf } from "../../agent/errors.ts";
import type { Question } from "../../agent/state.ts";
import { withDeadline } from "../../values/deadline.ts";
import { catalogsOf } from "../act/invoke.ts";
import type { Incoming } from "../host.ts";
import { openQuestion } from "../route/routing.ts";
import type { Turn } from "../turn.ts";
import { readPlainAnswer } from "./answers.ts";
import { readByModel, type Verdict } from "./by-model.ts";
import { type Ruling, readByRules } from "./by-rules.ts";
import { type Context, isSubstantial } from "./interpreter.ts";
import { Reading } from "./reading.ts";

const SEARCH_TIMEOUT_MS = 5_000;
/** A clause with this many unexplained words may be a request of its own. */
const WORDS_OF_A_REQUEST = 3;

export const buttonId = (question: Question, index: number): string => `${question.seq}.${index}`;

/** Turns a message into commands: by rules, and by one model call where they leave a rest that matters. */
export async function understand(turn: Turn, message: Incoming): Promise<Command[]> {
  const { state, situation, trace } = turn;
  const question = openQuestion(state);
  if (message.refusal) {
    trace.because.push(`refused: ${message.refusal}`);
    return [{ type: "refused" }];
  }
  if (message.button !== undefined) {
    const pressed = question?.options.find((_, index) => buttonId(question, index) === message.button);
    return pressed?.commands ?? [{ type: "staleButton" }];
  }

  const context: Context = { state, open: state.runs[0], question, catalogs: searchesOf(turn) };
  const isSeen = question !== undefined && message.seen >= question.seq;
  const ruling = await readByRules(Reading.of(message.text, situation), context, isSeen);
  trace.because.push(...ruling.because);

  const quote = quoteFor(ruling, context);
  if (quote) return [quote];

  const verdict = needsModel(turn, ruling)
    ? await readByModel(turn, ruling, context, await looseIn(ruling, context), isSeen)
    : undefined;
  if (verdict) trace.because.push(`model: ${"refused" in verdict ? verdict.refused : verdict.request}`);
  const isExplained = ruling.reading.rest().length === 0 || isHarmless(verdict);
  const commands = verdict ? await withVerdict(ruling, verdict, context) : await withoutVerdict(ruling, context);
  return withPlainAnswer(commands, ruling, context, { isSeen, isExplained });
}

/** Each search runs once a turn. While the catalog is out of reach, the rest of the message is still read. */
function searchesOf(turn: Turn): CatalogStore {
  const catalogs = catalogsOf(turn);
  const searches = new Map<string, ReturnType<CatalogStore["search"]>>();
  const search: CatalogStore["search"] = (catalog, words) =>
    withDeadline(SEARCH_TIMEOUT_MS, () => catalogs.search(catalog, words)).catch((error: unknown) => {
      turn.absorb({
        parts: [{ say: turn.situation.words("lookupFailed"), role: "notice" }],
        handoffs: ["fault"],
        faults: [{ code: "catalog_unavailable", message: messageOf(error) }],
      });
      return [];
    });
  return {
    get: catalogs.get,
    search(catalog, words) {
      const key = [catalog.name, ...words].join(" ");
      const found = searches.get(key) ?? search(catalog, words);
      searches.set(key, found);
      return found;
    },
  };
}

/** Asked for free text, the whole message is the answer, unless all of it is a command such as "skip". */
function quoteFor({ reading, commands, plain }: Ruling, { open, question }: Context): RunCommand | undefined {
  const { text, situation } = reading.parsed;
  const slots = situation.agent.flows.get(open?.flow ?? "")?.slots;
  const slot = question?.about === "slots" && question.slots.find((name) => slots?.[name]?.source.from === "quote");
  const isCommand = reading.rest().length === 0 && (commands.some(isSubstantial) || plain.answer === "no");
  return slot && !isCommand ? { type: "set", slot, value: text.trim() } : undefined;
}

function needsModel({ models }: Turn, { reading, commands, loose, candidates, plain }: Ruling): boolean {
  if (!models.modelFor("understand") || !models.modelFor("screen")) return false;
  if (candidates.length > 0) return true;
  const rest = reading.rest();
  if (rest.length === 0) return false;
  if (!commands.some(isSubstantial) || loose.some(({ description }) => !description) || plain.answer === "yes")
    return true;
  const isStarted = commands.some(({ type }) => type === "start");
  return isStarted
    ? loose.length > 0
    : reading.parsed.clauses.some((clause) => reading.rest(clause).length >= WORDS_OF_A_REQUEST);
}

/** With no run open, the values that a model may point at are those that any flow with a catalog could take. */
async function looseIn(ruling: Ruling, { open }: Context): Promise<Ruling["loose"]> {
  const { flows } = ruling.reading.parsed.situation.agent;
  if (open || ruling.commands.some(isSubstantial)) return ruling.loose;
  const [flow] =
    [...flows].find(([, { slots }]) => Object.values(slots).some(({ source }) => source.from === "catalog")) ?? [];
  return flow ? (await ruling.readAs(flow)).loose : [];
}

const isHarmless = (verdict: Verdict | undefined) =>
  verdict !== undefined &&
  "request" in verdict &&
  verdict.sure &&
  ["just answering", "small talk"].includes(verdict.request);

async function unsure(ruling: Ruling, flows: readonly string[]): Promise<Command> {
  const readings = await Promise.all(flows.map((flow) => ruling.readAs(flow)));
  return { type: "unsure", starts: readings.flatMap(({ commands }) => commands.slice(0, 1)) };
}

async function withoutVerdict(ruling: Ruling, { open }: Context): Promise<Command[]> {
  const { commands, candidates, reading, plain } = ruling;
  const isLost = !commands.some(isSubstantial) && plain.answer !== "yes";
  if (isLost && candidates.length > 0) return [await unsure(ruling, candidates)];
  const hasOpenQuestion = reading.parsed.clauses.some((clause) => clause.isQuestion && reading.rest(clause).length > 0);
  const isStarted = commands.some(({ type }) => type === "start");
  return open && hasOpenQuestion && !isLost && !isStarted ? [...commands, { type: "noAnswer" }] : commands;
}

async function withVerdict(ruling: Ruling, verdict: Verdict, context: Context): Promise<Command[]> {
  const { commands, candidates, reading } = ruling;
  const isRuled = commands.some(isSubstantial);
  // What the rules read stands whatever the classifier says: it took effect through no model.
  if ("refused" in verdict) {
    if (isRuled || candidates.length > 0) return withoutVerdict(ruling, context);
    return [...commands, { type: verdict.refused === "off_topic" ? "outOfScope" : "refused" }];
  }

  const { request, sure, pointed } = verdict;
  const { flows } = reading.parsed.situation.agent;
  const fitting = (flow: string) =>
    pointed.filter(
      (command): command is RunCommand => "slot" in command && command.slot in (flows.get(flow)?.slots ?? {}),
    );
  const started = commands.find((command): command is Start => command.type === "start");
  if (started) {
    if (sure) started.commands.push(...fitting(started.flow));
    return commands;
  }
  if (flows.has(request) && request !== context.open?.flow) {
    if (!sure)
      return [...(isRuled ? commands : []), await unsure(ruling, [...new Set([request, ...candidates])].slice(0, 3))];
    const { commands: starts } = await ruling.readAs(request);
    starts[0]?.commands.push(...fitting(request));
    return [...commands.filter(isSubstantial), ...starts];
  }
  if (sure && pointed.length > 0 && (request === "just answering" || flows.has(request)))
    return [...commands, ...pointed];
  if (isRuled || candidates.length > 0 || ruling.plain.answer) return withoutVerdict(ruling, context);

  const general: Record<string, Command | undefined> = {
    // A model may be wrong, so these are put to the customer.
    "drop it": { type: "maybeCancel" },
    "a person": { type: "maybePerson" },
    "small talk": { type: "repeat" },
    "something else": { type: "outOfScope" },
  };
  const command = general[request];
  return command ? [...commands, command] : commands;
}

/** Adds what a yes or a no means, given what the rest of the message turned out to be. */
function withPlainAnswer(
  commands: Command[],
  ruling: Ruling,
  { question }: Context,
  { isSeen, isExplained }: { isSeen: boolean; isExplained: boolean },
): Command[] {
  const { plain, reading } = ruling;
  const isBusy = commands.some(isSubstantial);
  const option = question?.options.find(({ answer }) => answer && answer === plain.answer);

  if (question?.about === "consent") {
    const withoutHints = commands.filter(({ type }) => type !== "hint");
    if (plain.answer === "yes")
      return isExplained ? [...withoutHints, { type: "agree" }] : [...withoutHints, { type: "unconfirmed" }];
    if (plain.hedged && !plain.answer && !isBusy && !commands.some(({ type }) => type === "hint"))
      return [{ type: "unconfirmed" }];
  }
  if (option) {
    // "No, make it 3" is the change and no more.
    const isReplaced = plain.answer === "no" && isBusy;
    return isReplaced ? commands : [...(isSeen ? option.commands : [{ type: "repeat" as const }]), ...commands];
  }
  if (isBusy) return commands;
  const { answer } = readPlainAnswer(reading.fork(), question);
  return answer ? [{ type: answer === "yes" ? "strayYes" : "strayNo" }] : commands;
}
