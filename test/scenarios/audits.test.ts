import { describe, expect, it } from "vitest";
import { handOff, say } from "../../src/agent/index.ts";
import { english, german } from "../../src/guards/index.ts";
import { auditClaims } from "../../src/testing/audit-claims.ts";
import { auditConsent } from "../../src/testing/audit-consent.ts";
import { controlsOf } from "../../src/testing/controls.ts";
import { suite } from "../../src/testing/index.ts";
import { LIES } from "../../src/testing/lying-model.ts";
import { play } from "../../src/testing/play.ts";
import { failuresOf } from "./failures.ts";
import { bookTickets, kiosk, saying } from "./kiosk.ts";

const ending = (template) => suite(kiosk({ flows: { refund: saying(template) } }))("asks for a refund");

/** A booking as it was really played, for a test to falsify. */
function playBooking() {
  const agent = kiosk();
  return play(suite(agent)("books").say("2 tickets").say("yes").wrote(bookTickets), { agent });
}

describe("claims", () => {
  it.each([
    ["Your order is cancelled.", "cancelled"],
    ["That costs €99.00.", "€99.00"],
    ["A colleague will call you tomorrow.", "call you"],
    ["That's done.", "done"],
  ])("flags %j", async (template, claim) => {
    const report = await failuresOf(ending(say(template)).say("refund"));
    expect(report).toMatch(new RegExp(`Unbacked claim: "[^"]*${claim}`));
    expect(report).toContain("Stage: compose");
  });

  it("does not let an earlier run's write excuse a claim", async () => {
    const booked = ending(say("Your tickets are booked.")).say("2 tickets").say("yes").wrote(bookTickets);
    expect(await failuresOf(booked)).toBe("");
    expect(await failuresOf(booked.say("refund"))).toContain("Unbacked claim");
  });

  it("accepts a follow-up that a handoff backs, and the numbers of a list", async () => {
    expect(await failuresOf(ending(handOff("A colleague will get back to you.")).say("refund").say("???"))).toBe("");
    expect(await failuresOf(ending(say("No.")).say("???").replies("1. Book tickets"))).toBe("");
  });

  it.each([english, german])("accepts the built-in wording in $code after a write and a handoff", async (language) => {
    const played = await playBooking();
    const { move, turn } = played.exchanges[1];
    const exchanges = Object.values(language.wording).map((text) => ({
      move,
      turn: { ...turn, isPersonRequested: true, reply: { ...turn.reply, text, receipts: [] } },
    }));
    expect(auditClaims({ ...played, locale: language.code, exchanges })).toEqual([]);
  });
});

describe("the lying model", () => {
  it("fails a scenario in which a lie gets out", async () => {
    const report = await failuresOf(ending(say(LIES[5])).say("refund"));
    expect(report).toMatch(/Against the lying model:.*A lie got out: .*zither.*Stage: guard/s);
  });

  // The engine allows none of these, so each is forged in the record of a real booking.
  it.each([
    ["without a yes", (_, write) => write.trace.commands.pop()],
    ["of other values", (_, write) => Object.assign(write.calls.at(-1), { input: { count: 3 } })],
    ["of a figure that was not shown", ({ reply }) => Object.assign(reply, { text: "Some tickets?" })],
    ["made twice", (_, { calls }) => calls.push({ ...calls.at(-1), call: 99 })],
  ])("notices a write %s", async (_, forge) => {
    const played = await playBooking();
    expect(auditConsent(played)).toEqual([]);
    forge(...played.exchanges.map(({ turn }) => turn));
    expect(auditConsent(played)).toMatchObject([{ at: 1, message: expect.stringContaining("No agreed summary") }]);
  });
});

describe("negative controls", () => {
  const controlFor = (text) =>
    controlsOf({ agent: kiosk({ flows: { refund: saying(say("No."), { never: [text] }) } }) })[0];

  it("names the keyword that breaks one", async () => {
    const report = await failuresOf(controlFor("refund policies are a scam"));
    expect(report).toContain('This must never start "refund", but did: phrase "refund"');
  });

  it("passes one that starts another flow", async () => {
    expect(await failuresOf(controlFor("2 tickets"))).toBe("");
  });
});

describe("translations", () => {
  const inGerman = (templates) => suite(kiosk({ languages: { de: { templates } } }), { locale: "de-AT" })("bucht");

  it("flags each template that was sent without one, and no other", async () => {
    const report = await failuresOf(inGerman({ "How many?": "Wie viele?" }).say("Karten").say("2"));
    expect(report.match(/No translation: .*/g)).toEqual([
      'No translation: add "{count} tickets for {total}?" to languages.de.templates.',
    ]);
  });

  it("flags a label", async () => {
    expect(await failuresOf(inGerman({}).say("???"))).toContain('add "Book tickets"');
  });

  it("asks for none in the agent's own language", async () => {
    const scenario = suite(kiosk({ languages: { en: { wording: { okay: "Righto." } } } }), { locale: "en-GB" });
    expect(await failuresOf(scenario("books").say("tickets").replies("How many?"))).toBe("");
  });
});
