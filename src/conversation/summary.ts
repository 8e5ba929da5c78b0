import type { Agent } from "../agent/agent.ts";
import { FOLLOW_UP_FLOW, FOLLOW_UP_TOOL } from "../agent/follow-up.ts";
import type { Call } from "../agent/ledger.ts";
import { type Fact, fill, isFact, joined } from "../agent/say.ts";
import { fieldOf, valuesIn } from "../agent/slots/paths.ts";
import { labelOf } from "../agent/slots/slot.ts";
import type { State } from "../agent/state.ts";
import type { HandoffCause } from "../agent/turn/host.ts";
import { isObject, type Json } from "../values/json.ts";
import { isMoney } from "../values/money.ts";
import { customerNameOf } from "./customer-name.ts";
import { textForOperator } from "./operator-text.ts";

const MAX_WRITES = 10;

/** What an operator needs in order to take over. Code builds it from state and ledger, so nothing in it is invented. */
export type Summary = {
  cause: string | null;
  task: string | null;
  details: { label: string; value: string }[];
  asked: string | null;
  done: { action: string; status: Call["status"]; text: string }[];
  waiting: string[];
  customer: string | null;
  name: string | null;
};

const CAUSES: Record<HandoffCause, string> = {
  customer: "The customer asked for a person.",
  flow: "A flow asked for a person.",
  guard: "The guard refused two drafts of a reply.",
  loop: "Several messages in a row got nowhere.",
  fault: "A flow or a tool broke.",
  unknown_write: "It is not known whether a write went through.",
  approval: "An action waits for approval.",
  identity: "The customer could not be identified.",
  absent: "The operator who had it has left.",
  overdue: "A follow-up is overdue.",
};

/** Any JSON as something that can be shown. */
function factOf(value: Json | undefined): Fact {
  if ((isMoney(value) && isFact(value)) || typeof value === "number" || typeof value === "string") return value;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(factOf);
  if (!isObject(value)) return String(value);
  const fields = Object.entries(value).map(([name, inner]) => fill("{name} {value}", { name, value: factOf(inner) }));
  return joined(fields, " · ");
}

export function summaryOf(
  agent: Agent,
  { control, state }: { control: { cause?: HandoffCause | undefined }; state: State },
  ledger: readonly Call[],
): Summary {
  const show = (fact: Fact) => textForOperator(fact, agent);
  const describe = (flow: string) => agent.flows.get(flow)?.flow.description ?? flow;
  const [open, ...waiting] = [...state.parked, ...state.runs].filter(({ flow }) => flow !== FOLLOW_UP_FLOW);
  const slots = agent.flows.get(open?.flow ?? "")?.slots;
  const values = open
    ? valuesIn(slots ?? {}, open)
    : Object.entries(state.remembered).map(([path, value]) => ({ path, slot: undefined, value }));
  const given = values.map(({ path, slot, value }) => ({
    label: fieldOf(path),
    value: show(slot && typeof value !== "boolean" ? labelOf(slot, value) : factOf(value)),
  }));
  const picked = Object.entries(open?.picks ?? {}).flatMap(([label, pick]) =>
    pick.ids ? [{ label, value: show(pick.label ?? pick.ids) }] : [],
  );
  const question = open && state.question?.run === open.id ? state.question : undefined;

  return {
    cause: control.cause ? CAUSES[control.cause] : null,
    task: open ? describe(open.flow) : null,
    details: [...given, ...picked],
    asked: question ? show(question.prompt) : null,
    done: ledger
      .filter(({ writes, action }) => writes && action !== FOLLOW_UP_TOOL)
      .slice(-MAX_WRITES)
      .map(({ action, status, input, result }) => ({
        action,
        status,
        text: show(factOf(status === "ok" ? (result ?? input) : input)),
      })),
    waiting: waiting.map(({ flow }) => describe(flow)),
    customer: state.customer?.id ?? null,
    name: customerNameOf(agent, state),
  };
}
