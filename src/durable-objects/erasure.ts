import { unknownWrites } from "../agent/state.ts";
import type { Head } from "../conversation/store.ts";
import { type Problem, problem, tryLater } from "../protocol/problem.ts";
import type { SqliteStore } from "../storage/conversation/sqlite-store.ts";
import type { Footprint } from "../storage/shared/personal-data.ts";
import { withDeadline } from "../values/deadline.ts";
import { type Alarm, RETRY_MS } from "./alarm.ts";
import type { Announce } from "./inbox-feed.ts";
import { describeError, type Log } from "./log.ts";
import { D1_TIMEOUT_MS } from "./outbox-sender.ts";
import type { PendingWrites } from "./pending-writes.ts";

export type ErasureOrder =
  { by: "customer" } | { by: "operator"; force: boolean } | { by: "retention"; silentSince: number };

export function footprintOf({ info }: Head, store: SqliteStore, order?: ErasureOrder): Footprint {
  const { id, agent, createdAt: from } = info;
  // Nobody has asked for the words to go when a conversation is merely old, and the agent would forget its lessons.
  const keepsLessons = order?.by === "retention";
  return { id, agent, customers: store.customersAfter(0), from, to: store.lastRecordAt(), keepsLessons };
}

/** Why a conversation must stay for now, if it must: it holds the only record of something unfinished. */
export function objectionTo(
  order: ErasureOrder,
  head: Head,
  store: SqliteStore,
  owesWebhooks: boolean,
): Problem | undefined {
  if (order.by === "operator" && order.force) return undefined;
  const refuse = (reason: string) =>
    problem("conflict", order.by === "operator" ? reason : `${reason} Try again later.`);

  const { info, state, lastSeq } = head;
  if (unknownWrites(state).length > 0) return refuse("The outcome of a write is not known yet.");
  if (owesWebhooks) return refuse("A webhook has not been delivered yet.");
  // A customer who erases their address has withdrawn the wish to be contacted.
  if (state.followUp && order.by !== "customer") return refuse("The customer is still waiting to be contacted.");
  const lastAt = store.messagesAfter(lastSeq - 1, 1)[0]?.message.at ?? info.createdAt;
  return order.by === "retention" && lastAt > order.silentSince ? refuse("It is in use.") : undefined;
}

const MARK = "erasure";
const CLOSED_FOR_GOOD = 4_004;

type EraseOutside = (footprint: Footprint) => Promise<unknown>;

/** Erases a conversation from D1 and R2 first and from its object last, since only the object knows what is left to do. */
export class Erasure {
  readonly #ctx: DurableObjectState;
  readonly #alarm: Alarm;
  readonly #pendingWrites: PendingWrites;
  readonly #eraseOutside: EraseOutside;
  readonly #log: Log;
  readonly #announce: Announce;
  #pending: Footprint | undefined;

  constructor(
    ctx: DurableObjectState,
    alarm: Alarm,
    pendingWrites: PendingWrites,
    eraseOutside: EraseOutside,
    log: Log,
    announce: Announce,
  ) {
    this.#ctx = ctx;
    this.#alarm = alarm;
    this.#pendingWrites = pendingWrites;
    this.#eraseOutside = eraseOutside;
    this.#log = log;
    this.#announce = announce;
  }

  get isPending(): boolean {
    return this.#pending !== undefined;
  }

  /** Whether one had begun before the object last ended. */
  resume(): boolean {
    // An earlier version stored one `customer`.
    const stored = this.#ctx.storage.kv.get<Omit<Footprint, "customers"> & { customer?: string }>(MARK);
    this.#pending = stored && { customers: stored.customer ? [stored.customer] : [], ...stored };
    return this.isPending;
  }

  begin(footprint: Footprint): void {
    this.#pending = footprint;
    this.#ctx.storage.kv.put(MARK, footprint);
    this.#alarm.ringBy(Date.now() + RETRY_MS);
    for (const socket of this.#ctx.getWebSockets()) {
      if (socket.readyState === WebSocket.OPEN) socket.close(CLOSED_FOR_GOOD, "This conversation has been erased.");
    }
  }

  async finish(order?: ErasureOrder): Promise<Problem | undefined> {
    const footprint = this.#pending;
    if (!footprint) return undefined;
    try {
      await withDeadline(D1_TIMEOUT_MS, async () => {
        await this.#pendingWrites.ended();
        await this.#eraseOutside(footprint);
      });
    } catch (error) {
      this.#log({ level: "warn", event: "erasure_delayed", ...describeError(error) });
      this.#alarm.ringBy(Date.now() + RETRY_MS);
      return tryLater(
        "erasure_pending",
        "The conversation is closed, and will be erased once its stores answer.",
        RETRY_MS,
      );
    }
    this.#alarm.stop();
    this.#pending = undefined;
    // Under an older compatibility date, deleteAll leaves the alarm.
    await Promise.all([this.#ctx.storage.deleteAlarm(), this.#ctx.storage.deleteAll()]);
    this.#log({ level: "info", event: "erased", by: order?.by });
    await this.#announce({ type: "erased", id: footprint.id });
    return undefined;
  }
}
