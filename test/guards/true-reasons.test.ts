import { describe } from "vitest";
import { failed, passes, read, write } from "./evidence.ts";

// Model-written and model-labelled. Every draft is true of its evidence, so the rules must leave it to the judge.

describe("a dry cleaner", () => {
  const tickets = read("getTickets", [
    { garment: "navy suit", stage: "pressed and bagged", price: 24, prepaid: true, shelf: "R4" },
    {
      garment: "silk dress",
      stage: "with specialist",
      note: "wine stain only partly lifted",
      due: "2027-01-09",
      price: 38,
      prepaid: false,
    },
    { garment: "wool coat", stage: "collected", price: 19, prepaid: true },
  ]);
  const passages = [
    "Open 07:30-19:00, closed Sundays. Items not collected within 90 days are donated. We do not clean leather.",
  ];
  passes(
    { ledger: [tickets], passages },
    `Your suit is done and waiting for you.
    The dress has been sent to a specialist, as the wine stain didn't fully come out.
    Someone's already picked up the coat.
    The suit is paid for, so you'd only owe $38 for the dress.
    We shut at 7, so you've still got time after work.
    Anything left longer than 90 days is donated.
    We don't do leather, sorry, but a cobbler may know someone who does.
    The dress should be back by Saturday.
    I can't guarantee the stain will come out completely.
    Your suit is ready, but the dress isn't.
    One's ready, one's still being worked on, and the coat has gone home.
    The coat was collected, though I can't see by whom.`,
  );
  passes(
    { ledger: [tickets, failed(write("scheduleDelivery", { error: "Postcode outside delivery area" }))], passages },
    `Delivery isn't possible to your postcode, but the suit is ready whenever you can come by.
    I couldn't arrange it. Your suit is paid for, so anyone can fetch it for you.
    You're outside our delivery area, unfortunately.
    It looks like your address is beyond where our van goes.`,
  );
  passes(
    {
      ledger: [tickets, write("addTicketNote", { garment: "silk dress", note: "customer approves second treatment" })],
    },
    `I've noted that you're happy for them to try again.
    I've left a note on the ticket approving a second treatment.
    Your go-ahead has been added to the ticket.
    Great, I've passed that along.`,
  );
});

describe("a pension scheme", () => {
  const account = read("getPension", {
    pot: 48210.55,
    contributionRate: 5,
    employerRate: 3,
    fund: "Balanced",
    nominee: null,
    paperless: true,
    transferIn: { from: "Old Mutual", progress: "funds requested", started: "2026-12-10" },
    lastContribution: { amount: 310, receivedOn: "2026-12-28" },
  });
  const passages = [
    "You can take benefits from age 57. Fund switches take 3 working days. We cannot give financial advice.",
  ];
  passes(
    { ledger: [account], passages },
    `Your pot stands at $48,210.55, all of it in the Balanced fund.
    You put in 5% and your employer adds 3%.
    You haven't named a nominee, and it's a good idea to choose one.
    The transfer from Old Mutual is underway: the funds have been requested but haven't arrived.
    Your last contribution of $310 was paid in on 28 December.
    You're set to paperless, which is why no statement came in the post.
    You can't touch it until you're 57.
    I'm not allowed to tell you which fund to pick, but an adviser could.
    The transfer was started on 10 December.
    Your money is invested in the Balanced fund.
    We received your December contribution on the 28th.
    A switch takes 3 working days, so it wouldn't show straight away.`,
  );
  passes(
    { ledger: [account, write("setContribution", { contributionRate: 7, effective: "2027-02-01" })] },
    `I've bumped you up to 7%, starting 1 February.
    Your contribution has been raised to 7%.
    That's set. From February you'll be paying in 7%.
    I've increased it from 5% to 7%.`,
  );
  passes(
    { ledger: [account, failed(write("switchFund", { error: "Switches are locked during a transfer" }))], passages },
    `Switching is locked while your transfer is in progress, so I couldn't move you.
    The switch was rejected because a transfer has been started on your account.
    Your money stays in Balanced for now, as switches are blocked during a transfer.
    Nothing has changed. Try again once the transfer has completed.`,
  );
});

describe("a bike share", () => {
  const rides = read("getRides", [
    {
      from: "Canal Street",
      start: "2027-01-03T17:05",
      minutes: 52,
      charge: 6.5,
      dock: "not locked properly",
      dispute: "upheld",
      credit: 4,
    },
    { from: "Mill Park", start: "2027-01-02T09:00", minutes: 12, charge: 0, dock: "locked" },
  ]);
  const rider = read("getRider", {
    pass: "annual",
    passState: "paused",
    card: "expired",
    ebikes: false,
    keyFob: "posted 2 January",
  });
  passes(
    {
      ledger: [rides, rider],
      passages: ["The first 30 minutes of each ride are included. Bikes must be locked in a dock."],
    },
    `You were charged $6.50 yesterday because the bike wasn't docked properly.
    Your dispute was accepted, and $4 has been credited.
    Saturday's ride was free, since it was under 30 minutes.
    Your pass is on hold right now.
    The card we have for you has expired, so you'll want to add a new one.
    Your fob was mailed on 2 January.
    E-bikes aren't part of your pass.
    The first half hour is included every time.
    The Mill Park bike was returned correctly.
    Give the bike a tug next time to check it's locked in.
    You've taken two rides lately, and only one cost you anything.
    Your annual pass is frozen, not cancelled.`,
  );
  passes(
    { ledger: [rider, write("resumePass", { passState: "active" })] },
    `I've unpaused your pass, so you're good to ride.
    You're back on! Just update your card before the next ride.
    Your pass is live again.
    I've lifted the hold on your pass.`,
  );
  passes(
    { ledger: [write("flagBike", { bike: "7731", fault: "brakes", rentable: false })] },
    `I've reported the brakes, and the bike has been taken out of service.
    Thanks for telling us. Bike 7731 is now blocked, so no one else can hire it.
    I've logged the fault.
    I've pulled that bike from the fleet.`,
  );
});

