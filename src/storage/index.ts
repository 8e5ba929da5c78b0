export { saveCatalog } from "./shared/save-catalog.ts";
