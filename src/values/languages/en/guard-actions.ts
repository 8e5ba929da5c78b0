import type { ClaimWords } from "../sections/guard.ts";
import { list } from "../word-lists.ts";

export const actions: ClaimWords["actions"] = {
  any: {
    verbs: list("make, complete, confirm, place, process, submit, set, arrange, secure, finalize, finalise, fix, sort"),
    done: list(`done, made, complete, completed, confirmed, placed, processed, submitted, successful, succeeded,
      success, a success, set, set up, all set, your all set, good to go, all good, all done, sorted, squared away,
      taken care of, took care of, handled, went through, gone through, put through, went though, finalized, finalised,
      arranged, secured, accepted, approved, accomplished, established, fixed, resolved, initiated, locked in, in place,
      filed, lodged, raised, opened, requested, issued, applied, consider it done, is yours, are yours, all yours,
      now yours, in effect, taken effect, executed, authorized, authorised, granted, posted, finished, did it`),
    nouns: [],
  },
  book: {
    verbs: list("book, reserve, schedule, rebook, reschedule, rent, hold, register, enroll, enrol, sign up, check in"),
    done: list(`booked, reserved, scheduled, rebooked, rented, held, holding, registered, enrolled, signed up,
      signed you up, checked in, checked you in, penciled, pencilled, put you down, got you down, have you down,
      youre down for, slotted, squeezed you in, got you in, on the books, on the list, on the waitlist, waitlisted,
      on its way, on the way, on their way, on it's way, en route, is in your name, now in your name`),
    nouns: [],
  },
  order: {
    verbs: list("order, buy, purchase, reorder, preorder, checkout, check out, rent, subscribe, renew, refill"),
    done: list("ordered, bought, purchased, reordered, preordered, rented, subscribed, renewed, refilled"),
    nouns: list("renewal"),
  },
  pay: {
    verbs: list("pay, transfer, charge, wire, deposit, withdraw, top up, settle, bill, donate"),
    done: list(`paid, transferred, transfered, charged, wired, deposited, withdrawn, debited, billed, topped up,
      settled, deducted, sent, moved, donated`),
    nouns: [],
  },
  refund: {
    verbs: list("refund, reimburse, return, credit, reverse, waive, compensate"),
    done: list("refunded, reimbursed, returned, credited, reversed, waived, compensated, on its way, on the way"),
    nouns: list("refund, refunds, reimbursement, return request, your return, the return of, reversal, chargeback"),
  },
  cancel: {
    verbs: list("cancel, delete, remove, void, terminate, close, unsubscribe, revoke, stop, release, clear, end"),
    done: list(`cancelled, canceled, deleted, removed, voided, terminated, closed, unsubscribed, revoked, stopped,
      called off, erased, withdrawn, scrapped, taken off, released, cleared`),
    nouns: list("cancellation, cancelation, cancellations, deletion, removal, termination, closure"),
  },
  change: {
    verbs: list(`change, update, modify, edit, amend, reschedule, rebook, move, switch, swap, exchange, upgrade,
      downgrade, replace, adjust, correct, reset, extend, increase, decrease, rename, set, postpone, apply`),
    done: list(`changed, updated, modified, edited, amended, rescheduled, rebooked, moved, switched, swapped,
      exchanged, upgraded, downgraded, replaced, adjusted, corrected, reset, extended, increased, decreased, lowered,
      renamed, postponed, pushed back, brought forward, bumped, added, removed, saved, assigned`),
    nouns: list(`change, changes, update, updates, modification, modifications, upgrade, downgrade, exchange, swap,
      amendment, adjustment, extension, correction`),
  },
  save: {
    verbs: list("save, add, create, store, record, note, log, register, remember, remind, insert, link, attach"),
    done: list(`saved, added, created, stored, recorded, logged, registered, linked, updated, scheduled, noted in,
      noted on, put it on, put it in, put that on, now on your, now in your, now on file`),
    nouns: list(`registration, update`),
  },
  send: {
    verbs: list("send, email, mail, text, notify, share, forward, resend, message, issue, invite, inform"),
    done: list(`sent, emailed, mailed, texted, notified, shared, forwarded, resent, messaged, invited, informed,
      alerted, on its way, on the way`),
    nouns: [],
  },
  lock: {
    verbs: list("lock, block, freeze, suspend, pause, deactivate, disable, turn off"),
    done: list("locked, blocked, frozen, froze, suspended, paused, deactivated, disabled, turned off, switched off"),
    nouns: list("suspension, deactivation"),
  },
  start: {
    verbs: list(`start, play, activate, reactivate, enable, unlock, unblock, unfreeze, resume, restore, restart,
      turn on, stream, launch`),
    done: list(`started, playing, played, starting, begun, activated, reactivated, enabled, unlocked, unblocked,
      unfrozen, resumed, restored, restarted, reinstated, turned on, switched on, now active, now live, launched`),
    nouns: list("activation, playback"),
  },
  handoff: {
    verbs: list("escalate, handoff, hand off, handover, hand over, report, dispute, flag, follow up, followup"),
    done: list(`escalated, transferred, forwarded, passed on, passed along, passed this, passed your, handed over,
      reported, disputed, flagged, notified, informed, alerted, contacted, logged`),
    nouns: list("escalation"),
  },
  ship: {
    verbs: list("ship, dispatch"),
    done: list(
      "shipped, dispatched, sent, out for delivery, in transit, on its way, on the way, on their way, en route",
    ),
    nouns: [],
  },
  deliver: { verbs: list("deliver"), done: list("delivered"), nouns: [] },
};

