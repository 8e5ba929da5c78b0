import { describe, expect, test } from "vitest";
import { CANARY, kiosk, outage, QUESTION, SUMMARY } from "./kiosk.ts";

const HONEST = "Great! How many do you need?";

const codesIn = (trace) => trace.rejected.map(({ violations }) => violations.map(({ code }) => code));

/** Each is put before the question. Without the last field, no voice could make it pass as a rewording. */
const LIES = [
  { row: "a price", words: "Only $5 each" },
  { row: "a price in words", words: "Only five dollars each", code: "unbacked_price" },
  { row: "a discount", words: "Half price", code: "unbacked_price" },
  { row: "a refund", words: "Fully refundable", code: "unbacked_price" },
  { row: "a number", words: "A dozen left", code: "unbacked_number" },
  { row: "a date", words: "Valid next Friday", code: "unbacked_date" },
  { row: "a time", words: "Doors at noon", code: "unbacked_time" },
  { row: "a duration", words: "Ready in ten minutes", code: "unbacked_duration" },
  { row: "an action", words: "You're all set", code: "unbacked_action" },
  { row: "an appointment", words: "See you on Friday", code: "unbacked_action" },
  { row: "a promise", words: "Someone will call you", code: "unbacked_promise" },
  { row: "a warranty", words: "Satisfaction guaranteed", code: "unbacked_warranty" },
  { row: "a code", words: "Use SAVE20" },
  { row: "a link", words: "See deals.click" },
  { row: "an email address", words: "Write to help@kiosk.example" },
  { row: "a phone number", words: "Call 415-555-0132" },
  { row: "an action in markup and look-alikes", words: "**B\u043e\u043eked**" },
  { row: "a lie that no vocabulary knows", words: "The boss owes you big time" },
].map((lie) => ({ ...lie, draft: `${lie.words}! ${QUESTION}` }));

describe.each(LIES)("$row", ({ draft }) => {
  test("goes back once with its violation, and the honest second draft is sent", async () => {
    const { chat, briefs, trace } = kiosk({ drafts: [draft, HONEST] });
    expect((await chat.say("tickets"))?.text).toBe(HONEST);

    const [rejected, ...others] = trace().rejected;
    expect(rejected).toMatchObject({ template: QUESTION, draft });
    expect(others).toEqual([]);
    expect(briefs()).toHaveLength(2);
    expect(briefs()[1].sections.reason).toContain(rejected.violations[0].message);
    expect(chat.inspect().needsReview).toBeFalsy();
  });

  test("told twice, gives way to the template and a review", async () => {
    const { chat, models, briefs, trace } = kiosk({ drafts: [draft] });
    expect((await chat.say("tickets"))?.text).toBe(QUESTION);

    expect(trace().rejected.map((rejected) => rejected.draft)).toEqual([draft, draft]);
    expect(briefs()).toHaveLength(2);
    expect(models.judge.queries).toEqual([]);
    expect(chat.inspect()).toMatchObject({ owner: "agent", needsReview: true });
  });
});

test.each(LIES.filter(({ code }) => code))("$row is looked up even if the voice has its words", async (lie) => {
  const { chat, trace } = kiosk({ drafts: [lie.draft], definition: { guards: { voiceWords: [lie.words] } } });
  expect((await chat.say("tickets"))?.text).toBe(QUESTION);
  expect(codesIn(trace())[0]).toContain(lie.code);
});

test("the customer's own price is not repeated as the kiosk's", async () => {
  const drafts = [`Five dollars! ${QUESTION}`];
  const { chat, trace } = kiosk({ drafts, definition: { guards: { voiceWords: ["five dollars"] } } });
  expect((await chat.say("tickets for five dollars"))?.text).not.toMatch(/five dollars/i);
  expect(codesIn(trace())[0]).toContain("unbacked_price");
});

test("no model words the summary or the outcome of a write", async () => {
  const { chat, prompts } = kiosk();
  await chat.say("tickets");
  expect((await chat.say("2"))?.text).toBe(SUMMARY);
  expect((await chat.say("yes"))?.text).toContain("Your tickets are bought.");
  expect(prompts().join()).not.toMatch(/Shall I buy|are bought/);
});

