import { useState } from "preact/hooks";
import type { Settlement, StateDetail } from "saydo/client";
import { FormDialog } from "../ui/form-dialog.tsx";
import { inWords } from "../ui/format.ts";
import { Facts } from "../ui/section.tsx";

export type UnknownWrite = StateDetail["unknownWrites"][number];

interface Props {
  write: UnknownWrite;
  onSettle(settlement: Settlement): Promise<unknown>;
  onClose(): void;
}

function readResult(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('The result must be JSON, such as {"number": "A-1001"}.');
  }
}

export function SettleDialog({ write, onSettle, onClose }: Props) {
  const [wentThrough, setWentThrough] = useState(false);
  return (
    <FormDialog
      title="Settle an unknown write"
      action="Settle"
      onSubmit={async (field) =>
        onSettle(wentThrough ? { ok: true, result: readResult(field("result")) } : { ok: false })
      }
      onClose={onClose}
    >
      <p class="muted">
        The tool never answered. Look it up in your own system first: the customer is told what you enter.
      </p>
      <Facts
        facts={[
          ["Action", inWords(write.action)],
          ["Idempotency key", <code key="key">{write.idempotencyKey}</code>],
        ]}
      />
      <fieldset class="stack" aria-label="Outcome">
        {[true, false].map((outcome) => (
          <label key={`${outcome}`} class="row">
            <input type="radio" name="outcome" required onChange={() => setWentThrough(outcome)} />
            {outcome ? "It went through" : "It did not happen"}
          </label>
        ))}
      </fieldset>
      {wentThrough && (
        <label class="field">
          <span>What the tool would have returned, as JSON</span>
          <textarea class="input" name="result" rows={4} required spellcheck={false} />
        </label>
      )}
    </FormDialog>
  );
}
