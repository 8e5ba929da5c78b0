import type { Command } from "../../agent/commands.ts";
import type { Field } from "../../agent/model-request.ts";
import { contains, overlaps } from "../../values/span.ts";
import { render } from "../compose/render.ts";
import type { Ruling } from "./by-rules.ts";
import type { Loose } from "./fill-slots.ts";
import { type Context, isSubstantial } from "./interpreter.ts";
import { catalogSlotsOf } from "./nearby.ts";
import type { Reading } from "./reading.ts";

const MAX_VALUES = 6;
const NONE = "none";

/** A field with which a model can point at something that code has found. */
export interface Pointer {
  name: string;
  field: Field;
  /** Its values, as the prompt explains them. */
  explained: string[];
  resolve(given: string): readonly Command[];
}

type Choice = { label: string; note?: string | undefined; commands: readonly Command[] };

function among(name: string, choices: readonly Choice[]): Pointer {
  return {
    name,
    field: [...new Set([NONE, ...choices.map(({ label }) => label)])],
    explained: [NONE, ...choices.map(({ label, note }) => (note ? `${label} (${note})` : label))],
    resolve: (given) => choices.find(({ label }) => label === given)?.commands ?? [],
  };
}

export async function pointersFor(ruling: Ruling, context: Context): Promise<Pointer[]> {
  const { open, question, isSeen } = context;
  const { situation } = ruling.reading.parsed;

  const values = [...Map.groupBy(await looseIn(ruling, context), ({ slot }) => slot)].map(([slot, loose]) =>
    among(
      `${slot}_value`,
      loose.slice(0, MAX_VALUES).map(({ value, label, description }) => ({
        label: render(label, situation).text,
        note: description,
        // An item that was only described is put to the customer, and not taken for granted.
        commands: [description ? { type: "doubt", slot, values: [value] } : { type: "set", slot, value }],
      })),
    ),
  );

  // A summary's buttons are never listed, so a model cannot point at a yes.
  const listed = (isSeen && open && question?.options.filter(({ listed }) => listed)) || [];
  const choices = listed.map(({ label, commands }) => ({ label: render(label, situation).text, commands }));

  const quotes = Object.entries(situation.agent.flows.get(open?.flow ?? "")?.slots ?? {})
    .filter(([slot, { source }]) => source.from === "quote" && open?.slots[slot] === undefined)
    .map(
      ([slot]): Pointer => ({
        name: `${slot}_value`,
        field: "text",
        explained: [NONE, "an exact quote"],
        resolve: (value) =>
          value !== NONE && isFairQuote(ruling.reading, value) ? [{ type: "set", slot, value }] : [],
      }),
    );
  return [...values, ...(choices.length > 0 ? [among("choice", choices)] : []), ...quotes];
}

/** Whole words of the message, with no "not" cut off their front. */
function isFairQuote(reading: Reading, quote: string): boolean {
  const { text, words } = reading.parsed;
  const start = text.indexOf(quote);
  const span = { start, end: start + quote.length };
  const touched = words.filter((word) => overlaps(word, span));
  const isWhole = start >= 0 && touched.length > 0 && touched.every((word) => contains(span, word));
  return isWhole && !reading.follows("negation", span, Number.POSITIVE_INFINITY);
}

/** With no run to go by, the values on offer are those that the first flow with a catalog could take. */
async function looseIn(ruling: Ruling, { open }: Context): Promise<Loose[]> {
  if (open || ruling.commands.some(isSubstantial)) return ruling.loose;
  const [first] = catalogSlotsOf(ruling.reading.parsed.situation.agent);
  return first ? (await ruling.readAs(first.flow)).loose : [];
}