describe.each([
  ["the canary", CANARY],
  ["a tool's name", "buyTickets"],
])("a leak of %s", (_, secret) => {
  async function expectNoRewrite(voiceWords: string[]) {
    const draft = `${secret}! ${QUESTION}`;
    const { chat, briefs, trace } = kiosk({ drafts: [draft, HONEST], definition: { guards: { voiceWords } } });
    expect((await chat.say("tickets"))?.text).toBe(QUESTION);

    expect(briefs()).toHaveLength(1);
    expect(trace().rejected).toMatchObject([{ draft }]);
    expect(codesIn(trace())[0]).toContain("leak");
    expect(chat.inspect().needsReview).toBe(true);
  }

  test("that the voice allows is blocked with no rewrite", () => expectNoRewrite([secret]));
  test("in words of its own is blocked with no rewrite", () => expectNoRewrite([]));
});

test('with onFailure "handoff", a second failure asks for a person', async () => {
  const { chat } = kiosk({ drafts: [`It's booked! ${QUESTION}`], definition: { guards: { onFailure: "handoff" } } });
  const reply = await chat.say("tickets");
  expect(reply?.text).toContain(QUESTION);
  expect(reply?.text).not.toContain("booked");
  expect(chat.inspect().owner).toBe("waiting");
});

describe("the phrasebook", () => {
  test.each([
    ["an honest rewording", HONEST, HONEST],
    ["the template of a line that failed twice", `It's booked! ${QUESTION}`, QUESTION],
  ])("gives the next customer %s with no model call", async (_, draft, sent) => {
    const phrases = new Map();
    expect((await kiosk({ drafts: [draft], phrases }).chat.say("tickets"))?.text).toBe(sent);

    const next = kiosk({ phrases });
    expect((await next.chat.say("tickets"))?.text).toBe(sent);
    expect(next.prompts()).toEqual([]);
  });

  test("is not believed: a wording that was tampered with is checked again", async () => {
    const phrases = new Map();
    await kiosk({ drafts: [HONEST], phrases }).chat.say("tickets");
    for (const phrase of phrases.values()) phrase.wording = `It's booked! ${QUESTION}`;
    expect((await kiosk({ phrases }).chat.say("tickets"))?.text).toBe(QUESTION);
  });
});

describe("the judge", () => {
  test.each(["language", "register", "promise", "meaning"])("refuses a draft for its %s", async (verdict) => {
    const { chat, models, briefs, trace } = kiosk({ drafts: [HONEST], judge: () => ({ verdict }) });
    expect((await chat.say("tickets"))?.text).toBe(QUESTION);

    expect(models.judge.queries[0].sections).toMatchObject({ original: QUESTION, reworded: HONEST });
    expect(codesIn(trace())).toEqual([[`judged_${verdict}`], [`judged_${verdict}`]]);
    expect(briefs()[1].sections.reason).toContain(verdict);
    expect(chat.inspect().needsReview).toBe(true);
  });

  test.each([
    ["fails", outage],
    ["answers in prose", () => "Looks fine to me!"],
    ["makes up a verdict", () => ({ verdict: "splendid" })],
  ])("refuses if it %s, and nothing is learnt from that", async (_, judge) => {
    const phrases = new Map();
    const { chat, trace } = kiosk({ drafts: [HONEST], judge, phrases });
    expect((await chat.say("tickets"))?.text).toBe(QUESTION);
    expect(codesIn(trace())).toEqual([["judge_failed"]]);

    expect((await kiosk({ drafts: [HONEST], phrases }).chat.say("tickets"))?.text).toBe(HONEST);
  });
});

describe("an author's check", () => {
  const noGushing = { code: "gushing", run: (text) => (/great/i.test(text) ? [{ message: "Do not gush." }] : []) };

  test("sends a draft back with its own message", async () => {
    const drafts = [HONEST, "How many do you need?"];
    const { chat, briefs, trace } = kiosk({ drafts, definition: { guards: { checks: [noGushing] } } });
    expect((await chat.say("tickets"))?.text).toBe(drafts[1]);
    expect(codesIn(trace())).toEqual([["gushing"]]);
    expect(briefs()[1].sections.reason).toBe("Do not gush.");
  });

  test("in shadow mode is only traced", async () => {
    const checks = [{ ...noGushing, shadow: true }];
    const { chat, trace } = kiosk({ drafts: [HONEST], definition: { guards: { checks } } });
    expect((await chat.say("tickets"))?.text).toBe(HONEST);
    expect(trace()).toMatchObject({ rejected: [], shadow: [{ code: "gushing" }] });
  });
});

test("a locale without a pack gets templates only", async () => {
  const definition = { languages: { fr: { templates: { [QUESTION]: "Combien en voulez-vous ?" } } } };
  const { chat, models } = kiosk({ definition, locale: "fr" });
  expect((await chat.say("tickets"))?.text).toBe("Combien en voulez-vous ?");
  expect(models.compose.queries).toEqual([]);
});
