import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "saydo/client";
import type { Strings } from "../strings.ts";
import { Icon } from "./icon.tsx";

export function Composer({ strings, onSend }: { strings: Strings; onSend(text: string): void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useState("");

  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = "";
    if (draft) field.current.style.height = `${field.current.scrollHeight}px`;
  }, [draft]);

  function submit(event: Event): void {
    event.preventDefault();
    if (draft.trim()) onSend(draft.trim());
    setDraft("");
    field.current?.focus();
  }

  return (
    <form class="composer" onSubmit={submit}>
      <textarea
        ref={field}
        rows={1}
        dir={draft ? "auto" : undefined}
        value={draft}
        maxLength={LIMITS.textLength}
        enterkeyhint="send"
        placeholder={strings.placeholder}
        aria-label={strings.input}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
      />
      <button type="submit" aria-label={strings.send} disabled={!draft.trim()}>
        <Icon name="send" />
      </button>
    </form>
  );
}
