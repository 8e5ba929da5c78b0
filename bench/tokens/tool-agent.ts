// The shop as the AI SDK's guide would build it: one model, the tools, and a loop.

import { isStepCount, type ModelMessage, ToolLoopAgent, tool } from "ai";
import * as z from "zod";
import { shop } from "../../examples/shop/agent.ts";
import { products } from "../../examples/shop/products.ts";
import { findCustomer } from "../../examples/shop/tools/find-orders.ts";
import { withListedCatalogs } from "../../src/agent/listed-catalogs.ts";
import type { Model } from "../../src/agent/model-options.ts";
import { type ActionContext, anonymousId, type Tool } from "../../src/agent/tool.ts";
import { sharedData } from "../../src/storage/shared/shared-data.ts";
import { wordsOf } from "../../src/values/words.ts";

const MAX_STEPS = 6;
const MAX_HITS = 5;

export interface Setting {
  env: Cloudflare.Env;
  now: number;
  customer: string | undefined;
}

/** The agent's own tools, which leave out the follow-up that Saydo adds. */
const SHOP_TOOLS = shop.tools.filter(({ kind }) => kind !== "note");

function instructions({ now, customer }: Setting): string {
  return [
    `You are the assistant of ${shop.business}. Be ${shop.voice}. Today is ${new Date(now).toDateString()}.`,
    "Take every product, price, date and policy from your tools. Tools take cents, days such as 2027-01-08 and times such as 2027-01-08T10:00.",
    "Before you order, cancel, exchange or book, sum up the details and wait for a yes.",
    customer ? "The customer is signed in." : "For an existing order, first call findCustomer.",
  ].join("\n");
}

function toolsFor({ env, now, customer }: Setting) {
  const { catalogs, knowledge } = sharedData(env.DB);
  const conversationId = crypto.randomUUID();
  const context: Omit<ActionContext, "idempotencyKey"> = {
    env,
    now,
    conversationId,
    customer: customer ? { id: customer, proof: "token" } : { id: anonymousId(conversationId), proof: "none" },
    locale: shop.locale,
    timeZone: shop.timeZone,
    today: new Date(now).toISOString().slice(0, 10),
    signal: new AbortController().signal,
    items: catalogs.get,
    query: withListedCatalogs(catalogs).query,
    progress: { recorded: {}, record: async () => undefined },
  };

  async function run(own: Tool, input: unknown) {
    if (own.identified && context.customer.proof === "none") return "Identify the customer first.";
    if (own.authorize && !(await own.authorize(input, context))) return "That is not allowed.";
    const result = await own.run(input, { ...context, idempotencyKey: crypto.randomUUID() });
    if (own.name === findCustomer.name && result) {
      context.customer = { id: z.object({ customer: z.string() }).parse(result).customer, proof: "tool" };
    }
    return result ?? "Not found.";
  }

  const search = (description: string, find: (words: string[]) => Promise<readonly unknown[]>) =>
    tool({
      description,
      inputSchema: z.object({ query: z.string() }),
      execute: async ({ query }) => (await find(wordsOf(query).map(({ text }) => text))).slice(0, MAX_HITS),
    });

  return {
    ...Object.fromEntries(
      SHOP_TOOLS.map((own) => [
        own.name,
        tool({ description: own.description, inputSchema: own.input, execute: (input) => run(own, input) }),
      ]),
    ),
    // Saydo does these three without a tool.
    searchProducts: search("Find products and their ids", async (words) =>
      (await catalogs.search(products, words)).map(({ id, name, price }) => ({ id, name, price })),
    ),
    searchPolicies: search("Delivery, returns and warranty", async (words) =>
      (await knowledge.search({ collection: "shop", language: "en", words, others: [] })).map(
        (hit) => hit.passage.text,
      ),
    ),
    handOff: tool({
      description: "Get a person",
      inputSchema: z.object({}),
      execute: () => "A person will take over.",
    }),
  };
}

/** Returns what answers one customer's messages. */
export function toolAgent(model: Model, setting: Setting, maxOutputTokens?: number): (text: string) => Promise<string> {
  const agent = new ToolLoopAgent({
    model,
    instructions: instructions(setting),
    tools: toolsFor(setting),
    stopWhen: isStepCount(MAX_STEPS),
    maxOutputTokens,
    temperature: 0,
  });
  const messages: ModelMessage[] = [];
  return async (content) => {
    messages.push({ role: "user", content });
    const { steps, responseMessages, finishReason, text } = await agent.generate({ messages });
    // A tool call that was cut off has no result, and the SDK refuses a history that holds one.
    if (finishReason === "length") messages.push({ role: "assistant", content: text });
    else messages.push(...responseMessages);
    return steps
      .map(({ text }) => text)
      .join("\n")
      .trim();
  };
}
