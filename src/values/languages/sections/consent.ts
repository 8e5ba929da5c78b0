export type ConsentWords = Record<string, never>;
