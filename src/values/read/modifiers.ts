import type { ValueKind } from "../found.ts";
import type { Role } from "./lexicon.ts";
import type { Pattern, Placed, Walk } from "./patterns.ts";
import { either, except, maybe, not, phrase, repeated, sequence, token, value, where } from "./patterns.ts";

/** Words beside a value that change what it names. If no reader took them, the value is only a part of what was said. */
export type Modifier = { before?: Pattern; after?: Pattern };

const before = (...patterns: Pattern[]): Modifier => ({ before: sequence(...patterns) });
const after = (...patterns: Pattern[]): Modifier => ({ after: sequence(...patterns) });

const opening = (role: Role) => where(({ passage, anchor }) => passage.term(role, anchor.at) !== undefined);
const isDistance = ({ at }: Placed, { passage }: Walk) => passage.term("distanceBefore", at) !== undefined;
const differs = (other: Placed, { anchor }: Walk) => other.readings[0] !== anchor.readings[0];

const NAMES_OF_DAYS: readonly Role[] = ["weekday", "weekdayShift", "week", "relativeDay", "distanceBefore"];
const isOtherCalendarDay = (other: Placed, walk: Walk) =>
  differs(other, walk) && !other.weak && !NAMES_OF_DAYS.some((role) => walk.passage.term(role, other.at));
const endsInName = where(
  ({ passage, anchor: { next } }) =>
    (passage.follows("weekday", next) || passage.follows("relativeDay", next)) &&
    (passage.written(next) !== "." || passage.skipAbbreviationDot(next) > next),
);

const attached = where(({ passage }, gap) => passage.isAttached(gap));
const alone = where(({ passage }, gap) => passage.standsAlone(gap));
const comma = token(/^,$/);
const word = token(/^\p{L}/u);
const figure = token(/^\d/);
const contentWord = except(word, phrase("functionWord", "determiner"));
const plus = either(token(/^\+$/), phrase("operator", "minus"));
/** "From" is left out, because "3 nights from Friday" start on Friday. */
const relation = except(phrase("distanceFrom"), phrase("from"));
const bareWeekday = where(({ passage, anchor }) => passage.term("weekday", anchor.at)?.next === anchor.next);
const otherPeriod = (role: Role) =>
  except(
    phrase(role),
    where(({ passage, direction }, gap) => {
      const at = direction > 0 ? gap : passage.startOf(role, gap);
      return passage.term(role, at ?? -1)?.key === "0";
    }),
  );

const count = either(phrase("vagueCount"), value("number"), phrase("definiteArticle", "indefiniteArticle"));
const period = except(phrase("period", "timeUnit", "calendarUnit", "night"), phrase("anyDay"));
const timeOfDay = sequence(
  maybe(phrase("roughly")),
  either(figure, value("time"), phrase("cardinal", "dayPartHint", "routine")),
);

