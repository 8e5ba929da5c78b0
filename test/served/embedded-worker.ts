import { createWorker } from "saydo/worker";
import { shop } from "../../examples/shop/agent.ts";

/** The origin of the test's site, whose port is only known when it runs. */
declare const SITE: string;

const { app, Conversation } = createWorker({ agents: [shop], origins: [SITE] });

export { Conversation };
export default app;
