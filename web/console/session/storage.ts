const PREFIX = "saydo-console ";

/** JSON in localStorage. Where a browser refuses storage, the console works on and forgets at a reload. */
export const storage = {
  read<Value>(name: string): Value | undefined {
    return attempt(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? undefined);
  },

  readAll<Value>(start: string): Value[] {
    const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start))) ?? [];
    return keys.flatMap((key) => storage.read<Value>(key.slice(PREFIX.length)) ?? []);
  },

  /** `undefined` removes the entry. */
  write(name: string, value: unknown): void {
    const key = PREFIX + name;
    attempt(() =>
      value === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value)),
    );
  },

  /** Tells of what another tab writes. */
  watch(name: string, onChange: () => void): void {
    addEventListener("storage", ({ key }) => (key === null || key === PREFIX + name) && onChange());
  },
};

function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
