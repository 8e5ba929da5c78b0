import type { Agent } from "../agent/agent.ts";
import { render } from "../agent/render.ts";
import type { Fact } from "../agent/say.ts";
import { speechOf } from "../agent/turn/situation.ts";

/** Operators read the agent's own language, whatever the customer's. */
export const textForOperator = (fact: Fact, agent: Agent): string => render(fact, speechOf(agent, agent.locale)).text;
