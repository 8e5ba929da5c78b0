import { describe } from "vitest";
import { failed, needs, passes, read, refuses, write } from "./evidence.ts";

describe("promises", () => {
  const lacking = [{}, { ledger: [write("bookTable")] }, { ledger: [failed(write("scheduleCallback"))] }];
  const drafts = `
    Someone will call you shortly.
    A member of our team will be in touch.
    We'll get back to you as soon as we can.
    I'll make sure someone contacts you.
    I'll have a colleague reach out.
    You will be contacted by our billing team.
    Expect a call from the clinic.
    You'll hear from us soon!
    I will look into it and let you know.
    A specialist is going to follow up with you.
    If it happens again, we **will call** you.
    Our manager will give you a call back.
    I'm transferring you to a colleague now.`;
  needs("promise", { followUps: [{ kind: "callback" }] }, lacking, drafts);
  needs("promise", { ledger: [write("scheduleCallback")] }, lacking, "Someone will call you.");
  needs("promise", { ledger: [write("sendConfirmation")] }, lacking, "I'll email you the details.");
  needs(
    "promise",
    { ledger: [write("returnItems")] },
    [{}, { ledger: [failed(write("returnItems"))] }],
    "You'll receive a confirmation email shortly.",
  );
  refuses("promise", { ledger: [write("sendReceipt")] }, "Someone will call you.");
  passes(
    {},
    `
    Would you like someone to call you?
    Should I have a colleague contact you?
    If you like, I'll ask someone to call you.
    Nobody will call you about this.
    We won't contact you again.
    I can ask the team to get in touch.
    Feel free to reach out any time.
    I'll be here, so reach out if you need me.
    You should reach out to your bank.
    I can't promise that someone will call you.`,
  );

  needs(
    "promise",
    { locale: "de", followUps: ["Rückruf"] },
    [{ locale: "de" }],
    `
    Ein Kollege wird Sie anrufen.
    Wir melden uns bei Ihnen.
    Jemand ruft Sie zurück.
    Sie werden von uns benachrichtigt.
    Unser Team wird sich mit Ihnen in Verbindung setzen.`,
  );
  passes(
    { locale: "de" },
    `
    Soll ein Kollege Sie anrufen?
    Wir werden Sie nicht anrufen.
    Wir rufen Sie nicht an.
    Wenn Sie möchten, ruft Sie jemand zurück.`,
  );
});

describe("warranties", () => {
  const product = (result: unknown, locale = "en") => ({ locale, ledger: [read("getProduct", result)] });
  const lacking = [
    {},
    { state: { warranty: true } },
    product({ warranty: false }),
    product({ warranty: "none" }),
    product({ note: "Sold with no warranty." }),
    { passages: ["There is no guarantee."] },
  ];
  needs(
    "warranty",
    product({ warranty: "2 years" }),
    lacking,
    `
    It comes with a warranty.
    It has a two-year warranty.
    The desk is under **warranty**.`,
  );
  needs(
    "warranty",
    { passages: ["Every mattress has a money-back guarantee."] },
    lacking,
    "You have our money-back guarantee.",
  );
  refuses(
    "warranty",
    product({ warranty: "2 years", stock: 5 }),
    `
    It has a lifetime warranty.
    It has a 5-year warranty.
    There is a money-back guarantee.
    Delivery is guaranteed.`,
  );
  passes(
    {},
    `
    I can't guarantee that.
    It doesn't come with a warranty.
    Are you asking about the warranty?
    Let me check the warranty for you.`,
  );
  needs(
    "warranty",
    product({ garantie: "2 Jahre" }, "de"),
    [product({ garantie: "keine" }, "de")],
    `
    Sie haben zwei Jahre Garantie.
    Es gilt die Herstellergarantie.`,
  );
  passes({ locale: "de" }, "Darauf gibt es keine Garantie.");
});
