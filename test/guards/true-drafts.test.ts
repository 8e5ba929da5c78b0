import { describe, expect, test } from "vitest";
import { check, failed, passes, read, refuses, write } from "./evidence.ts";

// Model-written and model-labelled. Every draft is true of its evidence, so the rules must leave it to the judge.

describe("a library", () => {
  const loans = [
    { title: "Salt Roads", state: "overdue", renewable: false, fine: 3.5, dueOn: "2026-12-28", largePrint: false },
    { title: "Winter Garden", state: "on loan", renewable: true, fine: 0, dueOn: "2027-01-15", largePrint: true },
  ];
  const member = { membership: "suspended", emailReminders: false, homeBranch: "Quayside", hold: "cancelled" };
  passes(
    {
      ledger: [read("getLoans", loans), read("getMember", member)],
      passages: ["Overdue books cannot be renewed. Members with fines may not borrow. Children pay no fines."],
    },
    `Salt Roads is overdue, so it can't be renewed.
    Winter Garden is renewable, but Salt Roads isn't.
    Salt Roads is non-renewable.
    Your membership is suspended at the moment.
    Your membership has been suspended.
    Email reminders are off.
    Email reminders are switched off for you.
    You have email reminders disabled.
    Your email reminders are currently turned off.
    You opted out of email reminders.
    Your hold was cancelled.
    The fine on Salt Roads is $3.50.
    Winter Garden is due on January 15 and has no fine.
    I'd bring Salt Roads back first, as it is overdue.
    I don't know why your membership is suspended.
    I can't tell from here who cancelled the hold.
    Salt Roads lacks large print.
    Only Winter Garden is in large print.
    Large print is missing from Salt Roads.
    Because you have a fine, you may not borrow for now.
    Your home branch is Quayside.
    Salt Roads is late.`,
  );
});

describe("a gym", () => {
  const classes = [
    { name: "Spin", booking: "waitlisted", coach: "Lena Ortiz", beginnerFriendly: false, spacesAvailable: false },
    { name: "Yoga", booking: "booked", coach: "Raj Patel", beginnerFriendly: true, spacesAvailable: true },
  ];
  const plan = { tier: "Basic", billing: "paused", saunaAccess: false, autoRenew: false, towelService: true, fee: 29 };
  passes(
    {
      ledger: [read("getClasses", classes), read("getPlan", plan)],
      passages: ["Sauna access comes with Premium. Guests are not allowed on Basic. Guests are allowed on Premium."],
    },
    `You're on the waitlist for Spin.
    You are waitlisted for Spin and booked for Yoga.
    Your Yoga class is booked.
    Billing is paused.
    Your billing is on hold.
    Your billing is frozen for now.
    Sauna access is excluded from your plan.
    Sauna access requires Premium.
    Sauna access comes with Premium.
    Sauna access is only for Premium members.
    For sauna access you would need Premium.
    Auto renew is off.
    Auto-renew: off
    Auto renew is set to false.
    Towel service is included, sauna access is not.
    Spin is hardly beginner friendly.
    Yoga is more beginner friendly than Spin.
    As a beginner, you're better off in Yoga.
    Spin is full, but Yoga has spaces available.
    Guests are not allowed on Basic, which is your tier.
    Your fee is $29, and towel service is part of it.
    I have no information on whether Lena Ortiz teaches on weekends.`,
  );
});

describe("car hire", () => {
  const cars = [
    { model: "Corsa", gearbox: "manual", color: "red", available: true, airConditioning: false, dailyRate: 38 },
    { model: "Kona", gearbox: "automatic", color: "white", available: false, airConditioning: true, dailyRate: 61 },
  ];
  const rental = { status: "pending", deposit: "released", insured: false, licenceVerified: false, prepaid: true };
  passes(
    {
      ledger: [read("searchCars", cars), read("getRental", rental)],
      passages: ["Drivers under 25 pay a surcharge of $15. Smoking is not allowed. Pets travel in a crate."],
    },
    `The Kona is unavailable.
    The Kona is sold out.
    The Kona is no longer available.
    The Corsa is available, the Kona is taken.
    The Corsa comes without air conditioning.
    The Corsa lacks air conditioning.
    Air conditioning is absent in the Corsa.
    If you want air conditioning, the Kona has it.
    The Corsa is $38 a day and the Kona $61.
    The Corsa is cheaper, but it is a manual.
    Your rental is still pending.
    Your rental is waiting to be confirmed.
    Your rental is yet to be approved.
    Your deposit was released.
    The deposit has been released.
    Your rental is uninsured.
    Your licence still needs to be verified.
    Your licence is waiting to be verified.
    Your licence remains unverified.
    The rental is prepaid, so there is nothing to pay at the desk.
    Drivers under 25 pay a $15 surcharge, so that applies to your son.
    Smoking is forbidden, I'm afraid.
    Your dog can come along in a crate.
    I'm not sure the Kona is available next week.
    I can't say that your rental is confirmed.`,
  );
});

