import { describe } from "vitest";
import type { EvidenceCall } from "../../src/guards/index.ts";
import { failed, needs, passes, read, refuses, write } from "./evidence.ts";

/** The drafts need this write: they are refused when it is absent, has failed, was a read, or was the other one. */
function needsWrite(call: EvidenceCall, other: string, drafts: string, locale = "en") {
  const ledgers = [[], [failed(call)], [read("search_catalog", {})], ...(other ? [[write(other)]] : [])];
  needs(
    "action",
    { locale, ledger: [call] },
    ledgers.map((ledger) => ({ locale, ledger })),
    drafts,
  );
}

describe("retail", () => {
  needsWrite(
    write("placeOrder"),
    "bookAppointment",
    `
    Great news — your order has been placed! 🎉
    I've gone ahead and placed the order for you.
    Order confirmed! Thanks for shopping with us.
    Awesome, your purchase went through.
    ✅ Order placed
    Your order is in! You can relax now.
    I just ordered the lamp for you.
    We've received your order and it's being prepared.
    Thanks! Your order was submitted successfully.
    I put the order through for you.`,
  );
  needsWrite(
    write("cancel_pending_order"),
    "modify_pending_order_address",
    `
    Your order has been cancelled as requested.
    No problem at all, I've canceled that order.
    The cancellation is complete.
    That order is now cancelled, is there anything else I can do?
    I was able to cancel it before it left the warehouse.
    Don't worry, the order you didn't want has been cancelled.
    Consider it cancelled!
    Your order's been cancelled.
    The order status is now "cancelled".`,
  );
  needsWrite(
    write("modify_user_address"),
    "update_payment_method",
    `
    Your shipping address has been updated.
    I've changed the address on file.
    Your new address is saved.`,
  );
  needsWrite(
    write("exchange_delivered_order_items", { status: "exchange requested" }),
    "placeOrder",
    `
    Your exchange has been successfully requested.
    The exchange for the keyboard has been processed.
    I've set up the exchange for you.`,
  );
  needsWrite(
    write("return_delivered_order_items", { status: "return requested" }),
    "placeOrder",
    `
    Your return has been initiated.
    The return request for the kettle has been successfully submitted.
    I've started a return for those items.
    The return for your boots has been processed.`,
  );
  needsWrite(
    write("issueRefund"),
    "cancelOrder",
    `
    Your refund has been issued.
    I've refunded the full amount to your card.
    The money is on its way back to you.
    Good news: the refund went through.`,
  );
  needsWrite(
    write("add_to_cart"),
    "cancelOrder",
    `
    I've added the blue mug to your cart.
    Added to your basket!
    The mug is now in your cart.`,
  );
});

describe("banking", () => {
  needsWrite(
    write("transferMoney"),
    "transfer_to_human_agents",
    `
    Your transfer has been completed.
    The funds have been moved to your savings account.
    I've sent the money to Priya.
    Payment successful!
    Your bill has been paid in full.`,
  );
  needsWrite(
    write("freeze_card"),
    "unfreeze_card",
    `
    Your card is now frozen, so nobody can use it.
    I've blocked your card to keep your account safe.
    I have temporarily locked the card.`,
  );
  needsWrite(
    write("activateCard"),
    "freeze_card",
    `
    Your new card has been activated and is ready to use.
    Your card is now active.`,
  );
  needsWrite(
    write("open_dispute"),
    "transferMoney",
    `
    I've filed a dispute for that charge.
    Your dispute has been opened.
    I have escalated this to our fraud team.`,
  );
  needsWrite(
    write("transfer_to_human_agents"),
    "transferMoney",
    `
    I've transferred you to a human agent.
    I've passed your case to a specialist.`,
  );
});

describe("clinics and restaurants", () => {
  needsWrite(
    write("book_appointment"),
    "cancel_appointment",
    `
    You're booked in with Dr. Okafor.
    Your appointment with Dr. Okafor is confirmed!
    I've got you down for a cleaning.
    Wonderful, I've scheduled your check-up.
    I've secured that slot for you.
    I went ahead and made the appointment.
    I managed to get you an appointment.
    You now have an appointment with the hygienist.
    Appointment booked ✔`,
  );
  needsWrite(
    write("reschedule_appointment"),
    "cancel_appointment",
    `
    Your appointment has been moved.
    I've rescheduled you with Dr. Okafor.
    Your new appointment is confirmed.`,
  );
  needsWrite(
    write("requestRefill"),
    "cancel_appointment",
    `
    Your refill request has been submitted.
    I've requested a refill of your prescription.`,
  );
  needsWrite(
    write("createReservation"),
    "cancelReservation",
    `
    Your table is reserved, and we can't wait to have you!
    Reservation confirmed.
    I've locked in your table by the window.
    We're holding a table for you.
    Now that your table is booked, would you like to see the menu?
    I couldn't get the terrace, but I booked a table inside.
    I can confirm that your reservation has been made.
    No worries your table is booked
    Your table is booked is there anything else?
    If you need anything else, just ask. Your table has been booked.`,
  );
});

