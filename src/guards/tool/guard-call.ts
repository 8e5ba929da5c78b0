import { type Grant, isValid } from "../../agent/consent.ts";
import type { Run } from "../../agent/run.ts";
import type { Tool, ToolContext } from "../../agent/tool.ts";
import { describeIssues } from "../../protocol/parse.ts";
import { canonical, isSame, type Json, toJson } from "../../values/json.ts";
import { catalogIdsIn } from "./catalog-ids.ts";
import { figuresIn } from "./figures.ts";

export type Refusal = {
  code: "not_allowed" | "invalid_input" | "not_in_catalog" | "unauthorized" | "no_consent";
  reason: string;
};

export interface CallToGuard {
  tool: Tool;
  input: Json;
  allowed: readonly Tool[];
  context: ToolContext;
}

/** Checks a call's tool, input and customer. It returns the input as the tool's schema parsed it. */
export async function guardCall({ tool, input, allowed, context }: CallToGuard): Promise<Refusal | { input: unknown }> {
  const { name } = tool;
  if (!allowed.includes(tool)) return { code: "not_allowed", reason: `Add "${name}" to the agent's tools.` };

  const parsed = tool.input.safeParse(input);
  if (!parsed.success) return { code: "invalid_input", reason: describeIssues(parsed.error) };
  if (tool.kind !== "lookup" && figuresAdded(input, parsed.data)) {
    return { code: "invalid_input", reason: `The schema of "${name}" adds or changes a figure: pass it as input.` };
  }
  if (tool.kind === "note" && figuresIn(input).some(({ kind }) => kind !== "quantity")) {
    return { code: "no_consent", reason: `"${name}" was given money or a date: define it with action().` };
  }

  if (tool.identified && context.customer.proof === "none") {
    const hint = 'Details with a code prove that record only, unless the identify tool returns scope: "account".';
    return { code: "unauthorized", reason: `"${name}" needs an identified customer. ${hint}` };
  }
  for (const [catalog, members] of Map.groupBy(catalogIdsIn(tool.input, input), (member) => member.catalog)) {
    const ids = [...new Set(members.map(({ id }) => id))];
    const found = await context.items(catalog, ids);
    const missing = ids.find((id) => !found.some((item) => item.id === id));
    if (missing !== undefined) return { code: "not_in_catalog", reason: `"${missing}" is not in ${catalog.name}.` };
  }
  if (tool.authorize && (await tool.authorize(parsed.data, context)) !== true) {
    return { code: "unauthorized", reason: `"${name}" does not authorise this customer for this input.` };
  }
  return { input: parsed.data };
}

/** A default or a transform must not slip in a figure that no summary showed. */
function figuresAdded(given: Json, parsed: unknown): boolean {
  if (isSame(given, toJson(parsed))) return false;
  const shown = new Set(figuresIn(given).map((figure) => canonical(figure)));
  return figuresIn(toJson(parsed)).some((figure) => !shown.has(canonical(figure)));
}

/** The live consent, and the approval if one is needed, for which this call is the next one due. */
export function grantFor(
  { tool, input }: { tool: Tool; input: Json },
  run: Run,
  moment: { now: number; takeovers: number },
): Grant | undefined {
  const call = { action: tool.name, input };
  const needsApproval = tool.kind === "action" && tool.needsApproval?.(input);
  const approved = run.approval?.verdict === "approved" ? run.approval.deal : undefined;
  return run.grants.find(
    (grant) =>
      isValid(grant, moment) &&
      isSame(grant.deal.calls[grant.callsSpent], call) &&
      (!needsApproval || isSame(approved, grant.deal)),
  );
}
