import { describe } from "vitest";
import { failed, passes, read, write } from "./evidence.ts";

// Model-written and model-labelled. Every draft is true of its evidence, so the rules must leave it to the judge.

describe("a vet", () => {
  const pets = read("getPets", [
    {
      name: "Biscuit",
      species: "dog",
      vaccinations: "up to date",
      microchipped: true,
      neutered: false,
      plan: "active",
    },
    {
      name: "Miso",
      species: "cat",
      vaccinations: "booster overdue",
      microchipped: false,
      neutered: true,
      plan: "none",
    },
  ]);
  const visits = read("getVisits", [
    {
      pet: "Biscuit",
      reason: "dental",
      date: "2027-01-08",
      dropOff: "08:00-09:00",
      status: "confirmed",
      estimate: 240,
    },
    {
      pet: "Miso",
      reason: "blood test",
      date: "2026-12-30",
      status: "completed",
      results: "sent to lab, not back yet",
    },
  ]);
  const passages = [
    "We are open on weekdays from 08:00 to 18:00. Repeat prescriptions need a check-up in the last 6 months.",
  ];
  passes(
    { ledger: [pets, visits], passages },
    `Biscuit's jabs are up to date, but Miso is due one.
    You can drop Biscuit off any time between 8 and 9 on Friday.
    Miso's sample has been sent to the lab, and the results aren't back yet.
    We're closed on Sundays, so you'd need to come during the week.
    We're open Monday to Friday, 8 till 6.
    Only one of them has a microchip, and that's Biscuit.
    Miso doesn't have a plan, though I can set one up if you'd like.
    The dental is estimated at $240, so the final bill could be a bit different.
    I'd give it a couple of days and then ask again, as I can't see a date for the results.
    Both are on your account, so there's nothing more to fill in.
    I'm afraid Saturday isn't an option.
    Miso has been neutered, but Biscuit hasn't.`,
  );
  passes(
    { ledger: [pets, failed(write("refillPrescription", { error: "Last check-up was over 6 months ago" }))], passages },
    `That didn't go through, because Miso's last check-up was more than 6 months ago.
    I couldn't order the refill. Miso is registered with us, but she needs a check-up first.
    The refill was turned down, so the next step is a check-up. Want me to look for one?
    No luck, sorry. Biscuit's plan is active, but that doesn't replace the check-up.`,
  );
  passes(
    { ledger: [pets, write("updateReminders", { pet: "Miso", sms: false, email: true })] },
    `I've switched off the texts for Miso, and you'll still get emails.
    Done, I've stopped the text reminders.
    I've taken you off the SMS reminders for Miso.
    Text reminders are now disabled.`,
  );
});

describe("a broadband provider", () => {
  const line = read("getLine", {
    package: "Fibre 500",
    state: "restricted",
    reason: "unpaid bill",
    router: "dispatched",
    staticIp: false,
    contractEnds: "2027-09-30",
  });
  const faults = read("getFaults", [
    { topic: "slow evenings", progress: "engineer assigned", visit: "2027-01-06", window: "12:00-16:00" },
    { topic: "no dial tone", progress: "closed - fixed remotely" },
  ]);
  const bills = read("getBills", [
    { month: "November", amount: 42, status: "paid" },
    { month: "December", amount: 42, status: "payment failed" },
  ]);
  passes(
    { ledger: [line, faults, bills] },
    `Your line has been restricted because the December bill wasn't paid.
    An engineer has been assigned and should be with you on Wednesday between 12 and 4.
    The dial tone fault was fixed remotely, so that ticket is closed.
    The new router is on its way.
    November is settled; it's December that's outstanding.
    You don't have a static IP, and I can't see that you ever asked for one.
    You have one fault still open, the slow evenings.
    You're tied in until 30 September, so leaving today wouldn't be straightforward.
    The December payment of $42 bounced.
    Someone needs to be home on Wednesday afternoon.
    I can't promise that the engineer will fix it on the day.
    Your router has already shipped, so there's no need to order another.`,
  );
  passes(
    { ledger: [line, failed(write("upgradePackage", { error: "Account is suspended for arrears" }))] },
    `I couldn't upgrade you, as the account is suspended until the arrears are cleared.
    The upgrade failed. Your account has been suspended over an unpaid bill.
    You're still on Fibre 500, since the change was refused.
    It won't let me while your account is suspended.`,
  );
  passes(
    { ledger: [bills, write("retryCollection", { month: "December", amount: 42, outcome: "succeeded" })] },
    `I've taken the $42 for December, so you're all square.
    Your December bill is now paid.
    I ran the payment again and this time it went through.
    That's cleared now. Thanks for bearing with me.`,
  );
});

