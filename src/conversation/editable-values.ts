import type { Agent } from "../agent/agent.ts";
import { FOLLOW_UP_FLOW } from "../agent/follow-up.ts";
import type { Fact } from "../agent/say.ts";
import { entriesIn, fieldOf, listsIn, pathOf, valueAt } from "../agent/slots/paths.ts";
import { labelOf, type Slot, type Slots } from "../agent/slots/slot.ts";
import type { State } from "../agent/state.ts";
import type { EditableValues, ValueField } from "../protocol/operator-tools.ts";
import type { Json } from "../values/json.ts";
import { textForOperator } from "./operator-text.ts";

export function editableValuesOf(agent: Agent, { runs }: State): EditableValues | null {
  const run = runs.find(({ flow }) => flow !== FOLLOW_UP_FLOW);
  if (!run) return null;
  const slots = agent.flows.get(run.flow)?.flow.slots ?? {};
  const show = (fact: Fact) => textForOperator(fact, agent);

  /** In a form that the slot reads back. */
  function textOf(slot: Slot, value: Json | undefined): string {
    if (value === undefined || value === null || !slot.holds(value)) return "";
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (slot.options) return slot.options.find(({ id }) => id === value)?.name ?? "";
    return typeof value === "object" ? show(labelOf(slot, value)) : String(value);
  }

  const fieldsOf = (own: Slots, pathTo: (name: string) => string, isBlank = false): ValueField[] =>
    Object.entries(own).flatMap(([name, slot]) => {
      if (!slot.parse || slot.list) return [];
      const path = pathTo(name);
      const options = slot.kind === "yesNo" ? ["yes", "no"] : slot.options?.map((option) => option.name);
      const text = isBlank ? "" : textOf(slot, valueAt(slots, run, path));
      return { slot: path, name, kind: slot.kind, text, options };
    });

  return {
    run: run.id,
    fields: fieldsOf(slots, fieldOf),
    lists: listsIn(slots).map((holder) => ({
      slot: holder.name,
      entries: entriesIn(run, holder).map((entry) => ({
        id: entry.id,
        fields: fieldsOf(holder.list.fields, (name) => pathOf(entry, name)),
      })),
      blank: fieldsOf(holder.list.fields, fieldOf, true),
    })),
    choices: Object.entries(run.picks).flatMap(([key, { ids, label }]) =>
      ids ? { key, text: show(label ?? ids) } : [],
    ),
  };
}