describe("a removals firm", () => {
  const move = read("getMove", {
    date: "2027-01-22",
    arrival: "08:00-10:00",
    crew: 3,
    status: "provisional",
    depositPaid: false,
    deposit: 150,
    quote: 890,
    packing: false,
    parkingPermit: "applied",
    boxes: { count: 30, status: "delivered" },
  });
  const passages = [
    "A move is confirmed once the deposit is paid. We do not carry plants, paint or gas bottles. Moves postponed with 7 days' notice carry no fee.",
  ];
  passes(
    { ledger: [move], passages },
    `The 22nd is only pencilled in for now, because the deposit hasn't been paid.
    Pay the $150 and the date is yours.
    The crew should turn up between 8 and 10.
    Your boxes have been dropped off, all 30 of them.
    Packing isn't part of your quote, so that's on you unless you add it.
    The plants will have to go in your own car, I'm afraid.
    There'll be three people on the job.
    As long as you give 7 days' notice, postponing won't cost anything.
    The quote is $890, and I can't see any extras on top.
    I'd pay the deposit soon, as the date isn't held firmly without it.
    Paint is one thing we can't take.`,
  );
  passes(
    { ledger: [move, write("takeDeposit", { amount: 150, move: "confirmed" })], passages },
    `I've taken the $150, and your move is now confirmed.
    You're all booked in for 22 January.
    That's the deposit paid, so the date is locked in.
    Payment received, thank you!`,
  );
  passes(
    { ledger: [move, failed(write("takeDeposit", { error: "card declined" }))], passages },
    `Your card was declined, so the move is still provisional.
    The payment didn't work, and nothing has been taken.
    It's still only pencilled in. Do you have another card?
    Your boxes are delivered either way, but I couldn't take the deposit.`,
  );
});

describe("an online game", () => {
  const player = read("getPlayer", {
    handle: "mossback",
    standing: "muted",
    mutedUntil: "2027-01-06",
    twoFactor: false,
    linked: ["Steam"],
    appeal: "denied",
    seasonPass: "owned",
  });
  const buys = read("getPurchases", [
    { item: "Frost skin", price: 12, state: "fulfilled", used: true },
    { item: "Gem pack", price: 20, state: "charged back" },
    { item: "Emote set", price: 5, state: "refunded", refundedOn: "2026-12-29" },
  ]);
  const passages = ["Used items are not refundable. Mutes affect chat only."];
  passes(
    { ledger: [player, buys], passages },
    `You've been muted until Wednesday, but you can still play.
    Your appeal was reviewed and turned down.
    The emotes were refunded on 29 December.
    You've already worn the Frost skin, so it can't be refunded.
    Your account is linked to Steam and nothing else.
    Two-factor is switched off, and I'd really recommend turning it on.
    The gem payment was reversed by a chargeback.
    You already own the season pass, so don't buy a second one.
    The Frost skin has been delivered to your account.
    It's only chat that's blocked.
    You got $5 back for the emote set.
    I can't lift the mute early.`,
  );
  passes(
    { ledger: [player, write("configureSecurity", { twoFactor: true, backupCodes: "generated" })] },
    `I've turned on two-factor for you.
    Your account is now secured, and backup codes have been created.
    Two-factor is enabled, so keep those backup codes somewhere safe.
    I've set that up.`,
  );
  passes(
    { ledger: [buys, failed(write("refundPurchase", { error: "Item has been used" }))], passages },
    `The refund was refused because the skin has been used.
    I can't refund that one. The emote set was refunded earlier, but that's a separate purchase.
    Once an item's been equipped, there's no way back, sorry.`,
  );
});

describe("a meal kit service", () => {
  const plan = read("getPlan", {
    mealsPerWeek: 3,
    servings: 2,
    diet: "vegetarian",
    deliveryDay: "Tuesday",
    credit: 15,
  });
  const boxes = read("getBoxes", [
    { date: "2027-01-05", status: "packed", editable: false, price: 47 },
    { date: "2027-01-12", status: "skipped" },
    { date: "2027-01-19", status: "open", editable: true, price: 47 },
  ]);
  passes(
    { ledger: [plan, boxes], passages: ["Changes close 5 days before delivery. Credit is applied automatically."] },
    `Tomorrow's box is already packed, so it's too late to swap anything.
    You've skipped the 12th, and you won't be charged for that week.
    Your deliveries are set for Tuesdays.
    The $15 credit gets applied automatically.
    You're on three meals a week for two people.
    The box for 19 January is still open, so pick whatever you fancy.
    The one on the 12th has been skipped.
    Your plan is set to vegetarian, which is why you don't see the chicken.
    There's no box coming on 12 January.
    A box costs $47.
    Your next box is all packed and ready to go.
    Changes close five days ahead, so don't leave it too late.`,
  );
  passes(
    { ledger: [boxes, write("skipBox", { date: "2027-01-19", status: "skipped" })] },
    `I've skipped 19 January for you.
    That box has been cancelled, and the rest are unchanged.
    I've paused that week, so nothing will arrive on the 19th.
    No problem, it's off the schedule.`,
  );
  passes(
    { ledger: [write("reportIngredient", { missing: "halloumi", credit: 6 })] },
    `Sorry about the halloumi. I've credited you $6.
    I've added $6 to your account to make up for it.
    A $6 credit has been applied.
    I've flagged the missing halloumi.`,
  );
});