describe("a university office", () => {
  const file = read("getStudentFile", {
    transcript: "requested",
    feeWaiver: "granted",
    housingDeposit: "received",
    idCard: "printed, awaiting collection",
    modules: [
      { title: "Statistics", standing: "registered" },
      { title: "Ethics", standing: "dropped" },
    ],
  });
  const passages = [
    "Modules can be changed until 15 January. Late work is capped at 40%. Extensions are granted only with evidence.",
  ];
  passes(
    { ledger: [file], passages },
    `Your transcript has been requested, but I can't see that it's been sent.
    Good news: your fee waiver was approved.
    We've received your housing deposit, so you're fine there.
    Your ID card is ready to pick up.
    You're signed up for Statistics, and you've dropped Ethics.
    Ethics has been removed from your timetable.
    Extensions are only given with evidence, so get a doctor's note if you can.
    Late work is capped at 40%, even if it's just a day late.
    You've got until 15 January to swap, so there's no rush today.
    If you'd like a second copy, I can request one.
    Your deposit has come through.
    An extension is granted only with evidence, and I don't see any on file.`,
  );
  passes(
    { ledger: [file, write("submitExtensionForm", { module: "Statistics", status: "pending review" })], passages },
    `I've sent in your extension request for Statistics, and it's waiting to be reviewed.
    I've put the request in. It hasn't been approved yet.
    Your form is with the reviewers now, so keep working to the original deadline.
    I've passed it on for review, but I can't say which way it'll go.`,
  );
  passes(
    { ledger: [write("dropModule", { title: "Statistics", standing: "dropped" })] },
    `I've withdrawn you from Statistics.
    I've removed Statistics from your timetable.
    You're no longer registered for Statistics.
    All sorted, Statistics is off your list.`,
  );
});

describe("a storage firm", () => {
  const units = read("listUnits", [
    { unit: "B12", size: "small", access: "overlocked", rentOwed: 96, insured: true, climateControl: false },
    {
      unit: "C40",
      size: "large",
      access: "normal",
      rentOwed: 0,
      insured: false,
      climateControl: true,
      notice: "given",
      moveOut: "2027-01-31",
    },
  ]);
  const site = read("getSite", {
    gateHours: "06:00-22:00",
    office: "Mon-Sat 09:00-17:00",
    lift: "out of service",
    trolleys: true,
  });
  const passages = [
    "Units in arrears are overlocked until the balance is paid. Notice is 14 days. Deposits are returned after inspection.",
  ];
  passes(
    { ledger: [units, site], passages },
    `Your small unit has been locked because there's $96 owing on it.
    You've already given notice on the large one, and you're due out on 31 January.
    The gate's open from 6 in the morning until 10 at night.
    The lift is out of action at the moment, so bring a friend for anything heavy.
    Only the small unit is insured, so it might be worth covering the other.
    Your deposit is returned after we've inspected the unit.
    C40 is fully paid up.
    Nobody's in the office on Sunday, but the gate still works.
    You've got two units with us, a small one and a large one.
    I'd keep the paintings in C40, since that one is climate controlled.
    As soon as the $96 is paid, the lock comes off.
    Your notice has been recorded, so there's nothing else you need to do.`,
  );
  passes(
    { ledger: [units, failed(write("issueGateCode", { error: "Access blocked: account in arrears" }))], passages },
    `I wasn't able to get you a new code, since your access has been blocked over the unpaid rent.
    That one failed, I'm afraid. You're $96 behind on B12.
    I tried to reset it, but the system refused.
    No new code has been issued.`,
  );
  passes(
    { ledger: [write("amendAgreement", { unit: "C40", notice: "withdrawn", insured: true })] },
    `I've withdrawn your notice, so C40 stays yours.
    I've cancelled the move-out for you.
    I've added insurance to C40.
    You're now covered on the large unit.`,
  );
});

