import { slotsOf } from "../agent/agent.ts";
import { FOLLOW_UP_FLOW } from "../agent/follow-up.ts";
import { menuOf, yesOrNo } from "../agent/options.ts";
import type { Part } from "../agent/part.ts";
import type { Ask, Option } from "../agent/question.ts";
import { fill, joined, plainFactsOf, type Say } from "../agent/say.ts";
import { locate, slotAt, valueAt } from "../agent/slots/paths.ts";
import { labelOf } from "../agent/slots/slot.ts";
import { marked, splitSummary } from "../agent/summary.ts";
import type { Closing, Goal } from "../agent/turn/needs.ts";
import type { Turn } from "../agent/turn/turn.ts";
import type { SayBuiltIn } from "../agent/wording.ts";
import { distinctBy } from "../values/distinct.ts";
import { canonical } from "../values/json.ts";

/** All that a reply will say: the turn's notices, and then its one question, if it has one. */
export interface ReplyPlan {
  parts: Part[];
  ask: Ask | undefined;
}

export function planReply(turn: Turn, goal: Goal, closing: Closing): ReplyPlan {
  const { words } = turn.situation;
  const notice = (say: Say): Part => ({ say, role: "notice" });
  const isOfferingFollowUp = goal.type === "ask" && turn.state.runs[0]?.flow === FOLLOW_UP_FLOW;
  const parts = [...acknowledgements(turn, goal, closing), ...turn.parts];
  if (turn.state.runs.slice(1).some(({ id }) => closing.queued.includes(id))) parts.push(notice(words("queued")));
  if (turn.handoff && turn.handoff !== "approval" && turn.handoff !== "overdue" && !isOfferingFollowUp)
    parts.push(notice(words("personRequested")));

  const isPersonRequested = turn.handoff !== undefined || turn.host.control().owner === "waiting";
  if (turn.offerPerson && isPersonRequested) parts.push(notice(words("personRequested")));
  const offersPerson = turn.offerPerson && !isPersonRequested;

  let ask: Ask | undefined;
  // Whoever wants to think it over is not asked again. The request stays open for their next message.
  if (closing.closing === "paused" && !offersPerson) ask = undefined;
  else if (goal.type === "ask") {
    // A second question would leave open what a yes means, so the person is offered in passing.
    if (offersPerson) parts.push({ ...notice(words("personAvailable")), isLeadIn: true });
    const hasButton = goal.ask.options.some(({ commands }) => commands[0]?.type === "person");
    ask = offersPerson && !hasButton ? { ...goal.ask, options: [...goal.ask.options, personOption(turn)] } : goal.ask;
  } else if (goal.type === "idle" && turn.state.parked.length > 0) parts.push(notice(words("outcomeUnknown")));
  else if (closing.closing === "closed") parts.push(notice(words("closed")));
  else if (goal.type === "idle" && !turn.handoff && !(turn.offerPerson && isPersonRequested)) {
    const isInPassing = closing.closing === "menu" || closing.closing === "alternative";
    if (offersPerson && isInPassing) parts.push(notice(words("personAvailable")));
    ask = idleQuestion(turn, closing, offersPerson && !isInPassing);
  }
  if (ask && closing.suggestions) ask = { ...ask, options: [...ask.options, ...closing.suggestions] };

  // What stands on the summary's card is not said above it as well.
  const notes = new Set(notesOf(ask).map(({ say }) => canonical(say)));
  const above = distinct(parts)
    .filter(({ say }) => !notes.has(canonical(say)))
    .sort((a, b) => Number(a.isLeadIn ?? false) - Number(b.isLeadIn ?? false));
  return {
    parts: [...above, ...(ask ? partsOf(ask, words, goal.type === "ask" ? goal : {}) : [])],
    ask,
  };
}

const distinct = (parts: readonly Part[]) => distinctBy(parts, ({ say }) => canonical(say));

const notesOf = (ask: Ask | undefined): Part[] => (ask?.about === "consent" ? distinct(ask.notes ?? []) : []);

