/** JSON values in the browser's storage. Where that is blocked or full, they last as long as the page. */
export class Shelf {
  readonly #area: "localStorage" | "sessionStorage";
  readonly #overflow = new Map<string, unknown>();

  constructor(area: "localStorage" | "sessionStorage") {
    this.#area = area;
  }

  keys(prefix: string): string[] {
    const stored = attempt(() => Object.keys(window[this.#area])) ?? [];
    return [...new Set([...stored, ...this.#overflow.keys()])].filter((key) => key.startsWith(prefix));
  }

  get<Value>(key: string): Value | undefined {
    return this.#overflow.get(key) ?? attempt(() => JSON.parse(window[this.#area].getItem(key) ?? "") ?? undefined);
  }

  set(key: string, value: unknown): void {
    try {
      window[this.#area].setItem(key, JSON.stringify(value));
      this.#overflow.delete(key);
    } catch {
      this.#overflow.set(key, value);
    }
  }

  delete(key: string): void {
    this.#overflow.delete(key);
    attempt(() => window[this.#area].removeItem(key));
  }
}

export function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
