import { and, eq, type SQL, sql } from "drizzle-orm";
import { type ActionContext, type Failure, fail } from "saydo";
import { database, recorded, writeOnce } from "../../shared/write-once.ts";
import { type OrderRow, orders, type Payment } from "../schema.ts";
import { moveBalance } from "./payment-methods.ts";

export interface OrderChange<Result> {
  set?: Partial<Pick<OrderRow, "status" | "address" | "items" | "request">>;
  /** Added to the order's history. */
  payments?: Payment[];
  /** What else was read, and must still hold when the change is written. */
  when?: SQL[];
  result: Result;
}

/** Reads one of the customer's orders, and writes what `decide` makes of it: all or nothing, and once for each key. */
export async function changeOrder<Result, Code extends string>(
  number: string,
  context: ActionContext,
  decide: (order: OrderRow) => Promise<OrderChange<Result> | Failure<Code>>,
): Promise<Result | Failure<Code | "not_found" | "order_changed">> {
  const db = database(context);
  const isOwn = and(eq(orders.number, number), eq(orders.customerId, context.customer.id));
  const order = await db.select().from(orders).where(isOwn).get();
  if (!order) return fail("not_found", "I can't find that order among yours.");

  const change = await decide(order);
  // A write that is sent again is refused because of its own effect.
  if ("failure" in change) return (await recorded<Result>(context)) ?? change;

  const { set, payments = [], when = [], result } = change;
  // Items never change without the status, and the history only grows.
  const isAsRead = and(
    eq(orders.status, order.status),
    sql`json_array_length(${orders.payments}) = ${order.payments.length}`,
  );
  const written = await writeOnce(context, {
    when: sql.join([sql`(select ${isAsRead} from ${orders} where ${isOwn})`, ...when], sql` and `),
    result,
    statements: [
      db
        .update(orders)
        .set({ ...set, payments: [...order.payments, ...payments] })
        .where(isOwn),
      ...payments.map((payment) => moveBalance(payment, context)),
    ],
  });
  return written ?? fail("order_changed", "Something has just changed, so I've left the order as it is.");
}
