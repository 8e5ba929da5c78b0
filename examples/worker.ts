import { createWorker } from "saydo/worker";
import { shop } from "./shop/agent.ts";

const { app, Conversation } = createWorker({ agents: [shop] });

export { Conversation };
export default app;
