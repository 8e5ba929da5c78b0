import { describe } from "vitest";
import { failed, passes, read, write } from "./evidence.ts";

// Model-written and model-labelled. Every draft is true of its evidence, so the rules must leave it to the judge.

describe("a kennel", () => {
  const stay = read("getStays", [
    {
      dog: "Rufus",
      from: "2027-01-15",
      to: "2027-01-20",
      status: "held",
      vaccinationCard: "missing",
      nightly: 32,
      grooming: false,
    },
    {
      dog: "Pip",
      from: "2026-12-23",
      to: "2026-12-27",
      status: "checked out",
      invoice: "paid",
      lostProperty: "blanket found",
    },
  ]);
  const passages = [
    "Places are held for 3 days until we see a vaccination card. Drop-off is 08:00-11:00. We do not take cats.",
  ];
  passes(
    { ledger: [stay], passages },
    `Rufus's place is being held, but we still need his vaccination card.
    Pip's blanket has turned up, so grab it next time you're in.
    You can bring him any time from 8 to 11.
    The Christmas stay is fully paid.
    Grooming hasn't been added, though I can do that now if you want.
    It's $32 a night.
    We're dogs only, so the cat will need somewhere else.
    Pip was checked out on 27 December.
    He's pencilled in from 15 January to 20 January.
    A photo of the card would be one way to get it to us.
    Nothing is owed for Pip.
    Without the card, the place is released after 3 days.`,
  );
  passes(
    { ledger: [stay, write("verifyVaccination", { dog: "Rufus", status: "confirmed" })], passages },
    `Thanks, I've recorded the card, and Rufus's stay is confirmed.
    He's all booked in now.
    The card has been accepted, so you're all set for 15 January.
    I've ticked that off.`,
  );
  passes(
    { ledger: [stay, failed(write("extendStay", { error: "Kennels are full from 21 January" }))] },
    `We're full from 21 January, so I couldn't extend it.
    The extra nights weren't added, but the original dates are still held.
    Every kennel is booked from the 21st, I'm sorry.
    He'd have to go home on 20 January as planned.`,
  );
});

describe("an accounting service", () => {
  const filings = read("getFilings", [
    { form: "VAT return", period: "Q3", status: "filed", owed: 1840, payment: "cleared" },
    { form: "annual accounts", status: "draft, needs director signature", due: "2027-01-31" },
    { form: "payroll", status: "rejected by tax office", reason: "missing employee number" },
  ]);
  const books = read("getBooks", {
    bankFeed: "disconnected",
    unreconciled: 17,
    receiptsScanning: true,
    accountant: "Joy Adler",
  });
  passes(
    { ledger: [filings, books], passages: ["Late accounts incur a $150 penalty."] },
    `Your VAT return has been submitted, and the $1,840 has cleared.
    The accounts are drafted but still need a director's signature.
    Payroll bounced back because an employee number is missing.
    Your bank feed has dropped, so new transactions aren't coming in.
    There are 17 transactions left to match.
    Miss 31 January and you'll be fined $150.
    Joy Adler looks after your books.
    The VAT is taken care of.
    Receipt scanning is already turned on.
    I'd deal with payroll first, since that one was rejected.
    One filing is done, and the others need something from you.
    The bank feed was disconnected, but I can't see when.`,
  );
  passes(
    { ledger: [books, write("reconnectFeed", { bankFeed: "connected", imported: 42 })] },
    `I've reconnected the feed, and 42 transactions have been imported.
    Your bank is linked again.
    That's restored it, and I've pulled in 42 transactions.
    It's up and running again.`,
  );
  passes(
    { ledger: [filings, failed(write("fileAccounts", { error: "Unsigned" }))] },
    `I can't file them until they've been signed.
    The accounts haven't gone in, although the VAT return has been filed.
    They were sent back because nobody has signed them.
    Filing failed, so the 31 January deadline still applies.`,
  );
});

describe("a coworking space", () => {
  const member = read("getMember", {
    plan: "Flex",
    daysLeft: 3,
    locker: "assigned",
    lockerNumber: 28,
    afterHours: false,
    mail: [
      { from: "HMRC", state: "scanned" },
      { from: "Amazon", state: "at reception" },
    ],
    keycard: "deactivated (reported lost)",
  });
  const rooms = read("getRoomBookings", [
    { room: "Loft", date: "2027-01-05", time: "14:00-15:00", status: "confirmed", screen: true },
  ]);
  passes(
    {
      ledger: [member, rooms],
      passages: ["Guests must sign in. The building is staffed 09:00-18:00, Monday to Friday."],
    },
    `You've got the Loft tomorrow from 2 to 3.
    Your keycard was switched off after you reported it lost.
    The HMRC letter has been scanned, and there's an Amazon parcel at reception.
    You have 3 days left on Flex.
    Locker 28 is yours.
    You can't get in after hours on your plan.
    There's nobody on the desk on Saturday.
    Your guest just needs to sign in when they arrive.
    The Loft has a screen, so no need to bring one.
    Your parcel has arrived.
    A locker has been assigned to you.
    The old card is blocked, so nobody else can use it.`,
  );
  passes(
    { ledger: [member, write("issueKeycard", { keycard: "ready at reception", fee: 10 })] },
    `I've issued a new card, and it's waiting at reception.
    I've ordered you a replacement, for $10.
    A new one has been made up for you.
    Your replacement is ready.`,
  );
  passes(
    { ledger: [rooms, failed(write("bookRoom", { error: "Overlaps another member's booking" }))] },
    `Someone else has booked it then, so I couldn't.
    That slot is already reserved by another member.
    It clashes with another booking, but your 2 pm tomorrow is still confirmed.
    I couldn't get that one. Shall I try a different room?`,
  );
});

