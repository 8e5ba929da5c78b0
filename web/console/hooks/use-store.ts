import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "../session/store.ts";

export function useStore<Value>(store: Store<Value>): Value {
  const [, setSeen] = useState(store.value);
  useLayoutEffect(() => {
    const update = () => setSeen(store.value);
    update();
    return store.subscribe(update);
  }, [store]);
  return store.value;
}
