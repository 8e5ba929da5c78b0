const DISPATCHER = Symbol.for("undici.globalDispatcher.1");

type DispatcherClass = new (options: { headersTimeout: number; bodyTimeout: number }) => object;

/** Node's fetch gives up after five minutes, and a relayed model can take longer. */
export async function turnOffFetchTimeouts(): Promise<void> {
  // Node exports no dispatcher class, and makes its own dispatcher on first use.
  await fetch("data:,");
  const Dispatcher: DispatcherClass = Reflect.get(globalThis, DISPATCHER).constructor;
  Reflect.set(globalThis, DISPATCHER, new Dispatcher({ headersTimeout: 0, bodyTimeout: 0 }));
}
