import type { ValueWords } from "../sections/values.ts";

export const values: ValueWords = {};
