const MAX_ENTRIES = 500;

/** Remembers what `make` returned for recent keys. Keys can come from clients, so the cache is bounded. */
export function memoize<Value>(make: (key: string) => Value): (key: string) => Value {
  const made = new Map<string, Value>();
  return (key) => {
    if (!made.has(key)) {
      if (made.size >= MAX_ENTRIES) made.clear();
      made.set(key, make(key));
    }
    return made.get(key) as Value;
  };
}
