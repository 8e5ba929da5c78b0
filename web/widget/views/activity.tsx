import type { Snapshot } from "../session/session.ts";
import type { Strings } from "../strings.ts";
import { useHasLasted } from "./hooks.ts";

/** A turn may end without a reply, so this does not wait for ever. */
const LONGEST_TURN_MS = 45_000;

/** Shows that a reply is on its way. It stands in the log, which announces it politely. */
export function Activity({ snapshot, strings }: { snapshot: Snapshot; strings: Strings }) {
  const { messages, owner, progress, isOffline } = snapshot;
  const isAwaited = owner !== "operator" && (progress !== undefined || messages.at(-1)?.role === "customer");
  const isOverdue = useHasLasted(isAwaited && messages.length, LONGEST_TURN_MS);
  if (!isAwaited || isOverdue || isOffline) return null;

  return progress ? (
    <p key={progress} class="bubble progress">
      {strings.progress[progress]}
    </p>
  ) : (
    <div class="bubble typing" role="img" aria-label={strings.typing}>
      <i />
      <i />
      <i />
    </div>
  );
}
