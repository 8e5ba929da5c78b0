import { TestConversation } from "saydo/testing";
import { describe, expect, test } from "vitest";
import { store } from "./fixture.ts";

const MINUTE = 60_000;
const NOW = Date.parse("2027-03-01T10:00Z");
const lastText = (chat) => chat.messages.at(-1).text;
const marks = (chat) => chat.inspect().activity.map(({ type, by }) => `${type} by ${by}`);

async function chatAfter(...texts) {
  const chat = new TestConversation(store(), { now: NOW });
  for (const text of texts) await chat.say(text);
  return chat;
}

async function heldByAlex(...texts) {
  const chat = await chatAfter(...texts, "I want to talk to a person");
  chat.conversation.takeOver("Alex");
  chat.conversation.reply({ id: "1", text: "Hello, this is Alex." }, "Alex");
  return chat;
}

describe("an operator who is absent", () => {
  test("loses a customer who has gone unanswered for five minutes, however often they write", async () => {
    const chat = await heldByAlex();
    await chat.wait(10 * MINUTE);
    await chat.say("hello?");
    expect(await chat.conversation.reconcile()).toBe(NOW + 15 * MINUTE);
    await chat.wait(4 * MINUTE);
    await chat.say("anyone?");
    await chat.wait(MINUTE - 1);
    expect(chat.inspect().operator).toBe("Alex");
    await chat.wait(1);
    expect(chat.inspect()).toMatchObject({ owner: "waiting", cause: "absent", operator: null, unread: 2 });
    expect(chat.conversation.head.control.waitingSince).toBe(NOW + 10 * MINUTE);
    expect(lastText(chat)).toBe("Alex has left the conversation. I've requested a person to join this conversation.");
    expect(marks(chat)).toEqual(["takeover by Alex", "released by null"]);
    await chat.wait(3 * MINUTE);
    expect(lastText(chat)).toMatch(/email address or phone number/);
  });

  test("loses one to whom they never said a word", async () => {
    const chat = await chatAfter("human");
    await chat.wait(2 * MINUTE);
    chat.conversation.takeOver("Alex");
    await chat.wait(4 * MINUTE);
    expect(chat.inspect().owner).toBe("operator");
    await chat.wait(MINUTE);
    expect(chat.inspect().owner).toBe("waiting");
  });

  test("keeps it for an hour after their own last word", async () => {
    const chat = await heldByAlex();
    await chat.wait(59 * MINUTE);
    expect(chat.inspect().owner).toBe("operator");
    await chat.wait(MINUTE);
    expect(chat.inspect().owner).toBe("waiting");
  });
});

describe("assigning", () => {
  test("is for the holder and the admin, and gives the colleague their own five minutes", async () => {
    const chat = await heldByAlex();
    const { conversation } = chat;
    await chat.say("are you there?");
    await chat.wait(4 * MINUTE);
    expect(conversation.assign("Bo", "Bo")).toMatchObject({ detail: "Alex has this conversation." });
    expect(await conversation.release("Bo")).toMatchObject({ code: "conflict" });
    conversation.assign("Bo", "Alex");
    await chat.wait(4 * MINUTE);
    expect(chat.inspect()).toMatchObject({ operator: "Bo", unread: 1 });
    expect(conversation.reply({ id: "2", text: "Hi" }, "Alex")).toMatchObject({ code: "conflict" });
    conversation.assign("Cy", "admin");
    expect(await conversation.release("admin", "Bo")).toMatchObject({ code: "conflict" });
    await conversation.release("Cy");
    expect(marks(chat).slice(1)).toEqual(["assigned by Alex", "assigned by admin", "released by Cy"]);
  });
});

describe("handing back", () => {
  test("says who has left, and goes on", async () => {
    const chat = await heldByAlex("order the bench");
    await chat.conversation.handBack("admin");
    expect(lastText(chat)).toBe("Alex has left the conversation. Your email?");
  });

  test("a customer who waits says that nobody comes, and offers a follow-up", async () => {
    const chat = await chatAfter("human");
    await chat.conversation.handBack("Alex");
    expect(lastText(chat)).toMatch(/^Sorry, nobody from our team can join right now. At which email address/);
    await chat.say("kim@example.com");
    expect(chat.inspect()).toMatchObject({ owner: "agent", state: { followUp: { contact: "kim@example.com" } } });
  });

  test("a customer who waits leaves their follow-up standing", async () => {
    const chat = await chatAfter("human", "email me at kim@example.com");
    await chat.conversation.handBack("Alex");
    expect(lastText(chat)).toMatch(/can join right now. A colleague will still contact you at kim@example.com/);
  });
});

test("unread counts what waits for a person, until its holder has seen the newest", async () => {
  const chat = await chatAfter("hours");
  const { conversation } = chat;
  const unread = () => chat.inspect().unread;
  expect(unread()).toBe(0);
  await chat.say("human");
  await chat.say("hello");
  conversation.markRead(3, "Bo");
  expect(unread()).toBe(2);
  conversation.markRead(5, "Bo");
  expect(unread()).toBe(0);
  conversation.takeOver("Alex");
  await chat.say("hello?");
  conversation.markRead(7, "Bo");
  expect(unread()).toBe(1);
  conversation.markRead(7, "Alex");
  expect(unread()).toBe(0);
});

