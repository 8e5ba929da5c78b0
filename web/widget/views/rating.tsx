import { useState } from "preact/hooks";
import type { Strings } from "../strings.ts";
import { Icon } from "./icon.tsx";

const SCORES = [1, 2, 3, 4, 5];

interface Props {
  strings: Strings;
  /** The score that was given, in any tab. */
  score: number | undefined;
  onRate(score: number): Promise<void>;
}

export function Rating({ strings, score, onRate }: Props) {
  const [sending, setSending] = useState<number>();
  const [hasFailed, setHasFailed] = useState(false);
  const chosen = score ?? sending;

  function rate(value: number): void {
    if (chosen) return;
    setSending(value);
    setHasFailed(false);
    onRate(value).catch(() => {
      setSending(undefined);
      setHasFailed(true);
    });
  }

  return (
    <fieldset class="rating" aria-label={strings.ratingQuestion}>
      <p>{score ? strings.rated : strings.ratingQuestion}</p>
      <div class="stars">
        {SCORES.map((value) => (
          <button
            key={value}
            type="button"
            aria-label={strings.score.replace("{score}", String(value))}
            aria-pressed={value === chosen}
            // Unlike `disabled`, this leaves the focus where it is.
            aria-disabled={chosen !== undefined}
            tabIndex={chosen && value !== chosen ? -1 : 0}
            data-lit={value <= (chosen ?? 0)}
            onClick={() => rate(value)}
          >
            <Icon name="star" />
          </button>
        ))}
      </div>
      {hasFailed && !score && <p class="note failed">{strings.notRated}</p>}
    </fieldset>
  );
}