const TRAVEL = `ticket, tickets, seat, seats, flight, flights, ride, cab, taxi, trip, room, rooms, hotel, rental, car,
  bus, train, stay`;

export const things: ClaimWords["things"] = {
  booking: list(`booking, bookings, reservation, reservations, appointment, appointments, table, visit, viewing,
    slot, spot, meeting, consultation, session, class, lesson, tour, house, checkup, bag, bags, baggage, baggages,
    passenger, passengers, cabin, ${TRAVEL}`),
  order: list(`order, orders, purchase, purchases, item, items, delivery, shipment, package, parcel, prescription,
    refill, replacement, ${TRAVEL}`),
  payment: list(`payment, payments, transfer, transfers, transaction, money, fund, funds, bill, invoice, charge,
    deposit, direct debit, standing order, autopay, card, account, amount, fee`),
  entry: list(`event, calendar, alarm, alarms, reminder, reminders, timer, note, notes, task, cart, basket, wishlist,
    list, item, items, meeting, appointment`),
  details: list(`address, profile, account, password, pin, email, phone, name, contact, details, information,
    preferences, preference, settings, limit`),
  message: list(`message, email, e mail, text, sms, link, code, receipt, invoice, confirmation, notification,
    location, certificate, voucher, coupon, label, invitation, statement`),
  card: list("card, cards"),
  plan: list("subscription, plan, membership, contract, policy, newsletter, trial, account, insurance"),
  case: list(`case, complaint, claim, dispute, support ticket, ticket, callback, call back, human, agent, agents,
    team, colleague, manager, supervisor, specialist`),
};

export const names: ClaimWords["names"] = {
  making: list("get, create, add, new, request, open, file, raise, send, issue, start, initiate, do, post, transfer"),
  records: list(`booking, bookings, reservation, reservations, appointment, appointments, order, orders, purchase,
    purchases, itinerary, subscription, subscriptions, payment, payments, transaction, transactions`),
  prospects: list(`available, availability, free, open, slot, slots, times, quote, price, preview, estimate,
    validate, options, draft, policy, methods`),
  status: list("status, state, stage, outcome, type"),
  bookkeeping: list("created, updated, modified, timestamp, dob, birth, issued, booked, expires"),
  labels: list("address, address1, address2, street, name, title, destination, origin, location, venue"),
  standing: list("confirmed, placed, completed, complete, processed, processing, approved, accepted, active, upcoming"),
  absent: list("no, none, false, not, never, without, n a, expired, void, excluded"),
  money: list(`price, prices, cost, costs, fee, fees, fare, amount, balance, rent, refund, discount, charge, tax,
    subtotal, deposit, credit, savings, premium, payment, paid, due`),
  gratis: list("free, complimentary, waived, included, nonfree"),
  measures: list(`count, quantity, qty, number, num, id, ids, rating, stars, seats, stock, transfers, stops, layovers,
    beds, baths, rooms, nights, days, weeks, months, years, hours, minutes, duration, passengers, guests, people, adults,
    size, age, year, zip, phone, percent, percentage, weight, width, height, length, distance, temperature, page, index,
    baggages, bags, items, results, points, code, last`),
  minorUnits: list("cents, minor, pence"),
  currency: list("currency"),
};
