import { shownPartOf } from "../../agent/shown-part.ts";
import type { Goal } from "../../agent/turn/needs.ts";
import type { Reader } from "../../agent/turn/reader.ts";
import { hasPages, readablesOf } from "../../agent/turn/sources.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import type { Json } from "../../values/json.ts";
import { canonical, isObject } from "../../values/json.ts";
import type { Written } from "./prompt.ts";
import { SEARCH_PAGES, takesNoInput } from "./prompt.ts";
import { Records, withFields } from "./records.ts";

function parseInput(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Collects the evidence for one answer. */
export class Gatherer {
  readonly records: Records;
  readonly #turn: Turn;
  readonly #reader: Reader;
  readonly #asked = new Set<string>();

  constructor(turn: Turn, reader: Reader) {
    this.#turn = turn;
    this.#reader = reader;
    this.records = new Records(turn.situation);
  }

  /** What most questions need, so that few take a round of reads: tools without input, the pages, and this conversation's writes. */
  async readAhead(question: string, goal: Goal): Promise<void> {
    const { situation, state, host } = this.#turn;
    const tools = readablesOf(situation.agent).filter(
      ({ tool }) => takesNoInput(tool) && (state.customer || !tool.identified),
    );
    const pages = hasPages(situation.agent) ? [{ tool: SEARCH_PAGES, input: JSON.stringify({ words: question }) }] : [];
    await this.read([...tools.map(({ tool }) => ({ tool: tool.name, input: "{}" })), ...pages]);

    for (const { action, call, shown } of state.written ?? []) {
      const description = situation.agent.tools.find(({ name }) => name === action)?.description ?? action;
      this.records.add(
        `done in this conversation (${description})`,
        shown,
        { source: "tool", action, call },
        { action, writes: true, ok: true, result: shown },
      );
    }
    // Only a note: as a call, it would back the promise that someone comes.
    if (host.control().owner === "waiting") this.records.note("A person has been requested, and has not come yet.");
    if (goal.type !== "ask" || goal.ask.about !== "consent") return;
    for (const { input } of goal.ask.deal.calls) {
      const result = shownPartOf(input, goal.ask.deal.summary);
      this.records.add(
        "not done yet, awaits the customer's yes",
        result,
        { source: "flow" },
        { action: "summary", writes: false, ok: true, result },
      );
    }
  }

  /** Runs side by side, and records in the order asked, so that the same question gives the same prompt. */
  async read(reads: Written["reads"]): Promise<void> {
    const fresh = reads.filter((read) => !this.#asked.has(canonical(read)) && this.#asked.add(canonical(read)));
    for (const record of await Promise.all(fresh.map((read) => this.#readOne(read)))) record();
  }

  async #readOne({ tool: name, input: written }: Written["reads"][number]): Promise<() => void> {
    const { records } = this;
    const { agent } = this.#turn.situation;
    const input = parseInput(written);
    if (name === SEARCH_PAGES && hasPages(agent) && isObject(input) && typeof input.words === "string") {
      const { call, passages } = await this.#reader.search(input.words);
      if (passages.length === 0) return () => records.note(`${name} ${JSON.stringify(input)}: nothing`);
      return () => records.addPassages(passages, { source: "tool", action: "knowledge", call });
    }
    const readables = readablesOf(agent).filter(({ tool }) => tool.name === name);
    const [{ tool } = {}] = readables;
    if (!tool || input === undefined) return () => records.note(`${name}: no such tool, or its input is no JSON`);

    const { call, status, result: whole } = await this.#reader.read(tool, input);
    const heading = `${name} ${JSON.stringify(input)}`;
    if (status !== "ok")
      return () => records.note(`${heading}: nothing (${isObject(whole) ? (whole.detail ?? whole.failure) : status})`);
    const result = withFields(
      whole,
      readables.every(({ fields }) => fields) ? readables.flatMap(({ fields = [] }) => fields) : undefined,
    );
    return () =>
      records.add(
        heading,
        result,
        { source: "tool", action: name, call },
        { action: name, writes: false, ok: true, input, result },
      );
  }
}
