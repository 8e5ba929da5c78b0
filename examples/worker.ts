import { createWorker } from "saydo/worker";
import { retail } from "./retail/agent.ts";
import { shop } from "./shop/agent.ts";
import { travel } from "./travel/agent.ts";

const { app, Conversation } = createWorker({ agents: [shop, travel, retail] });

export { Conversation };
export default app;
