import { once } from "node:events";

type Method = "first" | "run" | "all" | "raw" | "batch" | "exec";
type Query = { method: Method; statements: Statement[]; args: unknown[] };
type Answer = { id: number; result?: unknown; error?: string; cause?: string };
type Send = (query: Query) => Promise<unknown>;

/** As D1 itself sends a value. JSON would turn what D1 refuses into something that it takes. */
function encoded(value: unknown): unknown {
  if (value instanceof ArrayBuffer) return Array.from(new Uint8Array(value));
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  if (value === null || Array.isArray(value) || ["string", "number", "boolean"].includes(typeof value)) return value;
  throw new Error(`D1_TYPE_ERROR: Type '${typeof value}' not supported for value '${String(value)}'`);
}

class Statement {
  readonly #send: Send;
  readonly sql: string;
  readonly values: unknown[];

  constructor(send: Send, sql: string, values: unknown[] = []) {
    this.#send = send;
    this.sql = sql;
    this.values = values;
  }

  #call(method: Method, argument?: unknown) {
    return this.#send({ method, statements: [this], args: argument === undefined ? [] : [argument] });
  }

  bind(...values: unknown[]) {
    return new Statement(this.#send, this.sql, values.map(encoded));
  }

  first(column?: string) {
    return this.#call("first", column);
  }

  run() {
    return this.#call("run");
  }

  all() {
    return this.#call("all");
  }

  raw(options?: { columnNames?: boolean }) {
    return this.#call("raw", options);
  }
}

const queriesOver = (send: Send) => ({
  prepare: (sql: string) => new Statement(send, sql),
  batch: (statements: Statement[]) => send({ method: "batch", statements, args: [] }),
});

/**
 * Connects to d1-host.js, and gives its databases by binding. A query takes one message. Wrangler's own proxy makes
 * a blocking request for each `prepare`, `bind` and property, which is many times slower.
 */
export async function connectToD1(url: string): Promise<(binding: string) => D1Database> {
  const socket = new WebSocket(url);
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  const lost = () => new Error("The connection to the local databases is closed.");
  let lastId = 0;

  socket.addEventListener("message", ({ data }) => {
    const { id, result, error, cause }: Answer = JSON.parse(String(data));
    if (error === undefined) waiting.get(id)?.resolve(result);
    else waiting.get(id)?.reject(new Error(error, cause ? { cause: new Error(cause) } : {}));
    waiting.delete(id);
  });
  socket.addEventListener("close", () => {
    for (const { reject } of waiting.values()) reject(lost());
  });
  await once(socket, "open");

  const sender =
    (binding: string, constraint?: string): Send =>
    async (query) => {
      if (socket.readyState !== WebSocket.OPEN) throw lost();
      const answer = Promise.withResolvers();
      waiting.set(++lastId, answer);
      socket.send(JSON.stringify({ id: lastId, call: { binding, constraint, ...query } }));
      return answer.promise;
    };

  return (binding) => {
    const send = sender(binding);
    const database = {
      ...queriesOver(send),
      exec: (sql: string) => send({ method: "exec", statements: [], args: [sql] }),
      // A local database has no replica, so a session need not carry a bookmark from one query to the next.
      withSession: (constraint = "first-unconstrained") => ({
        ...queriesOver(sender(binding, constraint)),
        getBookmark: () => null,
      }),
    };
    return database as unknown as D1Database;
  };
}
