import type { ValueCommand } from "../../agent/commands.ts";
import type { Proposed } from "../../agent/proposal.ts";
import type { Grounding, Shift, Slot } from "../../agent/slots/slot.ts";
import { english } from "../../languages/index.ts";
import { isDay } from "../../values/calendar.ts";
import { distinctBy } from "../../values/distinct.ts";
import type { Json } from "../../values/json.ts";
import { canonical, isSame } from "../../values/json.ts";
import { recurringIn } from "../../values/read/recurring.ts";
import { wordsOf } from "../../values/words.ts";
import { SAME } from "../finished.ts";
import { findPeriods } from "../rules/periods.ts";

const SHIFT = /^([-+*])=\s*(\d{1,9}(?:\.\d{1,4})?)\s*(minute|hour|day|week)?/;
const MINUTES = { minute: 1, hour: 60, day: 1_440, week: 10_080 };
const MAX_ALTERNATIVES = 8;

/** What a model writes for an optional slot that the customer does not want. */
export const DECLINED = "NONE";

function shiftIn(written: string, { kind }: Slot): Shift | undefined {
  const [, sign, size, unit = kind === "date" ? "day" : undefined] = SHIFT.exec(written) ?? [];
  if (!sign) return undefined;
  if (sign === "*") return { times: Number(size) };
  const by = Number(`${sign}${size}`);
  return unit ? { by: by * MINUTES[unit as keyof typeof MINUTES], unit: "minutes" } : { by };
}

async function parse(written: string, slot: Slot, grounding: Grounding) {
  // In an address, "OR" is Oregon.
  const parts = ["text", "address"].includes(slot.kind) ? [written] : written.split(" OR ").slice(0, MAX_ALTERNATIVES);
  const parsed = await Promise.all(parts.map(async (part) => (await slot.parse?.(part.trim(), grounding)) ?? []));
  const matches = parsed.map((one) => ("readings" in one ? one : { readings: one, isInexact: false }));
  const exact = matches.flatMap(({ readings }) => readings);
  // "Next week" is no day, so the customer is asked which of its days.
  const periods =
    slot.kind === "date" ? findPeriods(wordsOf(written), { language: english, today: grounding.today }) : [];
  return {
    readings: exact.length > 0 ? exact : periods.flatMap(({ readings }) => readings),
    isDoubtful: matches.some(({ isInexact }) => isInexact),
  };
}

async function readingsOf(
  proposed: Proposed,
  slot: Slot,
  current: Json | undefined,
  grounding: Grounding,
): Promise<Extract<Proposed, { readings: unknown }>> {
  if ("readings" in proposed) return proposed;
  const shift = "shift" in proposed ? proposed.shift : slot.shift && shiftIn(proposed.written, slot);
  if (shift) {
    // "Two more" of what is not there yet is two.
    const from = current ?? slot.unshifted ?? (slot.kind === "number" && "by" in shift ? 0 : undefined);
    const moved = from === undefined ? undefined : slot.shift?.(from, shift);
    return { readings: moved === undefined ? [] : [moved], isDoubtful: "shift" in proposed && proposed.isDoubtful };
  }
  const written = "written" in proposed ? proposed.written : "";
  const wishes = slot.kind === "text" ? [written] : written.split(" ELSE ").slice(0, MAX_ALTERNATIVES);
  const [first, ...others] = (
    await Promise.all(wishes.map((part) => parse(part, slot, { ...grounding, current })))
  ).filter(({ readings, isDoubtful }, index) => readings.length > 0 && (!isDoubtful || index === wishes.length - 1));
  const otherwise = others.flatMap(({ readings, isDoubtful }) =>
    readings.length === 1 && !isDoubtful ? readings : [],
  );
  const [day, rival] = first?.readings ?? [];
  const context = { language: english, today: grounding.today };
  const said = slot.recurring && isDay(day) && !rival && recurringIn(written, `${day}`, context);
  return {
    readings: [],
    ...first,
    ...(said && { readings: [slot.recurring?.(said, current) ?? said.day] }),
    otherwise,
  };
}

/** Sets a value that is beyond doubt, and asks about any other. Undefined if nothing proposed is a value of the slot. */
export async function verifyValue(
  path: string,
  slot: Slot,
  proposed: Proposed,
  current: Json | undefined,
  grounding: Grounding,
): Promise<ValueCommand | undefined> {
  if (slot.optional && "written" in proposed && proposed.written === DECLINED)
    return { type: "set", slot: path, value: null };
  if ("written" in proposed && proposed.written === SAME) {
    const value = slot.format ? grounding.earlier(path) : undefined;
    const isFitting = value !== undefined && (value === null ? slot.optional : slot.holds(value));
    return isFitting ? { type: "set", slot: path, value, isInferred: true } : undefined;
  }
  // "The same, but number 72" keeps the other parts of the last address.
  const base = current ?? (slot.kind === "address" ? grounding.earlier(path) : undefined);
  const { readings, isDoubtful, otherwise = [] } = await readingsOf(proposed, slot, base, grounding);
  const values = distinctBy(readings.filter(slot.holds), canonical);
  const [value, other] = values;
  if (value === undefined) return undefined;
  const target = { slot: path, ...("written" in proposed && { isInferred: true }) };
  if (other !== undefined || (isDoubtful && !isSame(value, current))) return { type: "doubt", ...target, values };
  return { type: "set", ...target, value, ...(otherwise.length > 0 && { otherwise }) };
}
