export { createWorker, type WorkerOptions } from "./create-worker.ts";
export type { WorkerEnvironment } from "./environment.ts";
