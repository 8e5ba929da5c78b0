export type GuardOptions = Record<string, never>;