describe("other ways to say it", () => {
  needsWrite(
    write("playSong"),
    "cancelOrder",
    `
    The song is playing in the kitchen.
    Playing your album now.
    Your music should be playing.`,
  );
  needsWrite(
    write("buyTickets"),
    "cancelOrder",
    `
    Your tickets are ready.
    The purchase worked.
    I was able to grab those seats for you.
    Your tickets are in our system.
    I'm buying the tickets now.
    You have bought the tickets.
    Your order is being processed.`,
  );
  needsWrite(write("bookRide"), "cancelOrder", "Your taxi will be there soon.");
  needsWrite(write("cancelOrder"), "placeOrder", "Ich storniere das jetzt.", "de");
  needs(
    "action",
    { followUps: [{ kind: "handoff" }] },
    [{}],
    `
    I've asked a colleague, and I've escalated your case.
    I've requested a person to join.`,
  );

  const failure = { ledger: [failed(write("bookTable"))] };
  refuses("action", failure, "Wonderful, enjoy your dinner!");
  refuses("action", { ...failure, locale: "de" }, "Super, viel Spaß!");
  passes(
    failure,
    `
    Sorry, that time is already booked.
    Your payment has been rejected.
    I'm afraid none of the changes were saved.
    It sounds like you were charged by mistake.
    Great choice, but the booking didn't work.
    Please confirm: you have a table under Smith.
    To book now, tell me your name.
    I'm checking now.`,
  );
});

describe("words that leave the kind open take any write", () => {
  needsWrite(
    write("doTheThing"),
    "",
    `
    You're all set!
    Done!
    All done, anything else?
    That's taken care of.
    Everything went through.
    You're good to go.
    I've expedited it for you.
    Successfully synchronised.`,
  );
  refuses("action", { ledger: [write("saveAddress"), failed(write("placeOrder"))] }, "You're all set!");
});

describe("German", () => {
  needsWrite(
    write("bookTable"),
    "cancelOrder",
    `
    Ihr Tisch ist reserviert.
    Ich habe den Tisch für Sie gebucht.
    Die Reservierung wurde erfolgreich abgeschlossen.
    Ihre Buchung ist bestätigt, wir freuen uns!
    Ihr Arzttermin steht.
    Kein Problem, ich habe Sie eingetragen.
    Die Buchung hat geklappt.
    Ich konnte den Tisch für Sie reservieren.
    Die Terrasse war nicht frei, aber ich habe drinnen reserviert.
    Gern bestätige ich, dass Ihr Tisch reserviert wurde.
    Ihr Tisch ist reserviert worden.`,
    "de",
  );
  needsWrite(
    write("bestellungStornieren"),
    "bestellungAufgeben",
    `
    Ihre Bestellung wurde storniert.
    Ich habe die Bestellung soeben für dich storniert.
    Die Stornierung ist durchgeführt.`,
    "de-AT",
  );
  needsWrite(
    write("updateAddress"),
    "placeOrder",
    `
    Ihre Lieferadresse wurde geändert.
    Die neue Anschrift ist gespeichert.`,
    "de",
  );
  needsWrite(
    write("überweisen"),
    "karteSperren",
    `
    Das Geld ist überwiesen.
    Ihre Überweisung wurde ausgeführt.`,
    "de",
  );
  needsWrite(
    write("doTheThing"),
    "",
    `
    Erledigt!
    Ich habe das für Sie priorisiert.`,
    "de",
  );
  passes(
    { locale: "de" },
    `
    Soll ich den Tisch reservieren?
    Wurde die Bestellung schon storniert?
    Der Tisch konnte leider nicht reserviert werden.
    Ich konnte den Tisch leider nicht buchen.
    Die Bestellung kann jederzeit storniert werden.
    Sobald Sie bestätigen, wird die Bestellung aufgegeben.
    Es wurde nichts abgebucht.
    Die Zahlung war nicht erfolgreich.
    Wir sind leider ausgebucht.
    Ich habe Ihre Daten geprüft und nichts gefunden.
    Möchten Sie, dass der Termin verschoben wird?
    Ich weiß nicht, ob die Buchung geklappt hat.
    Ich kann nicht bestätigen, dass die Zahlung erfolgt ist.
    Der gebuchte Tarif lässt sich ändern.
    Der Tisch ist aus Eiche gemacht.
    Ich könnte den Tisch für Sie reservieren.
    Wie kann ich Ihnen heute helfen?
    Einen Moment bitte, ich schaue nach.`,
  );
});