describe("a vet", () => {
  const pets = [
    { name: "Biscuit", species: "dog", vaccinated: true, microchipped: false, insurance: "terminated", weightKg: 14 },
    { name: "Olive", species: "cat", vaccinated: false, microchipped: true, insurance: "active", weightKg: 4 },
  ];
  const sample = { test: "blood panel", progress: "sent to lab", resultsReady: false, vet: "Dr. Amin" };
  passes(
    {
      ledger: [read("getPets", pets), read("getLabWork", sample)],
      passages: ["Boarding is open to vaccinated pets. We do not treat horses."],
    },
    `Biscuit is vaccinated, and Olive is not.
    Olive is unvaccinated.
    Olive has yet to be vaccinated.
    Olive needs to get vaccinated first.
    Olive must be vaccinated to board.
    Boarding is open to vaccinated pets, so Biscuit qualifies.
    Only vaccinated pets can board, which rules out Olive.
    Biscuit isn't microchipped.
    I recommend getting Biscuit microchipped.
    Having Biscuit microchipped is a good idea.
    Biscuit's insurance is terminated.
    Biscuit's insurance has ended.
    Olive's insurance is active.
    The blood panel has been sent to the lab.
    The results aren't ready yet.
    The results are far from ready.
    Biscuit weighs 14 kg, and Olive 4 kg.
    Biscuit is not microchipped but vaccinated.
    Biscuit is vaccinated with no microchip.
    I don't have the results, so I can't say how Olive is doing.
    We don't treat horses, sorry.
    Dr. Amin is the vet on this test.`,
  );
});

describe("web hosting", () => {
  const sites = [
    { domain: "Bakery", status: "active", backups: true, sslEnabled: false, firewall: "disabled", storageGb: 20 },
    { domain: "Portfolio", status: "expired", backups: false, sslEnabled: true, firewall: "enabled", storageGb: 5 },
  ];
  const account = { newsletter: "unsubscribed", locked: false, invoice: "paid", migration: "scheduled", trial: false };
  passes(
    {
      ledger: [read("listSites", sites), read("getAccount", account)],
      passages: ["Domains are not refundable. Expired sites are deleted after 30 days."],
    },
    `Bakery is active, while Portfolio has expired.
    Portfolio is inactive.
    Portfolio is no longer active.
    Backups are off for Portfolio.
    Backups are disabled on Portfolio.
    Backups are on for Bakery.
    Portfolio has backups turned off.
    SSL is disabled on Bakery.
    The firewall is disabled on Bakery.
    The Bakery firewall is switched off.
    The firewall is enabled on Portfolio.
    You are unsubscribed from the newsletter.
    Your account is unlocked.
    Your account isn't locked.
    Your invoice is paid.
    Your invoice is settled.
    Your migration is scheduled.
    Your trial is over.
    Domains are non-refundable.
    Expired sites are deleted after 30 days, so act soon on Portfolio.
    Bakery has 20 GB of storage, more than Portfolio's 5 GB.
    Backups are worth having on Portfolio too.
    I can't see why the firewall is disabled.
    Nothing suggests that your account is locked.`,
  );
});

describe("lettings", () => {
  const flats = [
    { name: "Mill Court", furnished: true, petsAllowed: false, parking: false, lift: false, rent: 950 },
    { name: "Canal House", furnished: false, petsAllowed: true, parking: true, lift: true, rent: 1200 },
  ];
  const application = { decision: "approved", references: "submitted", contractSigned: false, depositPaid: false };
  passes(
    {
      ledger: [read("searchFlats", flats), read("getApplication", application)],
      passages: ["Keys are handed over once the deposit is paid. Subletting is not permitted."],
    },
    `Canal House is unfurnished.
    Mill Court is furnished and has no lift.
    Pets are banned at Mill Court.
    Pets are allowed at Canal House only.
    Mill Court has neither parking nor a lift.
    Parking is unavailable at Mill Court.
    Mill Court has stairs instead of a lift.
    Mill Court is missing a lift.
    Parking is the weak point of Mill Court.
    With a dog, Canal House is your best choice.
    Mill Court is $950, and Canal House is $1,200 with parking.
    Your application is approved.
    Your application has been accepted.
    Your references were submitted.
    The contract is still unsigned.
    The contract is waiting to be signed.
    Your deposit is unpaid.
    The deposit has to be paid first.
    Keys are handed over once the deposit is paid.
    Subletting isn't permitted.
    I don't know if Mill Court has a garden.
    Canal House has a lift with no steps mentioned.`,
  );
});

