import type { ComponentChildren } from "preact";
import { usePolled } from "../hooks/use-polled.ts";
import { useStore } from "../hooks/use-store.ts";
import { Store } from "../session/store.ts";
import { useWorkspace } from "../session/workspace.ts";
import { Select } from "./field.tsx";
import { Loading } from "./states.tsx";

interface Heading {
  title: string;
  about: string;
}

export function Page(props: Heading & { controls?: ComponentChildren; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <section class="page stack" tabIndex={0} aria-label={props.title}>
      <header class="wrap">
        <div>
          <h1>{props.title}</h1>
          <p class="muted">{props.about}</p>
        </div>
        {props.controls}
      </header>
      {props.children}
    </section>
  );
}

/** The choice holds from page to page. */
const chosenAgent = new Store("");

/** A page about one agent. If the server has several, the operator chooses. */
export function AgentPage(
  props: Heading & { controls?: ComponentChildren; children(agent: string): ComponentChildren },
) {
  const { client } = useWorkspace();
  const { value: { agents = [] } = {}, error } = usePolled(() => client.me(), []);
  const chosen = useStore(chosenAgent);
  const agent = agents.includes(chosen) ? chosen : agents[0];
  const choice = agent && agents.length > 1 && (
    <Select
      label="Agent"
      value={agent}
      options={agents.map((name) => [name, name])}
      onChange={(name) => chosenAgent.set(name)}
    />
  );

  return (
    <Page title={props.title} about={props.about} controls={[choice, props.controls]}>
      {agent ? props.children(agent) : <Loading error={error} />}
    </Page>
  );
}
