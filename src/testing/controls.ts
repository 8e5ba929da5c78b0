import { type Expectation, show } from "./expectations.ts";
import { say } from "./moves.ts";
import { Scenario, type Suite } from "./scenario.ts";

const leavesAlone =
  (flow: string): Expectation =>
  ({ traces }) => {
    const { commands = [], because = [] } = traces.at(-1) ?? {};
    if (!commands.some((command) => command.type === "start" && command.flow === flow)) return undefined;
    return `This must never start "${flow}", but did: ${because.join("; ")}.`;
  };

/** Each flow's `match.never`, as the first message of a conversation. */
export function controlsOf(suite: Suite): Scenario[] {
  return [...suite.agent.flows].flatMap(([name, { flow }]) =>
    (flow.match?.never ?? []).map((text) => {
      const beat = { move: say(text), checks: [{ stage: "understand", expectation: leavesAlone(name) } as const] };
      return new Scenario(`${show(text)} never starts ${name}`, suite, {}, [beat]);
    }),
  );
}
