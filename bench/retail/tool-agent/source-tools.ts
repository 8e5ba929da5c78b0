// τ²-bench's retail tools, by its names and arguments. The descriptions are our own.
import { runInNewContext } from "node:vm";
import { type ToolSet, tool } from "ai";
import { failed } from "saydo";
import * as z from "zod";
import { findCustomer } from "../../../examples/retail/tools/index.ts";
import { callTool } from "../call-tool.ts";
import type { Write } from "../contender.ts";
import { runWrite } from "../expected-writes.ts";
import { itemRecord, orderRecord, productIdsByName, productRecord, userRecord } from "./source-records.ts";

export const TRANSFER = "transfer_to_human_agents";

const text = (description: string) => z.string().describe(description);
const texts = (description: string) => z.array(z.string()).describe(description);

const user_id = text("The user's id, for example 'jane_roe_123'.");
const order_id = text("The order's id, for example '#W1234567'. Note that it always starts with the '#' sign.");
const payment_method_id = text(
  "The id of the payment method that is charged or refunded, for example 'gift_card_1234567' or 'credit_card_1234567'. The user's and the order's details list these ids.",
);
const address = {
  address1: text("The address's first line, for example '12 Oak Street'."),
  address2: text("The address's second line, for example 'Suite 4', or '' if it has none."),
  city: text("The city, for example 'Portland'."),
  state: text("The state, for example 'OR'."),
  country: text("The country, for example 'USA'."),
  zip: text("The zip code, for example '97205'."),
};
const swap = {
  order_id,
  item_ids: texts("The ids of the items to replace, each like '1234567890'. An id may appear more than once."),
  new_item_ids: texts(
    "The ids of the new items, each like '1234567890'. An id may appear more than once. Each replaces the item at the same position of item_ids, and must belong to the same product.",
  ),
  payment_method_id,
};
const ASK_FIRST = "Explain the details to the user first, and go ahead only after an explicit confirmation (yes/no).";

function calculate(expression: string): string {
  if (!/^[\d+\-*/(). ]+$/.test(expression)) return "Error: Only numbers, + - * /, parentheses and spaces are allowed";
  const value: unknown = runInNewContext(expression);
  return Number.isFinite(value) ? String(Number(Number(value).toFixed(2))) : "Error: The result is no number";
}

export function sourceTools(env: Cloudflare.Env, onWrite: (write: Write) => void): ToolSet {
  let queue: Promise<unknown> = Promise.resolve();

  /** Calls of one step run in their order, as the source's do. Side by side, two writes to an order would clash. */
  function define<Shape extends z.ZodRawShape>(
    description: string,
    shape: Shape,
    run: (input: z.infer<z.ZodObject<Shape>>) => unknown,
  ) {
    return tool<z.infer<z.ZodObject<Shape>>, unknown, Record<string, unknown>>({
      description,
      inputSchema: z.object(shape),
      execute(input) {
        const result = queue.then(() => run(input));
        queue = result.catch(() => undefined);
        return result;
      },
    });
  }

  function write(name: string, description: string, shape: z.ZodRawShape): ToolSet {
    async function run(input: Record<string, unknown>) {
      const done = await runWrite(name, input, env);
      if (done) onWrite(done.write);
      if (done?.refusal) return `Error: ${done.refusal}`;
      return "order_id" in input ? orderRecord(String(input.order_id), env) : userRecord(String(input.user_id), env);
    }
    return { [name]: define(`${description} ${ASK_FIRST}`, shape, run) };
  }

  async function findUser(details: object) {
    const found = await callTool(findCustomer, details, { env, customer: "" });
    return found && !failed(found) ? found.customer : "Error: User not found";
  }

  return {
    find_user_id_by_email: define(
      "Finds a user's id from their email address. Returns an error if no user has it.",
      { email: text("The user's email address, for example 'jane@example.com'.") },
      findUser,
    ),
    find_user_id_by_name_zip: define(
      "Finds a user's id from their first name, last name and zip code. Returns an error if no user matches. Prefer the search by email, and use this one when that finds nobody or the user cannot recall their email address.",
      {
        first_name: text("The user's first name, for example 'Jane'."),
        last_name: text("The user's last name, for example 'Roe'."),
        zip: text("The user's zip code, for example '97205'."),
      },
      ({ first_name, last_name, zip }) => findUser({ name: `${first_name} ${last_name}`, postcode: zip }),
    ),
    get_user_details: define(
      "Returns a user's profile, with their payment methods and order ids.",
      { user_id },
      async (input) => (await userRecord(input.user_id, env)) ?? "Error: User not found",
    ),
    get_order_details: define(
      "Returns an order's status and all its details.",
      { order_id },
      async (input) => (await orderRecord(input.order_id, env)) ?? "Error: Order not found",
    ),
    get_product_details: define(
      "Returns a product's variants, with price and availability.",
      { product_id: text("The product's id, for example '1234567890'. Note that this is not an item's id.") },
      async ({ product_id }) => (await productRecord(product_id, env)) ?? "Error: Product not found",
    ),
    get_item_details: define(
      "Returns an item's options, price and availability.",
      { item_id: text("The item's id, for example '1234567890'. Note that this is not a product's id.") },
      async ({ item_id }) => (await itemRecord(item_id, env)) ?? "Error: Item not found",
    ),
    list_all_product_types: define(
      "Lists every type of product in the store, by name, with its product id. Each type comes in several items, which have their own item ids and options.",
      {},
      () => productIdsByName(env),
    ),
    calculate: define(
      "Works out the value of an arithmetic expression.",
      { expression: text("For example '(3 + 4) * 2'. It may hold numbers, + - * /, parentheses and spaces.") },
      ({ expression }) => calculate(expression),
    ),
    ...write(
      "cancel_pending_order",
      "Cancels a pending order. One that has been processed or delivered cannot be cancelled. The order's status becomes 'cancelled' and its payment is refunded: at once to the balance of a gift card, and within 5 to 7 business days to any other method. Returns the order as it is after the cancellation.",
      { order_id, reason: text("Why it is cancelled: either 'no longer needed' or 'ordered by mistake'.") },
    ),
    ...write("modify_pending_order_address", "Changes the shipping address of a pending order.", {
      order_id,
      ...address,
    }),
    ...write(
      "modify_pending_order_items",
      "Replaces items of a pending order with other items of the same product. This can be done only once for an order.",
      swap,
    ),
    ...write("modify_pending_order_payment", "Changes the payment method of a pending order.", {
      order_id,
      payment_method_id,
    }),
    ...write("modify_user_address", "Changes a user's default address.", { user_id, ...address }),
    ...write(
      "return_delivered_order_items",
      "Returns items of a delivered order. Its status becomes 'return requested', and the user gets an email that says how and where to send them.",
      {
        order_id,
        item_ids: texts("The ids of the items to return, each like '1234567890'. An id may appear more than once."),
        payment_method_id,
      },
    ),
    ...write(
      "exchange_delivered_order_items",
      "Exchanges items of a delivered order for other items of the same product. A delivered order can have only one return or exchange.",
      swap,
    ),
    [TRANSFER]: define(
      "Hands the user over to a human agent, with a summary of their issue. Use it only if the user expressly asks for a person, or if the policy and these tools cannot resolve the issue.",
      { summary: text("A summary of the user's issue.") },
      () => "Transfer successful",
    ),
  };
}
