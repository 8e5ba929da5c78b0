import { useEffect, useState } from "preact/hooks";
import { useWorkspace } from "../session/workspace.ts";

/** A tab in the background still asks, so that its title can say who is waiting. */
const HIDDEN_MS = 30_000;

export interface Polled<Value> {
  /** The last answer. It stays while the server cannot be reached. */
  value?: Value;
  error?: Error;
}

/**
 * What `load` answers for `subject`. It is asked again after `everyMs`, and at once when the operator has changed
 * something, the network is back or the tab is shown. An answer to an earlier question is dropped.
 */
export function usePolled<Value>(load: () => Promise<Value>, subject: unknown[], everyMs = 15_000): Polled<Value> {
  const { changes } = useWorkspace();
  const key = JSON.stringify(subject);
  const [state, setState] = useState<Polled<Value> & { key: string }>();

  useEffect(() => {
    let latest = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function stop(): void {
      latest += 1;
      clearTimeout(timer);
    }

    async function ask(): Promise<void> {
      stop();
      const asked = latest;
      const outcome = await load().then(
        (value) => ({ value, error: undefined }),
        (error: Error) => ({ error }),
      );
      if (asked !== latest) return;
      setState((before) => ({ ...(before?.key === key && before), ...outcome, key }));
      timer = setTimeout(ask, document.hidden ? Math.max(everyMs, HIDDEN_MS) : everyMs);
    }

    ask();
    const unsubscribe = changes.subscribe(ask);
    return () => {
      stop();
      unsubscribe();
    };
  }, [key, everyMs, changes]);

  return state?.key === key ? state : {};
}
