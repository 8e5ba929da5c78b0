import type { Language } from "../languages/index.ts";

/** Whether a folded word names a part of the day, such as "evening". */
export const isDayPart = (word: string, { dialog }: Language): boolean => Object.hasOwn(dialog.dayParts, word);
