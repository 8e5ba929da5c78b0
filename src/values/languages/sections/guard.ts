export type GuardWords = Record<string, never>;
