import { useEffect, useState } from "preact/hooks";
import { Icon } from "./icon.tsx";

const PAUSE_MS = 200;

/** Reports its text once the typing pauses. */
export function SearchField({ label, onSearch }: { label: string; onSearch(text: string): void }) {
  const [text, setText] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => onSearch(text.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, onSearch]);

  return (
    <span class="search">
      <Icon name="search" />
      <input
        class="input"
        type="search"
        maxLength={100}
        aria-label={label}
        placeholder={label}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        // Inside a form, Enter would submit it.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
    </span>
  );
}
