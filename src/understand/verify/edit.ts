import type { RunCommand } from "../../agent/commands.ts";
import type { RunProposal } from "../../agent/proposal.ts";
import type { ValueEdit } from "../../protocol/operator-tools.ts";
import type { Context } from "../context.ts";
import { groundingOf } from "./grounding.ts";
import { type Target, verifyForRun } from "./run.ts";

/** An operator's text is read as a model's value is, so it too takes effect only once the customer has seen it. */
function proposalOf(edit: ValueEdit, quote: string): RunProposal {
  if (edit.type === "set") return { type: "set", quote, slot: edit.slot, value: { written: edit.text.trim() } };
  if (edit.type !== "add") return { ...edit, quote };
  const fields = Object.entries(edit.fields).map(([field, text]) => [field, { written: text.trim() }]);
  return { ...edit, quote, fields: Object.fromEntries(fields) };
}

export function verifyEdit(edit: ValueEdit, target: Target, context: Context): Promise<RunCommand[]> {
  const text = edit.type === "set" ? edit.text : edit.type === "add" ? Object.values(edit.fields).join(", ") : "";
  const written = text.toWellFormed();
  return verifyForRun(proposalOf(edit, written), target, groundingOf(written, [], context), "");
}
