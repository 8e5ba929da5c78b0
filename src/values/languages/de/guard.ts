import type { GuardWords } from "../sections/guard.ts";

export const guard: GuardWords = {};
