import type { ConsentWords } from "../sections/consent.ts";

export const consent: ConsentWords = {};