/** A correction, a model's inference or an answer to a later question is said back, unless the reply is a summary that shows it anyway. */
function acknowledgements({ state, situation }: Turn, goal: Goal, { revised, noted }: Closing): Part[] {
  const [run] = state.runs;
  if (!run || goal.type !== "ask" || (goal.ask.about !== "slots" && goal.ask.about !== "pick")) return [];
  const slots = slotsOf(situation.agent, run.flow);
  const paths = new Set([...revised, ...noted]);
  const value = [...paths].flatMap((path) => {
    // A list is said with its entries' fields.
    if (paths.has(locate(slots, run, path)?.name ?? "")) return [];
    const [slot, given] = [slotAt(slots, path), valueAt(slots, run, path)];
    const isSaid = given !== undefined && given !== null && typeof given !== "boolean" && slot?.kind !== "request";
    if (!isSaid || !slot?.holds(given) || slot.isInternal || run.doubts[path]) return [];
    // A bare "2" would not say of what.
    const place = slot.countsItem ? locate(slots, run, path) : undefined;
    return [place?.entry && !place.list.order ? labelOf(place.slot, [place.entry]) : labelOf(slot, given)].flat();
  });
  const sources = Object.fromEntries(
    plainFactsOf(value).map((fact) => [canonical(fact), { source: "customer" as const }]),
  );
  const isRevision =
    revised.length > 0 &&
    noted.every((path) => revised.some((one) => one === path || locate(slots, run, one)?.name === path));
  if (value.length > 0)
    return [{ say: situation.words(isRevision ? "revised" : "noted", { value }), role: "answer", sources }];
  const isYesOrNo = [...revised, ...noted].some((path) => typeof valueAt(slots, run, path) === "boolean");
  return isYesOrNo ? [{ say: situation.words("okay"), role: "answer" }] : [];
}

const personOption = ({ situation }: Turn): Option => ({
  label: situation.words("personButton"),
  commands: [{ type: "person" }],
});

function idleQuestion(turn: Turn, { closing = "anythingElse" }: Closing, offersPerson: boolean): Ask | undefined {
  const { situation } = turn;
  const { words } = situation;
  if (offersPerson) {
    return {
      about: "request",
      prompt: words("offerPerson"),
      options: yesOrNo(words, [{ type: "person" }], [{ type: "remark" }]),
    };
  }
  if (closing === "none" || closing === "paused" || closing === "closed" || closing === "alternative") return undefined;
  if (closing !== "menu") return { about: "request", prompt: words(closing), options: [] };
  const options = [...menuOf(situation.agent).slice(0, MAX_MENU), personOption(turn)];
  return {
    about: "request",
    prompt: words("howCanIHelp"),
    options: options.map((option) => ({ ...option, listed: true })),
  };
}

const MAX_MENU = 9;

function cardOf(summary: Say, notes: readonly Part[], sources: Part["sources"]): Part[] {
  const role = "summary";
  if (notes.length === 0) return [{ say: summary, sources, role }];
  const { rows, question } = splitSummary(summary);
  const between = notes.map((note): Part => ({ ...note, say: marked("note", note.say), role }));
  return [...(rows ? [{ say: rows, sources, role } as const] : []), ...between, { say: question, sources, role }];
}

function partsOf(
  ask: Ask,
  words: SayBuiltIn,
  { sources, prices = [] }: Partial<Extract<Goal, { type: "ask" }>>,
): Part[] {
  const { prompt, options, hasMore } = ask;
  const question: Part[] =
    ask.about === "consent" ? cardOf(prompt, notesOf(ask), sources) : [{ say: prompt, sources, role: "wording" }];
  const listed = options.flatMap(({ label, listed }, index) => (listed ? { option: label, price: prices[index] } : []));
  if (listed.length === 0) return question;
  const lines = listed.map((facts, index) => fill(`${index + 1}. {option}${facts.price ? " · {price}" : ""}`, facts));
  // A part of its own, since clients pair each line of the list with a button.
  const more: Part[] = hasMore ? [{ say: words("moreOptions"), role: "notice" }] : [];
  return [...question, { say: joined(lines, "\n"), sources, role: "list" }, ...more];
}
