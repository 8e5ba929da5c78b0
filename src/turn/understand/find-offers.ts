import type { CatalogStore } from "../../agent/catalog.ts";
import type { Found } from "../../values/found.ts";
import type { Json } from "../../values/json.ts";
import { findAnswer } from "../../values/read/find-answer.ts";
import { contains, overlaps, type Span } from "../../values/span.ts";
import { namesIn, taughtIn } from "./name-offers.ts";
import type { Offer, Offers, Target } from "./offers.ts";
import type { Reading } from "./reading.ts";

const MAX_ANSWERS = 24;

/** All that a stretch of the message holds for some slots. A name comes before a value inside it. */
export async function findOffers(
  reading: Reading,
  within: Span,
  target: Target,
  catalogs: CatalogStore,
): Promise<Offers> {
  const taught = await taughtIn(reading, within, target, catalogs);
  const { offers, described } = await namesIn(reading.fork(taught), within, target, catalogs);
  offers.push(...taught);
  const values = valuesIn(reading, within, target).filter((value) => !offers.some((name) => overlaps(name, value)));
  return { offers: [...offers, ...values].sort((a, b) => a.start - b.start), described };
}

function valuesIn(reading: Reading, within: Span, { slots, asked, run }: Target): Offer[] {
  const { text, values, situation } = reading.parsed;
  const offerOf = (found: Found): Offer[] => {
    const fits = Object.entries(slots)
      .map(([name, { source }]): [string, Json[]] => [name, source.from === "text" ? source.read(found) : []])
      .filter(([, readings]) => readings.length > 0);
    const isUsable = fits.length > 0 && contains(within, found) && reading.isFree(found);
    return isUsable
      ? [{ start: found.start, end: found.end, kind: found.kind, fits: new Map(fits), inexact: false }]
      : [];
  };

  const plain = values.flatMap(offerOf);
  // The question tells that a bare "7" is a time. In "make it 7" it is more likely the number given earlier.
  // So it is after "a desk", where the count of 1 was never said outright.
  const mayCorrect = (offer: Offer) =>
    reading.has("correction") ||
    [...offer.fits.keys()].some((name) => slots[name]?.countsItem && run?.slots[name] === 1);
  const isCorrection = (answer: Offer) => plain.some((other) => overlaps(other, answer) && mayCorrect(other));
  // With no slot for a plain number, the 45 of "make it 45" is an amount or a time.
  const meant =
    asked.length === 0 && plain.length === 0 && reading.has("correction") ? Object.keys(run?.slots ?? {}) : asked;
  const answers = meant
    .flatMap((name) => {
      const source = slots[name]?.source;
      return source?.from === "text" && (meant === asked || source.kind === "money" || source.kind === "time")
        ? findAnswer(source.kind, text, situation).slice(0, MAX_ANSWERS).flatMap(offerOf)
        : [];
    })
    .filter((answer) => !isCorrection(answer) && !plain.some((other) => isLarger(other, answer)));
  return [...answers, ...plain.filter((offer) => !answers.some((answer) => overlaps(answer, offer)))];
}

const isLarger = (outer: Span, inner: Span) => contains(outer, inner) && !contains(inner, outer);