describe("a nursery", () => {
  const child = read("getChild", {
    name: "Ivy",
    room: "Acorns",
    days: ["Monday", "Wednesday"],
    funding: "applied for",
    photoConsent: false,
    allergies: ["egg"],
    collectors: ["Dad", "Gran"],
  });
  const requests = read("getRequests", [
    { what: "extra Friday", outcome: "on waiting list" },
    { what: "holiday credit", outcome: "credited to next invoice", amount: 58 },
    { what: "early drop-off", outcome: "agreed", from: "07:30" },
  ]);
  passes(
    {
      ledger: [child, requests],
      passages: ["Late collection costs $10 per 15 minutes. Children must stay home for 48 hours after sickness."],
    },
    `Ivy is booked in on Mondays and Wednesdays.
    She's on the waitlist for Fridays, so nothing is confirmed there yet.
    The funding has been applied for, but I can't see a decision.
    Your holiday credit of $58 has been put on the next invoice.
    Early drop-off has been approved, so you can come from 7:30.
    Gran is on the list of people who can pick her up.
    Her egg allergy is on record.
    You haven't given photo consent, so she's left out of any pictures.
    If she was sick last night, she'll need to stay home for 48 hours.
    It's $10 for every 15 minutes, so do ring ahead when you're running late.
    I don't have anything about tomorrow's menu.
    She'd need to be off for two days, I'm afraid.`,
  );
  passes(
    { ledger: [child, write("authoriseCollector", { child: "Ivy", collector: "Aunt Jo" })] },
    `I've added Aunt Jo to the pick-up list.
    Aunt Jo is now allowed to collect Ivy.
    That's been noted, and Jo can fetch her from now on.
    I've put Jo down as a collector, alongside Dad and Gran.`,
  );
  passes(
    { ledger: [write("reportAbsence", { child: "Ivy", date: "2027-01-04", roomNotified: true })] },
    `I've marked Ivy as absent today and let her room know.
    Thanks, I've recorded that she's off today. Hope she feels better soon!
    The team has been told.
    I've told the staff, so there's no need to call.`,
  );
});

describe("a council", () => {
  const cases = read("getApplications", [
    { type: "parking permit", stage: "issued", validUntil: "2027-11-30", zone: "K" },
    { type: "dropped kerb", stage: "site visit arranged", visit: "2027-01-12T10:00", feePaid: true },
    { type: "council tax discount", stage: "more evidence needed" },
  ]);
  const bins = read("getBins", {
    recycling: "2027-01-07",
    garden: "subscription lapsed",
    missedReport: "logged, crew to return",
  });
  passes(
    { ledger: [cases, bins] },
    `Your parking permit is valid until 30 November, for zone K only.
    A site visit has been scheduled for 12 January at 10.
    You've paid the fee for the kerb, so there's nothing outstanding on that one.
    The discount hasn't been decided, because they need more evidence from you.
    Your garden waste subscription has ended, which is why the bin wasn't emptied.
    The missed bin has already been reported, and a crew is coming back for it.
    Recycling goes out on Thursday.
    You have three applications, and one of them is waiting on you.
    The permit's been granted.
    I'd send the evidence today if you can.
    We got your payment for the dropped kerb.
    Your visit is confirmed for next Tuesday morning.`,
  );
  passes(
    {
      ledger: [
        bins,
        failed(write("bookBulkyCollection", { error: "An open collection is already booked for this address" })),
      ],
    },
    `I couldn't book it because a collection is already booked for your address.
    You already have one booked, so it wouldn't let me add a second.
    There's already a collection scheduled, and you can only have one at a time.
    Sorry, that didn't work. Your address has an open collection already.`,
  );
  passes(
    { ledger: [write("renewGardenWaste", { status: "active", charged: 55, sticker: "posted" })] },
    `I've restarted your garden waste collections, and you've been charged $55.
    You're signed up again, and a sticker is in the post.
    Your sticker has been sent out.
    I've reactivated it for you.`,
  );
});
