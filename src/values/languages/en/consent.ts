import type { ConsentWords, QuestionWords } from "../sections/consent.ts";
import { DEAL, I, ID, statements } from "./consent-statements.ts";

const THE = "(the|my|that|those)";
const BOOKED =
  "(ticket|seat|table|room|ride|cab|taxi|car|flight|bus|train|trip|hotel|house|stay|visit|slot|spot|place)";
const CAN_YOU = "(can|could|would|will) (you|u)";
const AMENITY = `(${[
  "wifi|wi fi|internet|parking|pets|smoking|laundry|alcohol|liquor|drinks|music|seating|vegetarian options",
  "warranty|returns|refunds|taxes|services",
].join("|")})`;

const questions: QuestionWords = {
  questionWord: `what, whats, whatll, whatre, whatd, wat, which, when,
    when (is|are|does|do|will|would|can|should|exactly), how (long|far|many|much|soon), whens, where, wheres, who, whos,
    whom, whose, how, hows`,
  inquiry: `tell (me|us), let (me|us) know, inform me, give me an idea, (would|do) you mind (telling|letting),
    be able to (tell|let|find out|check), any chance you know, remind me (where|when|how), advise, remind me (of|what),
    find out, look up, do you (happen to |)know, would you (happen to |)know,
    (like|want|need|love|wish|wanted|interested) to (know|ask|learn),
    (${I} want|${ID} like|${ID} love) to (know|ask|learn|find out), wanna know, (may|can|could) i (know|ask), wondering,
    curious, i wonder, any idea, (quick|one|a|one more|another) question, ${CAN_YOU} (check|see), (please|also) check,
    (check|check out|see|verify|clarify) (if|whether), (find|confirm|verify) (if|whether|what|where|when|how),
    (what|how) about (the |their |)${AMENITY}, ${AMENITY} (ok|okay|available),
    can ${I} (bring|take) (a |my |our |)(pet|dog|cat)(s|), can ${I} get a refund,
    can (i|we|you) (smoke|park|drink|sit outside|eat outside|order alcohol|reach|contact|call|expect)`,
  request: `${CAN_YOU}, (can|could|may|shall) ${I}, (what|how) about, (give|get|send|show|find|provide) (me|us),
    let me have, help me with, require, ${CAN_YOU} (please |)confirm, is it possible to (get|have|know), provide, share,
    fetch, give, get, find, (still |)(need|want), ${ID} (also |)like`,
  topic: `address(es|), adress, addres, location, directions, phone, telephone, number, contact, email, website,
    price(s|), pricing, cost(s|), fare, fee(s|), charge(s|), total, amount, estimate, rate, rating(s|), review(s|),
    name, duration, length, distance, eta, hours, time, date, grand total, how (long|far|many|much|soon),
    (the|a|to) wait, best number, transfers, stops, layovers, change (trains|buses|planes),
    (wait|waiting|arrival|departure|start|starting|travel|ride|trip|delivery|check in|check out) (time|date|duration)(s|),
    (ride|trip|cab|taxi|ticket|delivery|shipping) (cost|fare|price|length), (estimated|expected|approximate|average),
    in minutes, policy, receipt, confirmation, tracking, details, info, information, station, (bus|train) stop,
    stop(s|) at, airport, terminal, venue, property, artist, album, genre, cuisine`,
  choosable: `place, day, time, date, hours, price(s|), fare, rate, amount, total, length, duration, location, station,
    airport, terminal, venue, property, artist, album, genre, cuisine, policy`,
  cost: "price(s|), pricing, cost(s|), fare, fee(s|), charge(s|), total, (how |)much, expensive, free",
  own: "my, our, new, it",
  preposition: "at, from, in, on, to, for, by, about, around, approximately, roughly",
  auxiliary: `is, are, was, does, do, did, will, would, has, have, am, should, can, whats, whens, wheres, whos, hows,
    when (is|are|does|do|will|would|can|should)`,
  imperative: "do, have",
  subject: `it, that, this, these, those, they, there, he, she, i, we, you, the, their, my, your, everything, all,
    details, (the|my|this|that) ${DEAL}`,
  whether: "if, whether, when",
  wish: `available, availability, possible, possibility, chance, (anything|something|somewhere|anyone|someone) else,
    other, others, cheaper, earlier, sooner, bigger, smaller, larger, better, best, lower, lowest, less, discount,
    coupon, for free, come(s|) in, (it|them|one|this|that) in, mind, able to, (have|has|need|needs) to be, an option,
    should ${I} (take|get|go|choose|pick), decide, be (ok|okay|fine|alright) (to|if), so (early|late|long|much),
    so expensive, first, last time, seriously, mean`,
};

export const consent: ConsentWords = {
  statements,
  questions,
  lookalikes: `accented, alight, asset, content, convent, descent, excise, farther, graceful, grated, marches, math,
    matte, peach, peasant, petty, pheasant, pickled, pints, planed, planner, planted, pleated, pleating, rally,
    reheated, sell, state, summery, supper, sweets, than, thinning, thriller, woks`,
  actions: {
    order: `order, ordering, buy, buying, purchase, purchasing, book, reserve, reserving, schedule, scheduling, rent,
      ship, send (it|them), deliver, arrange, place it, (add|create|set|set up) (it|that|this), set (it|that) up,
      (place|make|create) (${THE}|a|an) ${DEAL}(s|), (book|reserve) (the|my|that) ${BOOKED},
      (book|reserve) (the|those) (ticket|seat|room)s, (buy|buying|purchase|get|order) ${THE} (ticket|item|product)(s|),
      (add|create|set|schedule) ${THE} (event|reminder|alarm)`,
    pay: `pay, paying, transfer, transferring, send (it|them|), send it over, sending, charge (me|it|my card),
      make (the|that|this) (transfer|payment|transaction|request), request it,
      (send|transfer) the (money|funds|amount)`,
    start: `start, starting, begin, play, playing, watch,
      (start|begin|play|playing) (the|that) (movie|film|song|music|track|video)`,
    cancel: "cancel, cancelling, canceling, the cancellation, cancellation of, call it off, delete",
    return: "return (it|them|the|this|your|my), refund (it|me|the|my|your), send (it|them) back",
    change: "change, changing, move, reschedule, rebook, switch, exchange, update, modify",
  },
};
