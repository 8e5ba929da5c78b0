import type { DialogWords } from "../sections/dialog.ts";

export const dialog: DialogWords = {};