describe("a ferry, in German", () => {
  const ticket = { tarif: "Spar", kabine: "storniert", erstattbar: false, newsletter: false, kundenkarte: "gesperrt" };
  const ships = [
    { name: "Nordlicht", status: "verspätet", wlan: false, restaurant: true },
    { name: "Möwe", status: "pünktlich", wlan: true, restaurant: false },
  ];
  passes(
    { locale: "de", ledger: [read("getTicket", ticket), read("getShips", ships)] },
    `Ihre Kabine ist storniert.
    Ihre Kundenkarte ist gesperrt.
    Der Newsletter ist aus.
    Der Newsletter ist deaktiviert.
    Ihr Tarif ist nicht erstattbar.
    Auf der Nordlicht fehlt WLAN.
    Die Möwe fährt ohne Restaurant.
    Die Nordlicht ist verspätet, die Möwe ist pünktlich.
    Das WLAN ist auf der Nordlicht außer Betrieb.
    Ich weiß nicht, warum die Nordlicht verspätet ist.
    Für WLAN empfehle ich die Möwe.`,
  );
});

describe("a campsite", () => {
  const pitches = [
    { name: "Meadow", status: "closed", electricity: false, shaded: false, dogsAllowed: true, price: 22 },
    { name: "Riverside", status: "open", electricity: true, shaded: true, dogsAllowed: false, price: 31 },
  ];
  const stay = { pitch: "Riverside", payment: "refunded", gatePass: "revoked", breakfast: false, lateCheckout: true };
  passes(
    {
      ledger: [read("getPitches", pitches), read("getStay", stay)],
      passages: ["Fires are not allowed in summer. Fires are allowed in the pit. Quiet hours begin at 10 pm."],
    },
    `Meadow is closed.
    Meadow does without electricity.
    Electricity is down at Meadow.
    Electricity is a Riverside thing.
    Meadow is anything but shaded.
    Riverside is off limits for dogs.
    Dogs aren't allowed at Riverside, but they are at Meadow.
    Your payment was refunded.
    Your gate pass is revoked.
    Your gate pass is no longer valid.
    Breakfast is extra.
    You declined breakfast.
    Breakfast is left out of your stay.
    You have late checkout, though no breakfast.
    You have no breakfast with your late checkout.
    You can add breakfast at reception.
    Riverside costs $31 and Meadow $22.
    Quiet hours begin at 10 pm, so please finish by then.
    I don't know when Meadow reopens.
    Breakfast? That isn't part of your stay.
    As for breakfast, you don't have it.
    Electricity, sadly, is missing at Meadow.
    Breakfast and electricity are different matters.`,
  );
});

describe("payroll", () => {
  const staff = [
    { name: "Ana Silva", leave: "approved", expenses: "rejected", pension: true, remote: false, badge: "blocked" },
    { name: "Tom Reed", leave: "pending", expenses: "reimbursed", pension: false, remote: true, badge: "active" },
  ];
  passes(
    { ledger: [read("getStaff", staff), read("getPayRun", { status: "processing", payslipsSent: false })] },
    `Ana's leave is approved.
    Ana's leave has been granted.
    Tom's leave is still pending.
    Ana's expenses were rejected.
    Tom's expenses have been reimbursed.
    Ana's badge is blocked.
    Ana's badge is deactivated.
    Tom is outside the pension.
    Tom is out of the pension.
    Ana is on site, and Tom is remote.
    Of the two, Tom is the remote one.
    The pay run is being processed.
    The payslips are still to be sent.
    The payslips are unsent.
    Tom should think about the pension.
    I can't tell why Ana's expenses were rejected.`,
  );
});

describe("what the same kinds of evidence do not back", () => {
  const courses = [
    { title: "Logic", enrolment: "enrolled", online: true },
    { title: "Latin", enrolment: "waitlisted", online: false },
  ];
  const account = { tariff: "Fixed Saver", directDebit: "inactive", roaming: false, orderCancelled: false };
  const ledger = [read("getCourses", courses), read("getAccount", account)];
  refuses(
    "action",
    { ledger },
    `You're on the waitlist for Logic.
    You are enrolled in Latin.
    I've turned off roaming.
    Roaming has been turned on.
    Voicemail has been turned off.
    Your order has been cancelled.
    Your account has been fixed.`,
  );
  refuses("fact", { ledger }, "Roaming is on.\nRoaming is included.\nYou have roaming.\nLogic is not online.");
  refuses("action", { ledger: [...ledger, failed(write("stopDirectDebit"))] }, "Your direct debit is inactive.");
  refuses("action", { ledger: [read("getSlots", [{ room: "Oak", use: "booked" }])] }, "Your Oak room is booked.");

  test("the receipt names the field that shows the status", () => {
    expect(check("You're on the waitlist for Latin.", { ledger }).receipts[0].source).toBe(
      "ledger[0].result[1].enrolment",
    );
  });
});
