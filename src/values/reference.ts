import { isDay, isDayAndTime, isTime } from "./calendar.ts";

/** Whether a value looks like the number of a record: "SO-1042". */
export const isReference = (value: unknown): value is string =>
  typeof value === "string" &&
  /^[\w-]{1,64}$/.test(value) &&
  /\d/.test(value) &&
  ![isDay, isTime, isDayAndTime].some((is) => is(value));