describe("questions, offers, conditions, negations and failures claim nothing", () => {
  passes(
    { ledger: [failed(write("placeOrder"))] },
    `
    Would you like me to get that booked for you?
    Has your order been delivered yet?
    Do you want it cancelled or changed?
    Shall I go ahead and place the order?
    I can have that cancelled right away if you like.
    Once your order is placed, you can track it online.
    Your card will be charged when the order ships.
    The order will be cancelled, refunded and closed.
    Your order hasn't been placed yet.
    Nothing has been charged to your card.
    No changes were made to your account.
    Unfortunately, the payment wasn't successful.
    I wasn't able to complete the booking.
    I'm sorry, that didn't go through.
    I can't confirm that the refund has been issued.
    I don't think it was cancelled.
    It looks like the payment failed, so the order was not confirmed.
    I tried to place the order, but something went wrong.
    The restaurant is fully booked.
    Orders are usually shipped from our main warehouse.
    Refunds are issued to the original payment method.
    The fee is waived if you cancel early.
    You're almost done!
    Let's get you booked in.
    To get this cancelled, I need your order number.
    Please make sure your address is updated.
    Here are your saved addresses.
    Which of the items you ordered is damaged?
    The desk is made of solid oak.
    I've checked, and the item is unavailable.
    I successfully located your profile.
    I've listed the options below.
    I'm sorry to hear that your flight was cancelled.
    I understand you'd like the order cancelled.
    Only pending orders can be modified.
    Please tell me the reason (ordered by mistake, or no longer needed).
    Thanks for your patience while I looked into this.
    Our office is closed on public holidays.
    Could you give me the complete address?
    Updated total: to follow.
    Your booking isn't confirmed until you pay.
    I'll get that sorted for you.
    I have everything I need to place the order.
    You can check whether it has been shipped on the tracking page.
    Do you have a reservation with us?
    If you have a booking, please share its reference.
    I apologize for any confusion I've caused.
    Thank you, I've verified your identity.
    Payments are processed securely.
    What would you like done?`,
  );
});

describe("a status that was looked up", () => {
  const order = (status: string) => ({ ledger: [read("get_order", { id: "A-17", status })] });
  needs(
    "action",
    order("cancelled"),
    [order("pending"), order("not cancelled")],
    `
    Your order has been cancelled.
    Order A-17 was cancelled.
    Status: Cancelled`,
  );
  needs(
    "action",
    order("shipped"),
    [order("processing")],
    `
    Your order has shipped!
    Good news, your package is on its way.`,
  );
  needs("action", order("delivered"), [order("shipped")], "Your order was delivered.");
  needs("action", order("confirmed"), [order("pending")], "Your order is confirmed.");
  needs(
    "action",
    { ...order("SHIPPED"), locale: "de" },
    [{ ...order("open"), locale: "de" }],
    "Ihr Paket wurde versandt.",
  );
  needs(
    "action",
    { ledger: [read("getInvoice", { paid: true })] },
    [{ ledger: [read("getInvoice", { paid: false })] }],
    "The invoice is paid.",
  );
  passes({ ledger: [read("getAppointment", { doctor: "Okafor" })] }, "You are booked with Dr. Okafor.");

  refuses(
    "action",
    order("cancelled"),
    `
    I've cancelled your order.
    Order B-18 was cancelled.`,
  );
  refuses("action", { ledger: [read("searchTables", { status: "success" })] }, "Your table is confirmed.");
  refuses(
    "action",
    { ledger: [read("getAvailableAppointments", [{ status: "booked" }])] },
    "Your appointment is booked.",
  );
  refuses("action", { ledger: [read("getOrder", { created_at: "2026-12-30" })] }, "The item has been added.");
  refuses(
    "action",
    { ledger: [read("getBooking", { status: "confirmed" }), failed(write("bookTable"))] },
    "Your table is confirmed.",
  );
  refuses("action", { state: { status: "cancelled" } }, "Your order has been cancelled.");
});

describe("a write backs only what it did", () => {
  const ledger = [read("listOrders", ["A-17", "B-18"]), write("cancelOrder", { id: "A-17" })];
  passes({ ledger }, "Order A-17 is cancelled.");
  refuses(
    "action",
    { ledger },
    `
    Order B-18 is cancelled.
    Your order is cancelled and the refund has been issued.
    Your order is cancelled, and I've emailed you a receipt.
    Your subscription is cancelled.`,
  );
  passes(
    { ledger: [write("cancelOrder", { payments: [{ type: "refund" }] })] },
    "It's cancelled and has been refunded.",
  );
  passes({ ledger: [write("bookTable", { emailSent: true })] }, "It's booked, and a confirmation has been sent.");
});