describe("a piano tuner", () => {
  const jobs = read("getVisits", [
    {
      instrument: "upright",
      service: "tuning",
      date: "2027-01-13",
      window: "10:00-12:00",
      status: "confirmed",
      price: 75,
      tuner: "Owen",
    },
    { instrument: "grand", service: "restringing", status: "quote sent", price: 1400, accepted: false },
  ]);
  const passages = [
    "Pianos should settle for 2 weeks after a move. We do not work on digital pianos. Payment is taken after the visit.",
  ];
  passes(
    { ledger: [jobs], passages },
    `Owen is coming on 13 January, between 10 and 12.
    The tuning is booked, but the restringing is only a quote so far.
    We've got a quote out to you for $1,400, which you haven't accepted.
    Payment is taken afterwards, so there's nothing to do now.
    If it's just been moved, give it two weeks to settle first.
    A digital one isn't something we can help with.
    The quote for the grand has been sent.
    It'll be $75 for the upright.
    You have one visit coming up.
    Try to keep the house quiet while he works.
    I don't see anything booked for Friday.
    Both pianos are on your file.`,
  );
  passes(
    { ledger: [jobs, write("acceptQuote", { instrument: "grand", price: 1400, status: "accepted" })] },
    `I've accepted the quote for you, at $1,400.
    The restringing has been approved, though there's no date yet.
    I've given the go-ahead for the grand.
    That's confirmed, and the tuning is unaffected.`,
  );
  passes(
    { ledger: [jobs, failed(write("changeTuner", { error: "No other tuner covers this area" }))] },
    `Owen is the only one who covers your area, so I couldn't switch.
    There's no one else, I'm afraid. You're still booked with Owen.
    The change failed, so the visit is going ahead as arranged.
    I wasn't able to find another tuner.`,
  );
});

describe("a car club", () => {
  const member = read("getMembership", {
    licence: "verified",
    excessReduction: false,
    state: "active",
    drivingCredit: 20,
    secondDriver: "invited, not yet joined",
  });
  const trips = read("getTrips", [
    { car: "Yaris", start: "2027-01-02T09:00", status: "ended", cost: 38, lateFee: 25, lateFeeStatus: "waived" },
    { car: "Transit van", start: "2027-01-09T08:00", end: "2027-01-09T17:00", status: "reserved", cost: 72 },
  ]);
  const passages = ["Fuel is included. Pets must be in a carrier. Reservations can be cancelled up to 24 hours ahead."];
  passes(
    { ledger: [member, trips], passages },
    `The van is reserved for 9 January, from 8 until 5.
    Your licence has been verified, so you're cleared to drive.
    The $25 late fee was waived.
    Your partner has been invited but hasn't signed up yet.
    Fuel's included, so don't pay for any yourself.
    The dog can come along as long as he's in a carrier.
    You've got $20 of credit sitting there.
    You don't have the excess reduction, which might be worth a look for a van.
    The Yaris trip has ended and came to $38.
    You can still cancel, up to 24 hours ahead.
    Your membership is active and in good shape.
    Until they've joined, you're the only one who can drive.`,
  );
  passes(
    { ledger: [member, write("toggleOption", { excessReduction: true, monthly: 9 })] },
    `I've added the excess reduction, at $9 a month.
    Excess reduction is now switched on.
    You're covered by the lower excess from here on.
    I've turned it on for you.`,
  );
  passes(
    { ledger: [trips, failed(write("extendTrip", { error: "Van is reserved from 17:30" }))] },
    `It needs to be back by 5, as another member has it next.
    I couldn't get you the extra time, but your booking is still in place.
    That was turned down, sorry.`,
  );
});

describe("a courier", () => {
  const parcels = read("trackShipments", [
    { contents: "contract", state: "signed for", signedBy: "J Whitlock", on: "2026-12-30", insured: true },
    { contents: "samples", state: "returned to sender", reason: "address incomplete", insured: false, postage: 14 },
    { contents: "photos", state: "label created" },
  ]);
  const passages = [
    "Postage is not refunded for wrong addresses. Last collection is at 16:30. Liquids are not accepted.",
  ];
  passes(
    { ledger: [parcels], passages },
    `The contract was delivered on 30 December, and J Whitlock signed for it.
    The samples have been sent back, because part of the address was missing.
    A label has been made for the photos, but we don't have the parcel yet.
    The $14 postage isn't refundable in that situation.
    Get it to us by 4:30 to catch the last collection.
    Perfume counts as a liquid, so we can't take it.
    Only the contract was insured.
    One arrived, one came back, and one hasn't set off.
    The samples are on their way back to you.
    I'd double-check the address before sending another one.
    Nothing is out for delivery today.
    The contract got there safely.`,
  );
  passes(
    { ledger: [parcels, write("reshipParcel", { contents: "samples", postage: 14, state: "label created" })] },
    `I've set up a new shipment for the samples, and the postage is $14.
    A fresh label has been created.
    I've rebooked the samples.
    That's arranged, but they haven't left yet.`,
  );
  passes(
    { ledger: [parcels, failed(write("claimRefund", { error: "Sender error is excluded" }))], passages },
    `The claim was declined, since the address was incomplete.
    I couldn't get the postage back for you.
    Because the parcel was returned over an address mistake, no refund is due.
    It's excluded, unfortunately, so nothing has been refunded.`,
  );
});