const DATE: readonly Modifier[] = [
  // "the week after March 12", "3 business days before Friday"
  before(maybe(count), period, relation),
  // "3 days from March 12" may be a stay or an offset. "For 3 days from March 12" is a stay.
  {
    before: sequence(
      not(phrase("preposition")),
      either(value("duration"), sequence(count, phrase("calendarUnit"))),
      phrase("from"),
    ),
    after: not(either(phrase("to"), token(/^[-–]$/))),
  },
  // "Thursday, March 12", when that is a Friday
  after(endsInName, maybe(token(/^[,.]$/)), value("date", isOtherCalendarDay)),
  // "the week of March 12", "every other Friday"
  before(phrase("dateLead")),
  // "the second Monday after March 12"
  before(maybe(phrase("every")), phrase("ordinal"), opening("weekday")),
  // "next year on March 12", "in March on Friday", "2028 March 12"
  before(otherPeriod("relativeYear"), maybe(comma), maybe(phrase("on"))),
  before(either(otherPeriod("relativeMonth"), phrase("month")), phrase("on"), bareWeekday),
  before(
    value("number", ({ at }, { passage }) => /^20\d\d$/.test(passage.written(at))),
    opening("month"),
  ),
  // "the 20th of the following month", "Friday next month", "March 12 '28"
  after(maybe(phrase("of")), either(phrase("dateTail"), otherPeriod("relativeMonth"), otherPeriod("relativeYear"))),
  after(token(/^['’]$/), attached, token(/^\d\d$/)),
  // "a Friday in March", "Friday week"
  {
    before: maybe(phrase("indefiniteArticle", "one", "definiteArticle")),
    after: sequence(bareWeekday, either(sequence(phrase("of"), phrase("month")), phrase("weekdayTail"))),
  },
  // "Friday after Easter"
  {
    before: maybe(phrase("definiteArticle")),
    after: sequence(bareWeekday, relation, maybe(phrase("determiner")), phrase("occasion")),
  },
  // "the Monday after my exam", but not "the Monday after 5"
  {
    before: except(phrase("definiteArticle"), phrase("on")),
    after: sequence(bareWeekday, relation, not(timeOfDay), maybe(phrase("determiner")), maybe(contentWord)),
  },
  // "Friday in 10 days", "in two weeks on Friday", "in a month and 2 days"
  after(value("date", (other, walk) => isDistance(other, walk) && differs(other, walk))),
  after(opening("distanceBefore"), maybe(phrase("on")), value("date", differs)),
  after(either(plus, sequence(opening("distanceBefore"), phrase("and"))), value("duration")),
];

const offset = sequence(token(/^[-+−–]$/), token(/^\d\d?(?::?\d\d)?$/));
const AREA = /^(?:Africa|America|Asia|Atlantic|Australia|Europe|Pacific|US)$/i;
const zone = either(
  sequence(token(AREA), token(/^\/$/), word, maybe(token(/^_$/), word)),
  sequence(phrase("timeZone"), maybe(attached, offset)),
  // Not so "Central Station".
  sequence(phrase("zoneRegion"), either(alone, not(token(/^\p{Lu}/u)))),
);
const placeWord = except(contentWord, phrase("zoneNoun", "localTime", "dayPartHint", "relativeDay", "weekday"));
const placeTime = sequence(placeWord, maybe(placeWord), maybe(placeWord), phrase("zoneNoun"));
const ZONED = either(
  sequence(token(/^\($/), either(zone, placeTime), maybe(token(/^\)$/))),
  sequence(maybe(either(comma, phrase("preposition"))), zone),
  placeTime,
);

const TIME: readonly Modifier[] = [
  // "2pm Pacific", "2pm tomorrow EST", "9am London time", "14:00 +0200", "CET 15:00"
  after(maybe(value("date")), ZONED),
  after(token(/^\+$/), token(/^\d\d:?\d\d$/)),
  after(token(/^[-−]$/), attached, token(/^0\d[03]0$/)),
  before(phrase("timeZone")),
  // "2027-01-08T18:30Z"
  after(where(({ passage, anchor }) => /^T\d.*(?:Z|[-+]\d\d:?\d\d)$/.test(passage.written(anchor.at)))),
  // "an hour before 5pm", "5pm plus 30 minutes"
  before(either(value("duration"), sequence(phrase("vagueCount"), phrase("timeUnit"))), relation),
  after(plus, value("duration")),
];

const spoken = value("number", ({ at }, { passage }) => passage.isWord(at));
const group = token(/^\d{2,}$/);

const NUMBER: readonly Modifier[] = [
  // "half of 50", "two thirds", "twenty-something"
  before(phrase("shareOf")),
  after(maybe(attached, token(/^-$/)), phrase("numberTail")),
  // "fifty odd dollars", "2 times 3", "at 3 EST"
  after(contentWord, phrase("currency")),
  after(either(token(/^[+^]$/), phrase("operator")), value("number")),
  after(
    where(({ passage, anchor }) => passage.follows("timeCue", anchor.at)),
    ZONED,
  ),
  // "nineteen eighty four", "415 555 01 34"
  after(opening("cardinal"), repeated(spoken), alone, not(token(/^-$/))),
  after(
    where(({ passage, anchor }) => /^\d{2,}$/.test(passage.written(anchor.at))),
    group,
    repeated(group),
    alone,
  ),
];

const glued = token(/^[\p{L}\p{N}]/u);
const glue = token(/^[-.@*!#$^~]$/);

export const MODIFIERS: Partial<Record<ValueKind, readonly Modifier[]>> = {
  date: DATE,
  time: TIME,
  number: NUMBER,
  money: [before(phrase("shareOf")), after(maybe(attached, token(/^-$/)), phrase("numberTail"))],
  phone: [
    // "415-555-0134 ext. 12", and a last group that no shape of number has room for
    after(maybe(either(token(/^[,;(]$/), group)), phrase("extension"), maybe(token(/^[.:#]$/)), figure),
    after(value("number"), not(word), not(token(/^[-–]$/))),
  ],
  email: [
    // "jo*ann@example.com", "jo@example.co.u"
    before(repeated(glued, attached, maybe(glue, attached), glue, attached)),
    after(repeated(attached, token(/^[-.@]$/), attached, glued)),
  ],
};