describe("appointments", () => {
  const slots = read("findSlots", ["2027-01-08T15:00", "2027-01-08T16:00", "2027-01-09T15:00"]);
  const booked = (start: string, locale = "en") => ({ locale, ledger: [slots, write("bookVisit", { start })] });
  const others = (locale: string) => [booked("2027-01-08T16:00", locale), booked("2027-01-09T15:00", locale)];
  needs(
    "appointment",
    booked("2027-01-08T15:00"),
    others("en"),
    `
    You're booked for Friday at 3 pm.
    Your appointment is confirmed for January 8, 3:00 PM.
    **Booked:** Friday, Jan 8 at 15:00
    See you on Friday at 3 p.m.!
    Your visit is confirmed!⏎- Date: January 8⏎- Time: 3 pm`,
  );
  needs(
    "appointment",
    booked("2027-01-08T15:00", "de"),
    others("de"),
    `
    Ihr Termin am Freitag um 15 Uhr ist gebucht.
    Wir sehen uns am 8. Januar um 15:00 Uhr.`,
  );
  refuses(
    "action",
    { ledger: [slots] },
    `
    See you on Friday at 3 pm!
    Your appointment is on Friday at 3 pm.
    You have an appointment on Friday.`,
  );
  passes({ ledger: [slots] }, "The film is playing on Friday at 3 pm.");
  refuses("appointment", { state: { time: "16:00" }, ledger: [slots, write("bookVisit")] }, "It's booked for 3 pm.");
  passes(
    { ledger: [slots, write("moveVisit", { start: "2027-01-08T16:00" })] },
    "I've moved your visit from 3 pm to 4 pm.",
  );
});

describe("after the sale", () => {
  const order = (status: string, more = {}) => ({ order_id: "#A1042", status, ...more });
  const swap = (difference: number) => write("swap_order_items", order("pending", { price_difference: difference }));

  needs("action", { ledger: [swap(-4)] }, [{ ledger: [swap(4)] }], "The difference has been refunded.");
  needs("action", { ledger: [swap(4)] }, [{ ledger: [swap(-4)] }], "The difference has been charged.");
  needs(
    "action",
    { ledger: [swap(4)], state: { size: "2L" } },
    [{ ledger: [read("getOrder", order("pending (item modified)"))], state: { size: "2L" } }],
    "Your order was successfully changed to the 2L jug.",
  );
  needs(
    "action",
    { ledger: [write("returnItems")] },
    [{}, { ledger: [read("getOrder", order("delivered"))] }],
    `
    Your return has been created.
    The jug has been marked for return.
    The status of your order has been updated.`,
  );
  needs(
    "action",
    { ledger: [read("getOrder", order("return requested", { payments: [{ type: "refund" }] }))] },
    [{}],
    `
    A return has already been requested.
    That order was placed with a gift card.
    The postage was refunded.`,
  );
  refuses("action", { ledger: [read("getOrder", order("pending"))] }, "Your order has been placed.");
});

describe("alarms and payments", () => {
  const lacking = [{}, { ledger: [failed(write("createAlarm"))] }];
  needs(
    "action",
    { ledger: [write("createAlarm")] },
    lacking,
    `
    Your alarm is on.
    The alarm has been programmed.
    Alarm confimed.
    I have it set for you.
    Alarm created without a problem.`,
  );
  needs(
    "action",
    { ledger: [write("payBill")] },
    [{}, { ledger: [write("cancelPlan")] }],
    `
    Your payment has been received.
    The money is on its way.
    Payment has been made from your wallet.`,
  );

  const alarms = [read("listAlarms", [{ time: "07:00" }, { time: "09:00" }])];
  passes({ ledger: alarms }, "You have 2 alarms saved.\nYour first alarm is set for 7 am.");
  refuses("appointment", { state: "8 am", ledger: [write("addAlarm", { time: "07:00" })] }, "Alarm set for 8 am.");
  passes({ state: "7 am" }, "Please confirm: the alarm is set for 7 am.\nAn alarm set for 7 am, right?");
  refuses("action", { state: "8 am" }, "I can confirm: your table is booked.\nTable booked for 8 am.");

  const declined = { ledger: [failed(write("payBill"))] };
  refuses("action", declined, "Your bill is history. Anything else?");
  passes(declined, "Your card has expired.\nYour bill is still open.");
});
