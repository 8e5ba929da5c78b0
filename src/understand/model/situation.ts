import { slotsOf } from "../../agent/agent.ts";
import type { CatalogItem } from "../../agent/catalog-item.ts";
import type { Sections } from "../../agent/model-request.ts";
import { nameOfFlow } from "../../agent/options.ts";
import type { Run } from "../../agent/run.ts";
import { valuesIn } from "../../agent/slots/paths.ts";
import type { Slot } from "../../agent/slots/slot.ts";
import { labelOf } from "../../agent/slots/slot.ts";
import type { State } from "../../agent/state.ts";
import { clip, describeHistory } from "../../agent/turn/history.ts";
import type { Situation } from "../../agent/turn/situation.ts";
import type { Message } from "../../protocol/messages.ts";
import { distinctBy } from "../../values/distinct.ts";
import { formatDay } from "../../values/format.ts";
import type { Json } from "../../values/json.ts";
import { foldedWordsOf, wordsOf } from "../../values/words.ts";
import type { Context } from "../context.ts";
import { finishedValues, SAME } from "../finished.ts";
import { searchItems } from "../rules/items.ts";
import { stemsOf } from "../rules/mentions.ts";
import { catalogSlotsOf, nearbyItems } from "../rules/nearby.ts";
import type { Reading } from "../rules/reading.ts";
import { routerOf } from "../rules/triggers.ts";
import { describeCandidate, describeFact } from "./describe.ts";
import { describeFlow, describesAllFlows } from "./instructions.ts";

const MAX_ITEMS = 16;
const MAX_LISTED_FLOWS = 40;

const show = (slot: Slot, value: Json, situation: Situation) =>
  typeof value === "boolean" || value === null ? `${value}` : describeFact(labelOf(slot, value), situation);

function describeRun(run: Run, index: number, { situation }: Context): string {
  const values = valuesIn(slotsOf(situation.agent, run.flow), run).filter(({ slot }) => slot.format);
  const lines = [
    ...values.map(({ path, slot, value }) => `${path} = ${show(slot, value, situation)}`),
    ...Object.keys(run.doubts).map((path) => `${path} is unclear`),
    ...Object.entries(run.picks).flatMap(([key, { ids, label }]) =>
      ids && label ? `choice "${key}" = ${describeFact(label, situation)}` : [],
    ),
    ...run.wishes.flatMap((wish) => ("text" in wish ? `wish: ${wish.text}` : [])),
  ];
  const heading = `run ${run.id}: ${run.flow}, ${index === 0 ? "open" : "waiting"}`;
  return [heading, ...lines.map((line) => `  ${clip(line)}`)].join("\n");
}

function describeFinished(context: Context): string | undefined {
  const requests = [...Map.groupBy(finishedValues(context), ({ flow }) => flow)].map(([flow, values]) => {
    // Of two requests of one flow, the latest counts.
    const lines = distinctBy(values, ({ name }) => name).map(
      ({ name, slot, value }) => `${name} = ${show(slot, value, context.situation)}`,
    );
    return clip(`${flow}: ${lines.join("; ")}`);
  });
  const use = `Where the customer wants one of these values again, a list too, set its slot to ${SAME}.`;
  return requests.length > 0 ? [...requests, use].join("\n") : undefined;
}

function describeQuestion({ question, isSeen, situation }: Context): string | undefined {
  if (!question || !isSeen || (question.about === "request" && question.options.length === 0)) return undefined;
  const topics = {
    consent: "a yes to the summary",
    change: "what to change",
    suggestion: "a yes or no",
    request: "a request",
  };
  let topic: string;
  if (question.about === "slots") topic = `the slot ${question.slots.join(" or ")}`;
  else if (question.about === "pick")
    topic = `the choice "${question.key}", of ${question.many ? "one or more" : "one"}`;
  else topic = topics[question.about];
  // No option that gives consent is ever shown to a model.
  const options = question.options.flatMap(({ label, facts, commands }, index) =>
    commands.some(({ type }) => type === "agree")
      ? []
      : `${index + 1}. ${describeCandidate({ name: label, facts }, situation)}`,
  );
  return [
    topic,
    ...options,
    ...(question.hasMore ? ["Not all are on screen, so use a wish unless a number or a listed name is meant."] : []),
  ].join("\n");
}

/** Items that the message may be about, and the kin of those under discussion. */
async function describeItems(reading: Reading, context: Context): Promise<string> {
  const { situation, catalogs, open } = context;
  const all = new Set(catalogSlotsOf(situation.agent).map(({ catalog }) => catalog));
  const found = await Promise.all(
    [...all].map(async (catalog) => {
      if (catalog.items && catalog.items.length <= MAX_ITEMS) return catalog.items;
      const [current] = nearbyItems(catalog, context, open).current;
      const kin = current ? catalogs.search(catalog, stemsOf(reading.parsed, current.name).slice(1)) : [];
      const [named, related] = await Promise.all([searchItems(reading, reading.whole, catalog, context), kin]);
      return distinctBy([...related.slice(0, MAX_ITEMS / 2), ...named], ({ id }) => id).slice(0, MAX_ITEMS);
    }),
  );
  const nameOf = ({ name, price }: CatalogItem) => (price ? `${name} ${describeFact(price, situation)}` : name);
  return [...Map.groupBy(found.flat(), ({ description = "" }) => description)]
    .map(([description, items]) => `${items.map(nameOf).join("; ")}${description && ` (${clip(description, 120)})`}`)
    .join("\n");
}

/** The flows that the instructions do not describe: those under way that only `goTo` starts, or a large agent's likely ones. */
function describeOtherFlows(text: string, { situation: { agent }, state }: Context): string {
  const running = state.runs.map(({ flow }) => flow);
  if (describesAllFlows(agent))
    return running
      .filter((flow) => !agent.offered.includes(flow))
      .map((flow) => describeFlow(agent, flow))
      .join("\n");
  const likely = new Set([
    ...running,
    ...routerOf(agent)
      .scorer.score(text)
      .candidates.map(({ flow }) => flow),
  ]);
  const words = new Set(foldedWordsOf(text));
  const overlapOf = (flow: string) =>
    wordsOf(nameOfFlow(agent, flow).template).filter((word) => words.has(word.text)).length;
  const others = agent.offered.filter((flow) => !likely.has(flow)).sort((a, b) => overlapOf(b) - overlapOf(a));
  return [...likely, ...others]
    .slice(0, MAX_LISTED_FLOWS)
    .map((flow) => describeFlow(agent, flow))
    .join("\n");
}

function describeWait({ runs, followUp, awaitsPerson }: State): string | undefined {
  if (runs.length > 0) return undefined;
  if (followUp) return "A colleague is to contact the customer. cancel withdraws that.";
  return awaitsPerson && "A person has been requested. cancel withdraws that.";
}

/** The part of the prompt that changes with each message. It does not grow with the conversation. */
export async function describeSituation(
  reading: Reading,
  history: readonly Message[],
  context: Context,
): Promise<Sections> {
  const { situation, state } = context;
  const { text } = reading.parsed;

  return {
    flows: describeOtherFlows(text, context),
    today: formatDay(situation.today, "en-US"),
    customer: situation.agent.identify && (state.customer ? "identified" : "anonymous"),
    history: describeHistory(history),
    finished: describeFinished(context),
    runs: state.runs.map((run, index) => describeRun(run, index, context)).join("\n"),
    callback: describeWait(state),
    asked: describeQuestion(context),
    catalog: await describeItems(reading, context),
    page: context.viewed && `The customer is looking at: ${context.viewed.item.name}`,
    message: text,
  };
}
