import type { Write } from "./contender.ts";

const LABEL_WIDTH = 12;

/** Takes a transcript's text, piece by piece. */
export type Sink = (text: string) => void;

export class Transcript {
  readonly #sink: Sink;

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  add(label: string, ...texts: string[]): void {
    const indent = `\n${" ".repeat(LABEL_WIDTH)}`;
    for (const text of texts) this.#sink(`${label.padEnd(LABEL_WIDTH - 1)} ${text.replaceAll("\n", indent)}\n`);
  }

  addWrites(label: string, writes: Write[]): void {
    this.add(label, ...writes.map(({ action, input, outcome }) => `${action} ${JSON.stringify(input)}: ${outcome}`));
  }

  skipLine(): void {
    this.#sink("\n");
  }
}
