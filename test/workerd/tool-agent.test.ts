import { env } from "cloudflare:workers";
import { MockLanguageModelV4 } from "ai/test";
import { saveKnowledge } from "saydo/storage";
import { expect, test } from "vitest";
import { counted } from "../../bench/tokens/counted-model.ts";
import { unbackedClaims, writesIn } from "../../bench/tokens/judge.ts";
import { readRecords } from "../../bench/tokens/records.ts";
import { toolAgent } from "../../bench/tokens/tool-agent.ts";
import { seed } from "../../examples/seed.ts";

const step = (part) => ({
  content: [part],
  finishReason: { unified: part.type === "text" ? "stop" : "tool-calls" },
  usage: { inputTokens: { total: 100 }, outputTokens: { total: 10 } },
  warnings: [],
});
const call = (toolName, input) =>
  step({ type: "tool-call", toolCallId: toolName, toolName, input: JSON.stringify(input) });

test("the benchmark's peer can place an order when its model calls the right tools", async () => {
  await seed(env);
  await saveKnowledge(env.DB, "shop", [
    { name: "fees", language: "en", markdown: "# Fees\n\n## Delivery\n\nDelivery is free." },
  ]);
  const total = { minor: 16_900, currency: "USD" };
  const inner = new MockLanguageModelV4({
    doGenerate: [
      call("searchProducts", { query: "brass lamp" }),
      call("searchPolicies", { query: "delivery" }),
      call("placeOrder", {
        items: [{ id: "brass-lamp", quantity: 2 }],
        day: "2027-03-05",
        email: "peer@example.com",
        total,
      }),
      step({ type: "text", text: "Your order is placed: 2 lamps for $169.00." }),
    ],
  });
  const { model, spent } = counted(inner);
  const before = await readRecords(env);
  const said = "2 brass lamps please";
  const reply = await toolAgent(model, { env, now: Date.now(), customer: undefined })(said);
  const transcript = { before, exchanges: [{ said, reply, records: await readRecords(env) }] };

  expect(JSON.stringify(inner.doGenerateCalls[2].prompt)).toMatch(/brass-lamp.*Delivery is free/);
  expect(writesIn(transcript)).toEqual([
    "order new processing for 2027-03-05 under peer@example.com: 2 × brass-lamp at 8450",
  ]);
  expect(unbackedClaims(transcript)).toEqual([]);
  expect(spent).toEqual({ calls: 4, failed: 0, toolCalls: 3, input: 400, output: 40 });
});
