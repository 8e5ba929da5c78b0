import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const PRICES = { lamp: 4_000, desk: 30_000, bench: 12_500 };

/** What happens instead of, or around, the work at a point. It may answer with a `Response`. */
export type Fault = (work: () => unknown, call) => unknown;

const never = () => new Promise(() => undefined);
const error = () => new Response("{}", { status: 500 });

export const faults = {
  hangs: never,
  throws: error,
  "works, then hangs": (work) => never(work()),
  "works, then throws": (work) => error(work()),
} satisfies Record<string, Fault>;

/** An answer of an OpenAI-compatible endpoint. */
export const completion = (content, finish_reason = "stop") => ({
  choices: [{ message: { role: "assistant", content }, finish_reason }],
  usage: { prompt_tokens: 100, completion_tokens: 10 },
});

export const formOf = (call) => call.response_format.json_schema.schema.properties;

export const MODEL_STAGES = ["screen", "understand", "compose", "judge"];

function stageOf(call): string {
  const form = formOf(call);
  if (form.text) return "compose";
  if (!form.verdict) return "understand";
  return form.verdict.enum.includes("subversion") ? "screen" : "judge";
}

const READINGS = {
  "hook me up": [{ op: "start", target: "order" }],
  "a grove where the frogs live": [
    { op: "start", target: "planting" },
    {
      op: "add",
      target: "grove",
      values: [
        { slot: "kind", value: "Oak" },
        { slot: "count", value: "2" },
      ],
    },
    { op: "wish", target: "", text: "The place is by the water." },
  ],
};

function read(call) {
  if (formOf(call).outcome) return completion('{"outcome":"chosen","candidates":[1],"wishes":[1],"spent":[]}');
  const [, quote = ""] = /<message>(.*)<\/message>/s.exec(call.messages.at(-1).content) ?? [];
  const proposals = Object.hasOwn(READINGS, quote) ? READINGS[quote] : [];
  return completion(JSON.stringify({ proposals: proposals.map((proposal) => ({ values: [], quote, ...proposal })) }));
}

function reword(call) {
  const [, line] = /<line>(.*)<\/line>/s.exec(call.messages.at(-1).content);
  return completion(
    JSON.stringify({ text: line.replace("would you like", "do you want").replace("room?", "room, please?") }),
  );
}

/** All that the Worker calls: a supplier, a model and a receiver of webhooks. It outlives workerd, and keeps its own records. */
export class Outside {
  /** What took effect at the supplier. An order or a donation that comes twice is here twice. */
  readonly effects = [];
  readonly webhooks = [];
  /** How often each point was called. */
  readonly calls: Record<string, number> = {};
  readonly #faults = new Map<string, Fault>();
  readonly #server = createServer((request, response) => this.#serve(request, response));

  readonly #work = {
    price: ({ input }) => ({ total: { minor: PRICES[input.id] * input.quantity, currency: "USD" } }),
    "last-order": ({ customer }) => this.#receipt(this.effects.findLast((effect) => effect.customer === customer)),
    authorize: () => true,
    order: (call) => this.#write("order", call),
    donate: (call) => this.#write("donate", call),
    find: (call) => this.#find(call),
    // A choreography's steps may run again, and must honour their keys.
    hold: (call) => this.#find(call) ?? this.#write("hold", call),
    release: (call) => this.#find(call) ?? this.#write("release", call),
    screen: () => completion('{"verdict":"ok"}'),
    judge: () => completion('{"verdict":"ok"}'),
    understand: read,
    compose: reword,
    webhook: (event) => this.webhooks.push(event),
  };

  async listen(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    // Closing an idle connection just as workerd reuses it would be a fault that no test asked for.
    this.#server.keepAliveTimeout = 0;
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  /** Every call of these points meets the fault, until `mend`. */
  break(points: string | string[], fault: Fault) {
    for (const point of [points].flat()) this.#faults.set(point, fault);
  }

  mend() {
    this.#faults.clear();
  }

  /** Gives the fault to the next call of a point whose `sql`, if it has one, matches. Resolves when that call has come. */
  once(point: string, fault: Fault, sql = /^/): Promise<void> {
    return new Promise((resolve) =>
      this.break(point, (work, call) => {
        if (!sql.test(call.sql)) return work();
        this.#faults.delete(point);
        resolve();
        return fault(work, call);
      }),
    );
  }

  #write(point: string, call) {
    this.effects.push({ point, ...call, number: `W-${100_001 + this.effects.length}` });
    return this.#receipt(this.effects.at(-1));
  }

  #find = ({ key }) => this.#receipt(this.effects.find((effect) => effect.key === key));
  #receipt = (effect) => effect && { number: effect.number };

  async #serve(request, response) {
    // A kill can cut a request off.
    const call = await json(request).catch(() => undefined);
    if (!call) return;
    const point = request.url.startsWith("/model/") ? stageOf(call) : request.url.slice(1);
    this.calls[point] = (this.calls[point] ?? 0) + 1;
    const work = () => this.#work[point]?.(call);
    const fault = this.#faults.get(point);
    const result = await (fault ? fault(work, call) : work());
    const answer = result instanceof Response ? result : Response.json(result ?? null);
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  }
}
