import { isObject } from "../../values/json.ts";
import { type Address, findAddresses } from "../../values/read/addresses.ts";
import type { Grounding, Slot, SlotOptions } from "./slot.ts";
import { isString } from "./slot.ts";

export type { Address };

/** An address on one line, for a summary or an option. */
export function formatAddress({ street, unit, city, region, postcode, country }: Address): string {
  // Where the house number leads, as in America, or the postcode has a letter first, as in Britain, the town comes first.
  const town = /^\d/.test(postcode) && !/^\d/.test(street) ? `${postcode} ${city}` : `${city} ${postcode}`;
  const place = region ? [city, `${region} ${postcode}`] : [town];
  return [street, unit, ...place, country].filter(Boolean).join(", ");
}

/** "The number is 21, not 12" gives one word of a street. The others are those of the address that it corrects. */
function saidOrKept({ isSaid, current }: Grounding) {
  const kept = isObject(current) ? Object.values(current).join(" ").split(" ") : [];
  return (part: string) =>
    isSaid(part) || (kept.length > 0 && part.split(" ").every((word) => kept.includes(word) || isSaid(word)));
}

function parse(written: string, grounding: Grounding): Address[] {
  const isSaid = saidOrKept(grounding);
  const [street, unit, city, region, postcode, country, ...more] = written.split("|").map((part) => part.trim());
  if (!street || !city || !postcode || more.length > 0) return [];
  // A model may add the code of a state or a country, which the summary then shows.
  const isKnown = (part: string | undefined) => !part || /^[A-Z]{2,3}$/.test(part) || isSaid(part);
  const isGrounded = [street, unit || street, city, postcode].every(isSaid) && isKnown(region) && isKnown(country);
  return isGrounded
    ? [{ street, ...(unit && { unit }), city, ...(region && { region }), postcode, ...(country && { country }) }]
    : [];
}

/** A whole postal address, also inside a sentence. Each part is as the customer wrote it. */
export function address(options: SlotOptions<Address> = {}): Slot<Address> {
  return {
    ...options,
    kind: "address",
    find: (message) =>
      findAddresses(message.text, message).map(({ start, end, address }) => ({ start, end, readings: [address] })),
    format:
      '"street | unit | city | state | postcode | country", as written, with a part left empty if there is none, but add a state\'s code where city and postcode make it certain; always a whole address, so repeat the parts that a correction keeps or an earlier message gave',
    parse,
    hint: "wholeAddress",
    holds: (value) => isObject(value) && [value.street, value.city, value.postcode].every(isString),
    show: formatAddress,
  };
}
