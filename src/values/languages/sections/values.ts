export type ValueWords = Record<string, never>;
