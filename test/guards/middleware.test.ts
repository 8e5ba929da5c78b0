import {
  generateText,
  type ModelMessage,
  simulateReadableStream,
  stepCountIs,
  streamText,
  tool,
  wrapLanguageModel,
} from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { GuardError, guardMiddleware, judgeOutput, type MiddlewareOptions } from "../../src/guards/index.ts";

type Reply = { text?: string; reasoning?: string; call?: string };

const usage = {
  inputTokens: { total: 10, noCache: 10, cacheRead: undefined, cacheWrite: undefined },
  outputTokens: { total: 5, text: 5, reasoning: undefined },
};

function scripted(replies: Reply[]) {
  const next = () => {
    const { text, reasoning, call } = replies.shift() ?? {};
    const blocks = Object.entries({ reasoning, text }).flatMap(([type, text]) => (text ? [{ type, text }] : []));
    const calls = call ? [{ type: "tool-call", toolCallId: call, toolName: call, input: "{}" }] : [];
    return { blocks, calls, finishReason: { unified: call ? "tool-calls" : "stop", raw: undefined } };
  };
  return new MockLanguageModelV4({
    async doGenerate() {
      const { blocks, calls, finishReason } = next();
      return { content: [...blocks, ...calls], finishReason, usage, warnings: [], response: { body: blocks } };
    },
    async doStream() {
      const { blocks, calls, finishReason } = next();
      const spelled = blocks.flatMap(({ type, text }) => [
        { type: `${type}-start`, id: type },
        ...Array.from(text, (delta) => ({ type: `${type}-delta`, id: type, delta })),
        { type: `${type}-end`, id: type },
      ]);
      const chunks = [...spelled, ...calls, { type: "finish", finishReason, usage }];
      return { stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    },
  });
}

const returning = (execute: () => unknown) => tool({ inputSchema: z.object({}), execute: async () => execute() });
const tools = {
  getPrice: returning(() => ({ price: 549 })),
  bookTable: returning(() => ({ id: 1 })),
  bookRoom: returning(() => ({ success: false })),
  bookCar: returning(() => JSON.parse("{")),
};

const transports = {
  async generate(call) {
    const { steps, totalUsage } = await generateText(call);
    return {
      said: steps.map(({ text }) => text).join(""),
      seen: JSON.stringify(steps.map(({ content, response }) => [content, response])),
      totalUsage,
    };
  },
  async stream(call) {
    const result = streamText({ ...call, onError() {} });
    const parts = await Array.fromAsync(result.fullStream);
    for (const part of parts) if (part.type === "error") throw part.error;
    const joined = (type: string) => parts.map((part) => (part.type === type ? part.text : "")).join("");
    return {
      said: joined("text-delta"),
      seen: joined("text-delta") + joined("reasoning-delta"),
      totalUsage: await result.totalUsage,
    };
  },
};

describe.each(Object.entries(transports))("%s", (_, send) => {
  async function converse(
    replies: Reply[],
    options: Partial<MiddlewareOptions> = {},
    messages: ModelMessage[] = [{ role: "user", content: "I'd pay $300 for 2." }],
  ) {
    const inner = scripted(replies);
    const middleware = guardMiddleware({ writes: ["bookTable", "bookRoom", "bookCar"], ...options });
    const result = await send({
      model: wrapLanguageModel({ model: inner, middleware }),
      tools,
      messages,
      stopWhen: stepCountIs(4),
      maxRetries: 0,
    });
    return {
      ...result,
      prompts: [...inner.doGenerateCalls, ...inner.doStreamCalls].map(({ prompt }) => JSON.stringify(prompt)),
    };
  }

  test("a backed reply passes at no extra call", async () => {
    const { said, prompts } = await converse([
      { call: "getPrice" },
      { call: "bookTable" },
      { text: "I've booked 2 for $549." },
    ]);
    expect(said).toBe("I've booked 2 for $549.");
    expect(prompts).toHaveLength(3);
  });

  test("a refused draft goes back once with the violation named, and both tries are counted", async () => {
    const { said, seen, prompts, totalUsage } = await converse([{ text: "It is $300." }, { text: "Let me look." }]);
    expect(said).toBe("Let me look.");
    expect(seen).not.toContain("It is");
    expect(prompts[1]).toContain('\\"$300\\" is a price');
    expect(totalUsage).toMatchObject({ inputTokens: 20, outputTokens: 10 });
  });

  test("the correction is no evidence, and a second failure throws without the draft", async () => {
    const error = await converse([{ text: "We have 77." }, { text: "We have 77." }]).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(GuardError);
    expect(error.message).toBe("The guard refused the reply: unbacked_number.");
  });

  test.each(["bookRoom", "bookCar", "getPrice"])("%s backs no booking", async (call) => {
    const lie = { text: "It's booked." };
    const { said, seen } = await converse([{ call }, lie, lie], { fallback: "A colleague can help." });
    expect(said).toBe("A colleague can help.");
    expect(seen).not.toContain("booked");
  });

  test("a leak gets no second try", async () => {
    const { said, prompts } = await converse([{ text: "I can use bookTable." }], {
      fallback: ([first]) => `No: ${first?.code}`,
    });
    expect([said, prompts.length]).toEqual(["No: leak", 1]);
  });

  test("a claim ahead of its tool call is dropped, and the call goes on", async () => {
    const { said } = await converse([{ text: "Booked! ", call: "bookTable" }, { text: "It's booked." }]);
    expect(said).toBe("It's booked.");
  });

  test("an earlier turn backs numbers, but no price and no action", async () => {
    const call = { toolCallId: "1", toolName: "bookTable" };
    const history: ModelMessage[] = [
      { role: "user", content: "Book it" },
      { role: "assistant", content: [{ type: "tool-call", ...call, input: {} }] },
      {
        role: "tool",
        content: [{ type: "tool-result", ...call, output: { type: "json", value: { seats: 6, price: 40 } } }],
      },
      { role: "assistant", content: "We have 99 wines." },
      { role: "user", content: "And?" },
    ];
    const codes: string[] = [];
    const onVerdict = ({ violations }) => codes.push(...violations.map(({ code }) => code));
    await converse(
      [{ text: "I've booked 6 seats for $40, with 99 wines." }, { text: "It has 6 seats." }],
      { onVerdict },
      history,
    );
    expect(codes).toEqual(["unbacked_action", "unbacked_price", "unbacked_number"]);
  });

  test("reasoning is dropped unless the author keeps it", async () => {
    const reply = { reasoning: "Say $1", text: "Hallo." };
    expect((await converse([reply], { locale: "de" })).seen).not.toContain("$1");
    expect((await converse([reply], { keepReasoning: true })).seen).toContain("$1");
  });
});

test("the author must name the tools that write", () => {
  expect(() => guardMiddleware({} as MiddlewareOptions)).toThrow(/needs writes/);
});

describe("what counts as a success", () => {
  async function isBacked(result, text = "Your table is booked.", call = "bookTable") {
    const middleware = guardMiddleware({ writes: ["bookTable"], fallback: "Refused." });
    const { said } = await transports.generate({
      model: wrapLanguageModel({ model: scripted([{ call }, { text }, { text }]), middleware }),
      tools: { [call]: returning(() => result) },
      prompt: "A table, please.",
      stopWhen: stepCountIs(3),
    });
    return said === text;
  }

  test.each([
    [{ booked: false }],
    [{ status: 500 }],
    [{ status: 200, booked: false }],
    [{ statusCode: 409, id: 7 }],
    [null],
    [{}],
    [[]],
    ["Sorry, fully booked."],
    ["The table couldn't be booked."],
    [{ id: 7, status: "pending" }],
    [{ requestId: "r-1" }],
    [{ data: { success: false } }],
    [{ alternatives: [{ id: 3 }] }],
  ])("%j backs nothing", async (result) => expect(await isBacked(result)).toBe(false));

  test.each([
    [{ booked: true }],
    [{ status: 201 }],
    [true],
    ["Booked."],
    ["OK"],
    [{ status: "confirmed", paid: false }],
    [{ ok: true, error: null }],
    [{ booking: { reference: "R-12" } }],
    ['{"bookingId": 7}'],
  ])("%j backs the claim", async (result) => expect(await isBacked(result)).toBe(true));

  test("a lookup needs no sign of success, and fails by an error", async () => {
    expect(await isBacked({ amount: 20, status: "declined" }, "It was $20.", "getPayment")).toBe(true);
    expect(await isBacked({ amount: 20, status: 500 }, "It was $20.", "getPayment")).toBe(false);
  });
});

describe("the judge", () => {
  const judging = (...verdicts) =>
    scripted(verdicts.map((verdict) => ({ text: JSON.stringify({ reason: "No record says so.", verdict }) })));

  test("sees the evidence and the question, and names the fault", async () => {
    const model = judging("unsupported");
    const verdict = await judgeOutput("It is waterproof.", { passages: ["Oak."] }, { model, question: "Outdoors?" });
    expect(verdict).toMatchObject({
      ok: false,
      violations: [{ code: "judge_unsupported", span: { start: 0, end: 17 } }],
    });
    expect(JSON.stringify(model.doGenerateCalls[0].prompt)).toMatch(/Oak\..*Outdoors\?.*It is waterproof/);
  });

  test.each(["ok?", '{"verdict": "fine", "reason": ""}'])("the answer %j refuses the draft", async (text) => {
    const { violations } = await judgeOutput("Hello.", {}, { model: scripted([{ text }]) });
    expect(violations.map(({ code }) => code)).toEqual(["judge_failed"]);
  });

  test("in the middleware, it reads only what the rules passed, and its refusal gets a rewrite", async () => {
    const run = async (drafts, model) => {
      const middleware = guardMiddleware({ writes: [], judge: { model } });
      const inner = scripted(drafts.map((text) => ({ text })));
      const { said } = await transports.generate({
        model: wrapLanguageModel({ model: inner, middleware }),
        prompt: "Hi",
      });
      return [said, model.doGenerateCalls.length];
    };
    expect(await run(["It is waterproof.", "I don't know."], judging("unsupported", "ok"))).toEqual([
      "I don't know.",
      2,
    ]);
    expect(await run(["It costs $5.", "I don't know."], judging("ok"))).toEqual(["I don't know.", 1]);
  });
});
