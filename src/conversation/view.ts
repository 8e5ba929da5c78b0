import type { Run } from "../agent/run.ts";
import { fieldOf } from "../agent/slots/paths.ts";
import { openQuestion, type State, unknownWrites } from "../agent/state.ts";
import { distinctBy } from "../values/distinct.ts";

const summaryOf = ({ id, flow, slots, picks }: Run) => ({
  id,
  flow,
  collected: {
    ...slots,
    ...Object.fromEntries(Object.entries(picks).flatMap(([key, { ids }]) => (ids ? [[key, ids]] : []))),
  },
});

/** The state as an operator or a test reads it. `step` and `openQuestions` are derived: no position is stored. */
export function viewOf(state: State) {
  const [open, ...waiting] = state.runs;
  const question = openQuestion(state);
  const asked =
    question?.about === "slots" ? question.slots.map(fieldOf) : question?.about === "pick" ? [question.key] : undefined;
  const agreed = [...(open?.grants ?? []), ...(open?.writes ?? [])].flatMap(({ deal }) => deal?.calls ?? []);
  return {
    flow: open?.flow ?? null,
    step: open ? (question?.about ?? "waiting") : null,
    openQuestions: asked ?? (open && question ? [question.about] : []),
    collected: open ? summaryOf(open).collected : {},
    confirmed: distinctBy(agreed, (call) => JSON.stringify(call)),
    waiting: waiting.map(summaryOf),
    customer: state.customer ?? null,
    followUp: state.followUp ?? null,
    approvals: state.runs.flatMap(({ approval }) =>
      approval?.verdict === "pending" ? [{ id: approval.id, calls: approval.deal.calls }] : [],
    ),
    unknownWrites: unknownWrites(state).map(({ write: { call, action, input, idempotencyKey } }) => ({
      call,
      action,
      input,
      idempotencyKey,
    })),
  };
}

export type StateView = ReturnType<typeof viewOf>;

/** The part of the state that is the customer's own: where their request stands, and what they have given. */
export function outlineOf(state: State) {
  const { flow, step, openQuestions, collected } = viewOf(state);
  return { flow, step, openQuestions, collected };
}

export type Outline = ReturnType<typeof outlineOf>;
