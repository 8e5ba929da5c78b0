/** A template's wording, as one model gave it for one version of an agent in one locale. It holds no facts. */
export type Phrase = PhraseKey & {
  /** Null when the guard refused the model's drafts: the template is sent, and the model is not asked again. */
  wording: string | null;
};

export type PhraseKey = { agent: string; version: string; model: string; locale: string; template: string };

/** Wording that every conversation shares. New phrases leave with the turn's commit. */
export interface Phrasebook {
  find(key: PhraseKey): Promise<Phrase | undefined>;
}
