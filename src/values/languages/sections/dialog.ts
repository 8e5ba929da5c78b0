export type DialogWords = Record<string, never>;
