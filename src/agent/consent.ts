import type { Json } from "../values/json.ts";
import type { Say } from "./say.ts";

/** What a consent is given to. `step` tells apart two equal summaries in one run. */
export type Deal = { step: string; calls: { action: string; input: Json }[]; summary: Say; caveats?: Say[] };

/** When a summary, or the yes to it, stops counting: at a time, or at the next takeover. */
export type Validity = { expiresAt: number; takeovers: number };

export type Grant = Validity & { deal: Deal; callsSpent: number };

export type Approval = { id: number; deal: Deal; verdict: "pending" | "approved" | "refused" };

export function isValid({ expiresAt, takeovers }: Validity, moment: { now: number; takeovers: number }): boolean {
  return moment.now < expiresAt && moment.takeovers === takeovers;
}
