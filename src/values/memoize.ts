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

/** Remembers what `make` returned for an object, for as long as that object lives. */
export function weakMemoize<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}
