export type { Page } from "./shared/passages.ts";
export { saveCatalog } from "./shared/save-catalog.ts";
export { saveKnowledge } from "./shared/save-knowledge.ts";
