export type Wording = Record<string, never>;
