import type { DialogWords } from "../sections/dialog.ts";
import { combine, list } from "../word-lists.ts";
import { questions } from "./questions.ts";

const origin = [...combine("start, starting", "in, from, at, point is"), ...list("live in, based in")];

export const dialog: DialogWords = {
  requests: {
    person: [
      ...list(`human, a human being, real person, actual person, live person, live agent, real agent, operator,
        representative, customer service, customer support, call me back, callback, someone call me, someone to call me, give me a call,
        person please, agent please,
        need a person, want a person, need an agent, want an agent`),
      ...combine(
        "talk to, speak to, speak with, talk with, chat with, get me, connect me to, connect me with, transfer me to",
        `a person, person, someone, somebody, an agent, agent, a manager, your manager, the manager, a supervisor,
        staff, support, a human, an operator, a representative, a real person, an employee, sales`,
      ),
    ],
    cancel:
      list(`cancel, cancel that, cancel this, cancel it, never mind, nevermind, nvm, forget, forget it, forget that,
      forget about it, stop, abort, quit, drop it, drop this request, drop that, scrap that, scrap it, not interested,
      no longer interested, dont bother, leave it, call it off, dont want it, dont want them, dont want to,
      dont need it, dont need them`),
    maybeCancel: list("changed my mind, second thoughts, having second thoughts"),
    restart: list(`start over, start again, restart, reset, from scratch, from the beginning, from the top,
      begin again, start all over`),
    otherCustomer: [
      ...list(
        "log out, log me out, logout, sign out, sign me out, im someone else, i am someone else, thats not me, switch accounts, switch account",
      ),
      ...combine("another, a different, different, my other, the wrong, wrong", "account, customer, user"),
    ],
    repeat: list(`repeat, repeat that, say that again, say again, come again, pardon, what was that, what did you say,
      what was the question, one more time, once more, where were we, continue, carry on, go on, try again, retry,
      back to my, im back, huh`),
    help: list(`help, help me, what can you do, what do you do, what else can you do, how can you help, menu,
      what can you help with, what can you help me with, what can i do, what can i ask, how does this work`),
    skip: list(
      "skip, skip it, skip that, skip this, rather not say, prefer not to say, rather not, dont have one",
    ).concat(
      combine("dont know, dont have, dont remember, cant remember, cant find, forgot, lost", "it, that, the number"),
      list("dont know, no idea, not sure, cant remember, dont remember"),
    ),
    options: [
      ...list(`options, choices, which ones, what is there, whats there, what is available, whats available,
        what can i choose, what can i choose from, what can i pick, list them, list them all, show me the list,
        show them all, show me all, show me everything`),
      ...combine("what are, whatre, show me, list", "the options, my options, the choices, my choices"),
      ...combine(
        "what, which, which ones, what options, which options, what kinds, what kind, what types, what models",
        "do you have, have you got, do you offer, are there, are available",
      ),
    ],
    more: list(`show more, more options, more times, more choices, show me more, any more, anything else, something else,
      anything later, something later, later, later on, a later one, other options, other times, any other, any others,
      others, what else, next page, none of these, none of those, none of them, neither`),
    earlier: list("earlier, anything earlier, something earlier, sooner, an earlier one, previous page"),
    greeting: list(`hi, hello, hey, hiya, howdy, greetings, yo, good morning, good afternoon, good evening, good day,
      anyone there, are you there`),
    thanks: list("thanks, thank you, thx, ty, cheers, many thanks, thanks a lot, much appreciated, appreciate it"),
    goodbye: list(`bye, goodbye, good bye, see you, see you later, good night, have a nice day, have a good day,
      thats all, that is all, thatll be all, that will be all, nothing else, im done, all done`),
    undecided: [
      ...list(
        "maybe later, maybe another time, maybe next time, think about it, think it over, sleep on it, get back to you",
      ),
      ...combine("just, only", "looking, browsing, curious, checking, comparing, checking prices, comparing prices"),
    ],
    fine: list("how are you, how are you doing, hows it going, how is it going, whats up"),
    automated: [
      ...list("who are you, what are you, whats your name, what is your name, who am i talking to"),
      ...combine(
        "are you, is this, am i talking to",
        "a bot, a robot, a chatbot, an ai, ai, a machine, human, a human, real, a real person, a person",
      ),
    ],
  },
  cues: {
    instead: list("instead"),
    statement: list(`i am, im, we are, i was, we were, was, i have, we have, ive got, weve got, i had, we had, used to,
      i wanted, we wanted, at first, i already, we already`),
    present: list("i am, im, we are, i have, we have, ive got, weve got"),
    party: list("we are, we will be"),
    link: list("to, is, should be, should say, should read, to say"),
    preposition: list("for, to, on, in, at, by, with, from, under, as, so that"),
    identifier: list("number, house number"),
    at: list("at, in, on, near"),
    any: list("any, anywhere, anyone, anytime, everywhere, everything from, everything in"),
    from: [
      ...origin,
      ...list("from, leave, leave from, leaving from, out of, departing from, depart from, im in, i am in, we are in"),
    ],
    to: list("to, destination, destination to, ending in, finishing in"),
    only: [
      ...list("only, just the, just my, just want, just need, nothing but"),
      ...combine("remove, drop, delete", "everything but, everything except, all but, all except"),
    ],
    contrast: list("but, though, although"),
    correction: list(`actually, make it, make that, make them, change, change it, change that, instead, rather, switch,
      i meant, i mean, correction, oops, wait, update, should be, how about, what about, wrong, incorrect, different,
      on second thought, on second thoughts, changed my mind, scratch that, typo, prefer, edit, fix, no, sorry,
      after all, can we do, could we do`),
    another: list("also, another, as well, too, additionally, in addition, plus, second order, add, include, insert"),
    afterwards: list("after that, afterwards, after this, when thats done, once thats done"),
    negation: list(
      "not, dont, do not, didnt, never, no longer, instead of, rather than, anything but, all but, everything but, all except, everything except, except, except for, other than, apart from, wont, cant, cannot, isnt, doesnt",
    ),
    determiner: list("my, our, the, this, that, your, last, recent, previous, existing, first, just the, just my"),
    article: list("a, an"),
    with: list("with, add, include, including, want, need, take"),
    without: list("without, no, no more"),
    bound: list(
      "after, before, until, till, at least, at most, no more than, more than, less than, fewer than, already have",
    ),
    possessive: list("my, our"),
    replacement: list("for, into"),
    demonstrative: list("this, these"),
    pronoun: list("it, that, this, them, those, these, they, same"),
    all: list(
      "both, all, all of them, everything, all but, everything but, all except, everything except, each of them, every item, everything from, everything in",
    ),
    permission: list("can i, can we, could i, could we, may i, may we, is it possible to, am i able to"),
    oneOf: list("one of, just one, only one, a single"),
    part: list("some of, part of, a few of, a couple of, several of, most of"),
    joiner: list("and, but, then, so, because, since, though, although"),
    alternative: list("or"),
    question: list(
      "how, what, whats, when, whens, where, wheres, which, who, why, does, do you, is there, are there, is it, is the, are the, is that, is this, do your, can it, do they, do i, can i, could i, can you, will it, will you, are they, tell me, let me know, find out, whatll, could you, would you, may i, like to know, want to know, need to know",
    ),
  },
  operators: {
    increase: list("more, extra, additional, another, plus, add, longer"),
    decrease: list("fewer, less, minus, shorter, remove, drop, take off"),
    oneMore: list("another, another one, an extra, an additional, an extra one"),
    oneFewer: list("one off"),
    double: list("double, twice as many, twice that, twice as much"),
    halve: list("halve, half as many, half that, half of that, half the, half of the"),
    later: [...list("later, postpone, delay, extend"), ...combine("push, move, put", "back, it back, that back")],
    sooner: [...list("earlier, sooner"), ...combine("bring, move", "forward, it forward, that forward, it up")],
    lowest: list("cheapest, least expensive, lowest price, lowest priced, most affordable"),
    highest: list("most expensive, dearest, priciest, highest price"),
    cheaper: list(
      "cheaper, cheap, less expensive, inexpensive, affordable, budget, too expensive, too pricey, low cost",
    ),
    dearer: list(
      "nicer, a better, something better, anything better, fancier, upgrade, more expensive, more upscale, more comfortable",
    ),
    earliest: list(
      "earliest, earliest one, earliest flight, earliest departure, early, the earlier one, first flight, first thing",
    ),
    latest: list("latest, late, the later one, last flight"),
    other: list("other, others, another, different, alternative, alternatives, options, change, swap, switch, choose"),
    origin,
    sameTime: list("same time, the same time, same slot"),
    dayBefore: combine("the", "day before, previous day, evening before, night before, afternoon before"),
    existing: list(`existing, current booking, current trip, booked trip, booked flight, trip i booked, flight i booked,
      dont want a new, not a new`),
    below: list("by, under, below, up to, before, until, till, at most, no more than, less than"),
    above: list("over, above, after, at least, more than"),
    otherwise: [
      ...list("or else, otherwise, if not, failing that"),
      ...combine(
        "if, if its, if thats, if it is, if that is",
        "not available, unavailable, not possible, sold out, full, taken",
      ),
    ],
    each: list("for each, for each one, for each of them, for every one, of each"),
    remove: list(`remove, drop, skip, cancel, delete, without, leave out, take out, take off, cut, forget, scrap,
      get rid of, lose, ditch, avoid, avoiding`),
    away: list("off, out, away"),
    keep: list("keep, leave"),
    replace: list("replace, change"),
    swap: list("swap, switch, exchange"),
    move: list("move, put, push, shift"),
    via: list(
      "via, through, by way of, stop in, stopping in, stopover in, a stop in, layover in, stop over in, stop off in, stopping over in, stop at, connecting in, changing in, on the way, en route, stopping, stopover, layover",
    ),
    onward: list("then, on to, onto, onward to, continue to"),
    back: list(`back, back again, back to, fly back, come back, coming back, flying back, return, returning, home,
      back home, way back, flight back, return to, returning to, inbound`),
    roundTrip: list(`round trip, roundtrip, return trip, return ticket, return tickets, return flight, return flights,
      a return, there and back, both ways`),
    oneWay: list("one way, oneway, no return, not coming back, single ticket"),
    everyStop: list(
      "each, in each, each city, each stop, in each city, in each place, at each stop, per city, per stop, in both, apiece",
    ),
    visit: list("visit, visiting, tour, tour of, explore"),
    direct: list("direct, directly, nonstop, non stop, straight"),
    until: list("until, till, check out, checking out, checkout"),
    before: list("before, ahead of"),
    after: list("after, behind"),
    first: list("first, at the start, to the start, at the beginning, to the front"),
    last: list("last, at the end, to the end"),
  },
  filler: list(`a, an, the, i, im, id, ill, ive, me, my, mine, we, wed, well, weve, us, our, you, your, youre, it, its,
    he, she, hes, shes,
    is, are, am, was, were, be, been, do, does, did, have, has, had, got, get, can, could, would, will, should, may,
    might, like, love, want, wanna, need, needs, needed, wanted, take, go, going, gonna, have, lets, let, to, of, for,
    on, in, at, by, with, from, about, around, as, up, out, one, ones, some, any, anything, something, just, only,
    please, pls, plz, kindly, ok, okay, oh, ah, um, uh, hmm, erm, sorry, yes, yeah, yep, no, nope, sure, right, fine,
    good, great, cool, nice, perfect, now, there, here, thats, maybe, probably, think, guess, say, really, very, much,
    use, send, put, try, make, give, tell, show, know, looking, interested, hoping, trying, works, work, sounds,
    suits me, suits us, suits best, suits better, suits fine, that suits,
    possible, if, ideally, preferably, x, pcs, piece, pieces, unit, units, item, items, option, number, new, again,
    anymore, still, currently, gets, hm, ugh, oof, nah, lol, alright, anyway, btw,
    thing, things, stuff, stay, staying, spend, honestly, quick, quickly, lovely, ideal, brilliant, wonderful, excellent`),

  shorthand: new Map(
    Object.entries({
      u: "you",
      ur: "your",
      wat: "what",
      wen: "when",
      hav: "have",
      abt: "about",
      appt: "appointment",
      ppl: "people",
    }),
  ),

  slotNames: {
    number: list("quantity, qty, amount, how many, count"),
    date: list("date, day"),
    time: list("time"),
    money: list("amount, budget"),
    email: list("email, e mail, mail, email address, contact, contact me, reach me, write to"),
    personName: list("name"),
    address: list(
      "address, delivery address, shipping address, live at, deliver to, delivered to, ship to, shipped to",
    ),
    phone: list("phone, phone number, mobile, telephone, call me, ring me, reach me, contact me"),
  },

  dayParts: {
    morning: ["00:00", "12:00"],
    am: ["00:00", "12:00"],
    afternoon: ["12:00", "18:00"],
    pm: ["12:00", "24:00"],
    evening: ["17:00", "24:00"],
    lunchtime: ["11:30", "14:00"],
  },

  periods: {
    soonest: list(
      "asap, as soon as possible, as soon as you can, as early as possible, the earliest, soonest, the soonest, right away",
    ),
    thisWeek: list("this week"),
    weekend: list("this weekend, the weekend"),
    nextWeek: list("next week, the coming week"),
  },

  offers: {
    questions: list("would you like, do you want, do you need, will you need, shall i add, should i add"),
    taken: combine(
      "i need, we need, i want, we want, ill take, well take, id like, wed like, add",
      "one, it, that, them",
    ),
    dismissed:
      list(`off, away, not needed, isnt needed, not required, not necessary, isnt necessary, unnecessary, sorted,
      taken care of, can go, out, out please, off please`),
    owned: list(`i have, we have, ive got, weve got, i have got, we have got, already have, already got, already booked,
      ive booked, weve booked, have booked`),
    declined: [
      ...combine("dont need, dont want, do not need, do not want, wont need", "one, it, that, them, any"),
      ...combine("have, got, bring, bringing", "my own, our own"),
      ...list("not interested, dont bother, leave it, without"),
    ],
  },

  party: {
    people:
      list(`person, persons, people, adult, adults, child, children, kid, kids, infant, infants, baby, toddler, teenager, teenagers, passenger, passengers, pax, guest,
      guests, traveller, travellers, traveler, travelers, ticket, tickets, seats, of us`),
    companions:
      list(`wife, husband, partner, spouse, girlfriend, boyfriend, fiance, fiancee, friend, friends, colleague,
      colleagues, son, sons, daughter, daughters, mother, mum, mom, father, dad, sister, brother, boss, others`),
    self: list("i, me, myself"),
    group: list("family of, group of, party of, we are, were, well be, we will be, for"),
    joining: list(
      "coming too, coming along, coming with, coming as well, come too, come along, also coming, joining, join",
    ),
    hosts: combine("stay, staying, meet, meeting, meet up, meeting up, sleeping, crashing", "with"),
    alone: list("just me, only me, alone, solo, by myself, on my own, just myself"),
  },

  followUps: list("and, what about, how about, same for, the same for, same, also, only, just, now, instead, compare"),

  callback: {
    asked: [
      ...combine("call, ring, phone, text, email, e mail, mail, contact, reach, write to, get back to", "me, us"),
      ...list("call back, call me back, ring me back, callback, give me a call, give me a ring, send me an email"),
    ],
    withdrawn: [
      ...combine(
        "dont, do not, no need to, dont need to, dont have to, neednt, dont need you to, dont want you to, dont need anyone to",
        "call, call me, call back, call me back, ring me, phone me, contact me, email me, get back to me",
      ),
      ...combine(
        `cancel, cancel the, cancel my, cancel that, withdraw the, withdraw my, forget the, forget about the, never mind the,
        drop the, no, no need for a, no need for the, dont need a, dont need the, dont want a, dont want the,
        no longer need a, no longer need the`,
        "call, callback, call back, phone call, follow up, followup",
      ),
    ],
  },

  personDeclined: combine(
    "dont need, do not need, no longer need, no need for, dont want, do not want, dont need to talk to, dont need to speak to",
    "a person, a human, an agent, anyone, anybody",
  ),

  arithmetic: {
    sum: list("together, in total, altogether, combined, in all, sum"),
    difference: list("difference, differ, cheaper, dearer, more expensive, compare, compared, versus, vs"),
  },

  questions,

  viewing: list("see, view, display, list, open, pull up, bring up, look at, check, all, whats, what are, where are"),

  rewordings: [
    ["What is your name?", "What is your name, please?"],
    ["{item} weighs {weight}.", "Sure, {item} weighs {weight}."],
  ],

  singular: (word) =>
    word.length < 4 || !word.endsWith("s")
      ? word.replace(/^people$/, "person").replace(/^children$/, "child")
      : word
          .replace(/ies$/, "y")
          .replace(/(l|oa|ea)ves$/, "$1f")
          .replace(/(ch|sh|x|ss)es$/, "$1")
          .replace(/([^s])s$/, "$1"),
};
