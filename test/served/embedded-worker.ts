import { env } from "cloudflare:workers";
import { createWorker } from "saydo/worker";
import { shop } from "../../examples/shop/agent.ts";

// The origin of the test's site, whose port is only known when it runs.
const { app, Conversation } = createWorker({ agents: [shop], origins: [env.SITE] });

export { Conversation };
export default app;
