import type { Command, RunCommand, Start } from "../../agent/commands.ts";
import type { Question } from "../../agent/state.ts";
import { readPlainAnswer } from "./answers.ts";
import type { Verdict } from "./by-model.ts";
import type { Ruling } from "./by-rules.ts";
import { type Context, isSubstantial } from "./interpreter.ts";
import type { Reading } from "./reading.ts";
import { vocabularyOf } from "./vocabulary.ts";

const MAX_OFFERED = 3;

/** A model may be wrong, so what would end or hand over the request is put to the customer. */
const GENERAL: Record<string, Command | undefined> = {
  "drop it": { type: "maybeCancel" },
  "a person": { type: "maybePerson" },
  "small talk": { type: "repeat" },
  "a question": { type: "noAnswer" },
  "something else": { type: "outOfScope" },
};

async function unsure(ruling: Ruling, flows: readonly string[]): Promise<Command> {
  const readings = await Promise.all([...new Set(flows)].slice(0, MAX_OFFERED).map((flow) => ruling.readAs(flow)));
  return { type: "unsure", starts: readings.flatMap(({ commands }) => commands.slice(0, 1)) };
}

/** The commands of a message that no model has read. */
export async function byRulesAlone(ruling: Ruling, { open }: Context): Promise<Command[]> {
  const { commands, candidates, reading, plain } = ruling;
  const isLost = !commands.some(isSubstantial) && plain.answer !== "yes";
  if (isLost && candidates.length > 0) return [await unsure(ruling, candidates)];
  const isAsking = reading.parsed.clauses.some((clause) => clause.isQuestion && reading.rest(clause).length > 0);
  const isStarted = commands.some(({ type }) => type === "start");
  return open && isAsking && !isLost && !isStarted ? [...commands, { type: "noAnswer" }] : commands;
}

/** The commands of a message, with what a model made of its rest. */
export async function withVerdict(ruling: Ruling, verdict: Verdict, context: Context): Promise<Command[]> {
  const { commands, candidates, reading, plain } = ruling;
  const isRuled = commands.some(isSubstantial);
  if ("refused" in verdict) {
    // What the rules read stands whatever the classifier says: it took effect through no model.
    if (isRuled) return byRulesAlone(ruling, context);
    return [{ type: verdict.refused === "off_topic" ? "outOfScope" : "refused" }];
  }

  const { request, sure, pointed } = verdict;
  const { flows } = reading.parsed.situation.agent;
  const withPointed = (start: Start): Start => {
    const slots = flows.get(start.flow)?.slots ?? {};
    const fitting = pointed.filter((command): command is RunCommand => "slot" in command && command.slot in slots);
    return sure ? { ...start, commands: [...start.commands, ...fitting] } : start;
  };
  const started = commands.find(({ type }) => type === "start");
  if (started) return commands.map((command) => (command === started ? withPointed(command as Start) : command));

  if (flows.has(request) && request !== context.open?.flow) {
    // Small models say "sure" of anything, so one interrupts a run or overrules the scorer only by asking.
    const isBacked = candidates.includes(request) || (candidates.length === 0 && !context.open);
    if (!sure || !isBacked) return isRuled ? commands : [await unsure(ruling, [request, ...candidates])];
    const [start, ...further] = (await ruling.readAs(request)).commands;
    return [
      ...commands.filter(isSubstantial),
      ...(start ? [{ ...withPointed(start), guessed: true }] : []),
      ...further,
    ];
  }
  if (sure && pointed.length > 0 && (request === "just answering" || flows.has(request)))
    return [...commands, ...pointed];

  const general = GENERAL[request];
  if (isRuled || candidates.length > 0 || plain.answer || !general) return byRulesAlone(ruling, context);
  return [...commands, general];
}

/** "Ok thanks" after the answer to a side question, "ok bye", and a request that is sent twice agree to nothing. */
function mayOnlyTakeNote(reading: Reading, { isAside, request }: Question): boolean {
  const { text, words, situation } = reading.parsed;
  const { acknowledgements, findRequests } = vocabularyOf(situation.language);
  const isWeak = words.length > 0 && words.every((word) => acknowledgements.has(word.text));
  const isLeaving = findRequests(words).some(({ meanings }) => meanings.includes("goodbye"));
  return text === request || (isWeak && (isAside || isLeaving));
}

/** "Change the date", where there are two. */
function asksForSomeChange(reading: Reading): boolean {
  const { slotNames } = reading.parsed.situation.language.dialog;
  const rest = reading.rest();
  return (
    reading.has("correction") &&
    rest.length > 0 &&
    rest.every(({ text }) => Object.values(slotNames).flat().includes(text))
  );
}

/** Adds what a yes or a no means, given what the rest of the message turned out to be. */
export function withPlainAnswer(
  commands: Command[],
  { plain, reading }: Ruling,
  context: Context,
  isExplained: boolean,
): Command[] {
  const { question, isSeen } = context;
  const isBusy = commands.some(isSubstantial);

  if (question?.about === "consent") {
    const withoutHints = commands.filter(({ type }) => type !== "hint");
    if (plain.answer === "yes" && mayOnlyTakeNote(reading, question)) return [{ type: "onlyNoted" }];
    if (plain.answer === "yes") return [...withoutHints, { type: isExplained ? "agree" : "unconfirmed" }];
    if (plain.hedged && !plain.answer && commands.length === 0) return [{ type: "unconfirmed" }];
    if (!isBusy && asksForSomeChange(reading)) return [{ type: "decline" }];
  }

  // Where nothing is being agreed to, "yes, three of them" is a yes with a value.
  const isQualifiedYes = question?.about === "suggestion" && plain.hedged && plain.opensWithYes && isExplained;
  const answer = isQualifiedYes ? "yes" : plain.answer;
  const option = question?.options.find((option) => option.answer && option.answer === answer);
  if (option) {
    // "No, make it 3" is the change and no more.
    if (answer === "no" && isBusy) return commands;
    return [...(isSeen ? option.commands : [{ type: "repeat" as const }]), ...commands];
  }
  if (isBusy) return commands;
  const { answer: stray, spans } = readPlainAnswer(reading.fork(), question);
  // "No idea" is no answer to anything.
  const isWhole = (stray === "no" ? reading : reading.fork(spans)).rest().length === 0;
  return stray && (isWhole || context.open?.grants.length)
    ? [{ type: stray === "yes" ? "strayYes" : "strayNo" }]
    : commands;
}
