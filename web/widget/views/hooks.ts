import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Session, Snapshot } from "../session/session.ts";

export function useSnapshot(session: Session): Snapshot {
  const [snapshot, setSnapshot] = useState(() => session.snapshot);
  useLayoutEffect(() => {
    session.onChange = () => setSnapshot(session.snapshot);
  }, [session]);
  return snapshot;
}

/** What `read` gives, read again at each such event. */
function useReading<Value>(target: EventTarget | null, type: string, read: () => Value): Value {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const update = () => setValue(read());
    update();
    target?.addEventListener(type, update);
    return () => target?.removeEventListener(type, update);
  }, [target, type]);
  return value;
}

export function useMedia(query: string): boolean {
  const [list] = useState(() => matchMedia(query));
  return useReading(list, "change", () => list.matches);
}

export const useIsVisible = () => useReading(document, "visibilitychange", () => !document.hidden);

/** The part of the screen that a phone's keyboard leaves free, which no CSS unit gives. */
export function useFreeArea(): { top: number; height: number } {
  return {
    top: useReading(visualViewport, "scroll", () => visualViewport?.offsetTop ?? 0),
    height: useReading(
      visualViewport,
      "resize",
      () => (visualViewport?.height ?? innerHeight) * (visualViewport?.scale ?? 1),
    ),
  };
}

/** Whether `subject` has been the same truthy value for `ms`. */
export function useHasLasted(subject: string | number | boolean | undefined, ms: number): boolean {
  const [lasted, setLasted] = useState<typeof subject>();
  useEffect(() => {
    setLasted(undefined);
    const timer = setTimeout(() => setLasted(subject), ms);
    return () => clearTimeout(timer);
  }, [subject, ms]);
  return Boolean(subject) && lasted === subject;
}
