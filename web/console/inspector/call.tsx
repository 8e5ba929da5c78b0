import type { CallDetail } from "saydo/client";
import { Badge, type Tone } from "../ui/badge.tsx";
import { inWords } from "../ui/format.ts";
import { Icon } from "../ui/icon.tsx";
import { Json } from "../ui/section.tsx";

const TONES: Record<string, Tone> = { ok: "green", failed: "red", refused: "amber", unknown: "red" };

export function StatusBadge({ status }: { status: string }) {
  return <Badge tone={TONES[status] ?? "red"}>{status === "ok" ? "OK" : inWords(status)}</Badge>;
}

export function Call({ call: { call, action, writes, status, input, result, settledBy } }: { call: CallDetail }) {
  return (
    <details class="call">
      <summary class="row">
        <Icon name="right" />
        <code class="grow">
          {call}. {action}
        </code>
        {writes && <Badge tone="violet">Write</Badge>}
        <StatusBadge status={status} />
      </summary>
      <div class="stack">
        <small>Input</small>
        <Json value={input} />
        <small>Result{settledBy && `, settled by ${settledBy}`}</small>
        <Json value={result} />
      </div>
    </details>
  );
}