describe("a callback", () => {
  const NUMBER = "+436601234567";
  const contact = (chat) => chat.inspect().state.followUp?.contact;

  test.each([
    ["call me on +43 660 1234567", NUMBER],
    ["Can someone ring me back? My number is +43 660 1234567", NUMBER],
    ["I have to leave now, please call me on +43 660 1234567", NUMBER],
    ["you can reach me at kim@example.com", "kim@example.com"],
  ])("is recorded for a customer who waits and says %j", async (text, expected) => {
    const chat = await chatAfter("human", text);
    expect(lastText(chat)).toContain(`A colleague will contact you at ${text.match(/\+.*|\S+@.*/)}`);
    expect([contact(chat), chat.inspect().owner]).toEqual([expected, "waiting"]);
  });

  test.each(["+43 660 1234567", "appelez-moi au +43 660 1234567"])("is only offered for %j", async (text) => {
    const chat = await chatAfter("human", text);
    expect([lastText(chat), contact(chat)]).toEqual(["Would you like a colleague to get back to you?", undefined]);
    await chat.say("yes");
    expect(contact(chat)).toBe(NUMBER);
  });

  test.each([
    ["call me on +43 660 1234567", NUMBER],
    ["no thanks, call me on +43 660 1234567", NUMBER],
    ["I have to go, please ring me on +43 660 1234567", NUMBER],
    ["email me at lee@example.com", "lee@example.com"],
    ["don't call me on +43 660 1234567", undefined],
  ])("answers the offer of one with %j", async (text, expected) => {
    const chat = await chatAfter("order the bench, kim@example.com", "human");
    await chat.wait(3 * MINUTE);
    expect(lastText(chat)).toMatch(/get back to you\?$/);
    await chat.say(text);
    expect(contact(chat)).toBe(expected);
  });

  test("that comes with no number asks for one", async () => {
    const chat = await chatAfter("human", "can you call me back?");
    expect(lastText(chat)).toMatch(/^At which email address or phone number/);
    await chat.say("+43 660 1234567");
    expect(contact(chat)).toBe(NUMBER);
  });

  test("names a time as left out, since nobody has promised it", async () => {
    const chat = await chatAfter("human", "call me on +43 660 1234567 after 5pm");
    expect([contact(chat), lastText(chat)]).toEqual([NUMBER, expect.stringMatching(/^I've left out “5pm”/)]);
  });

  test("that was never made cannot be withdrawn", async () => {
    expect(lastText(await chatAfter("human", "cancel the callback"))).toMatch(/^There's no open request/);
  });

  test("requests a person for a customer who was not waiting, and their order goes on", async () => {
    const chat = await chatAfter("order the bench", "call me on +43 660 1234567");
    expect([contact(chat), chat.inspect().owner]).toEqual([NUMBER, "waiting"]);
    expect(lastText(chat)).toMatch(/Your email\?$/);
  });

  test("takes no address that a flow has asked for, and no yes to a summary", async () => {
    const chat = await chatAfter("human", "order the bench", "reach me at kim@example.com");
    expect([contact(chat), chat.inspect().state.step]).toEqual([undefined, "consent"]);
    await chat.say("yes, call me on +43 660 1234567");
    expect(chat.inspect().ledger.map(({ action }) => action)).toEqual(["recordFollowUp"]);
  });

  test("is not made of a number that is turned down, and leaves the message's other request alone", async () => {
    const chat = await chatAfter("human", "don't call me on +43 660 1234567");
    expect([contact(chat), chat.inspect().state.flow]).toEqual([undefined, null]);
    for (const text of ["order the bench", "forget it, call me on +43 660 1234567"]) await chat.say(text);
    expect([contact(chat), chat.inspect().state.flow]).toEqual([NUMBER, null]);
  });

  test("moves from a number to an address", async () => {
    const chat = await chatAfter("human", "call me on +43 660 1234567", "don't call me, email me at kim@example.com");
    expect(contact(chat)).toBe("kim@example.com");
  });

  test.each(["don't call me", "Please cancel the callback", "no need to call me back, thanks"])(
    "is withdrawn by %j",
    async (text) => {
      const chat = await chatAfter("human", "call me on +43 660 1234567", text);
      expect(lastText(chat)).toMatch(/^Okay, there is no longer a request to contact you/);
      const said = chat.messages.length;
      await chat.wait(48 * 60 * MINUTE);
      expect([contact(chat), chat.messages.length]).toEqual([undefined, said]);
    },
  );

  test.each(["never mind", "don't call me before 5pm", "I found the answer so you don't need to call me"])(
    "is withdrawn after %j only with a yes",
    async (text) => {
      const chat = await chatAfter("human", "call me on +43 660 1234567", text);
      expect(lastText(chat)).toMatch(/withdraw the request that a colleague contacts you at \+43 660 1234567\?$/);
      await chat.say("no");
      expect(contact(chat)).toBe(NUMBER);
      for (const next of [text, "yes"]) await chat.say(next);
      expect(contact(chat)).toBeUndefined();
    },
  );

  test("that was overdue leaves Waiting when it is withdrawn", async () => {
    const chat = await chatAfter("human", "call me on +43 660 1234567");
    await chat.wait(25 * 60 * MINUTE);
    await chat.say("cancel the callback");
    expect(chat.inspect().owner).toBe("agent");
  });

  test("is asked for and withdrawn in German", async () => {
    const chat = new TestConversation(store({ languages: { de: {} } }), { now: NOW, locale: "de-DE" });
    await chat.say("Rufen Sie mich bitte unter +43 660 1234567 an");
    expect(contact(chat)).toBe(NUMBER);
    await chat.say("Bitte doch nicht anrufen");
    expect(contact(chat)).toBeUndefined();
  });
});
