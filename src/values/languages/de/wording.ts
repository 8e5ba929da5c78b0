import type { Wording } from "../sections/wording.ts";

export const wording: Wording = {};
