import { useRef, useState } from "preact/hooks";

/** Runs one piece of work at a time, and keeps the reason why the last one failed. */
export function useAction(onError?: (error: Error) => void) {
  const isRunning = useRef(false);
  const [state, setState] = useState<{ isBusy: boolean; error?: Error }>({ isBusy: false });

  async function run(work: () => unknown): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    try {
      await work();
      setState({ isBusy: false });
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      setState({ isBusy: false, error });
      onError?.(error);
    } finally {
      isRunning.current = false;
    }
  }

  return { run, ...state };
}
