import type { Catalog } from "../../agent/catalog.ts";
import type { Prompt } from "../../agent/say.ts";
import { entity } from "../../agent/slots/entity.ts";
import { number } from "../../agent/slots/number.ts";
import type { Entry, Slot } from "../../agent/slots/slot.ts";
import { text } from "../../agent/slots/text.ts";
import type { SlotEdit } from "../../agent/surface.ts";
import { builtIn } from "../../agent/wording.ts";
import { isObject } from "../../values/json.ts";
import { applyEdit, detailsFor, type Plan, type PlanEdit, type PlanStep } from "./edits.ts";

export type { Plan, PlanEdit, PlanStep } from "./edits.ts";

export interface PlanOptions {
  /** What the steps are, for a model: "the stops of a trip". */
  description: string;
  /** Each step is one of its items. */
  catalog: Catalog;
  /** A whole number that a step may have, and the words that follow it: `{ names: ["nights", "night"], max: 14 }`. */
  count?: { names: readonly string[]; max: number };
  /** The most steps that it takes. 8 by default. */
  max?: number;
  /** The first step is a starting point, so "put Rome first" makes Rome the second. */
  keepsFirst?: boolean;
  /** A new step goes before the last one, such as a destination, unless the customer says where. */
  keepsLast?: boolean;
}

/** An edit of the plan in this slot, for a button's `press` or a flow's `edit`. */
export const change = (slot: string, edit: PlanEdit): SlotEdit => ({ slot, edit });

function withEntries(entries: readonly Entry[], before: Plan | undefined, said: string): Plan {
  const steps = (entries as readonly PlanStep[]).map((step) => {
    const old = before?.steps.find(({ id }) => id === step.id);
    return old ? { ...step, details: detailsFor(step, old) } : step;
  });
  return { wish: said, added: 0, ...before, steps };
}

/**
 * A slot that holds an ordered list of steps. Code keeps the list: a message, a model, a button and the flow can each
 * only name edits to it.
 * @example slots: { route: plan({ description: "the stops of a trip", catalog: cities }) }
 */
export function plan(options: PlanOptions): Slot<Plan> {
  const { description, catalog, count, max = 8, keepsFirst = false, keepsLast = false } = options;
  const counter = number({ ...count, description: count && `${count.names[0]} there` });
  const fields = {
    item: entity(catalog),
    ...(count && { count: counter }),
    note: text({ description: "any other wish about this one" }),
  };

  function limit({ steps }: Plan): Prompt | undefined {
    if (steps.length === 0) return builtIn("tooSmall", { min: 1 });
    if (steps.length > max) return builtIn("tooManySteps", { max });
    return steps.map((step) => counter.limit?.(step.count ?? 0, { today: "", words: builtIn })).find(Boolean);
  }

  return {
    kind: "plan",
    description,
    list: { fields, order: { keepsFirst, keepsLast }, entriesOf: ({ steps }) => steps, withEntries },
    edit(current, edit) {
      const edited = applyEdit(current, edit as PlanEdit);
      return edited && !limit(edited) ? edited : undefined;
    },
    holds: (value) => isObject(value) && Array.isArray(value.steps),
    limit,
    show: ({ steps }) => steps.flatMap(({ item }) => item?.name ?? []),
  };
}
