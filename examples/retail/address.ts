import * as z from "zod";
import type { StoredAddress } from "./schema.ts";
import type { Address } from "./types.ts";
import { US_STATES } from "./us-states.ts";

const USA = "USA";
const NAMES_OF_USA = ["", "us", "usa", "united states", "united states of america"];

const filled = z.string().regex(/\S/, "Must not be blank");

export const addressSchema = z.object({
  street: filled,
  unit: z.string().optional(),
  city: filled,
  region: z.string().optional(),
  postcode: filled,
  country: z.string().optional(),
});

const plain = (name: string) => name.replaceAll(".", "").trim().toLowerCase();

const stateCodeOf = (region: string) =>
  Object.entries(US_STATES).find((names) => names.map(plain).includes(plain(region)))?.[0];

/** One spelling for the country and the state, however the customer wrote them. */
export function toStoredAddress({
  street,
  unit = "",
  city,
  region = "",
  postcode,
  country = "",
}: Address): StoredAddress {
  const isDomestic = NAMES_OF_USA.includes(plain(country));
  return {
    street: street.trim(),
    unit: unit.trim(),
    city: city.trim(),
    region: (isDomestic && stateCodeOf(region)) || region.trim(),
    postcode: postcode.trim(),
    country: isDomestic ? USA : country.trim(),
  };
}

export function toAddress({ street, unit, city, region, postcode, country }: StoredAddress): Address {
  return { street, ...(unit && { unit }), city, ...(region && { region }), postcode, country };
}
