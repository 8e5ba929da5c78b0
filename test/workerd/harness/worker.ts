import { createWorker } from "saydo/worker";
import { shop } from "../../../examples/shop/agent.ts";
import { depot } from "../../support/depot.ts";

export const SITE = "https://site.example";

const standard = depot();
const worker = createWorker({ agents: [standard, shop], origins: [SITE] });
let deployed = standard;

/** Changes the depot for every conversation that starts or wakes from now on. */
export function deploy(changes?: Parameters<typeof depot>[0]) {
  deployed = changes ? depot(changes) : standard;
}

export class Conversation extends worker.Conversation {
  protected override agentNamed(name: string) {
    return name === deployed.name ? deployed : super.agentNamed(name);
  }
}

export default worker.app;
