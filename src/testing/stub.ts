import type { Tool } from "../agent/tool.ts";

/** Puts a replacement in place, and returns what takes it out again. */
export type Stub = () => () => void;

/**
 * Replaces parts of a tool while a scenario runs. Its schema and the tool guard stay real.
 * @example stub(placeOrder, { run: () => fail("sold_out") })
 */
export function stub<T extends Tool>(tool: T, parts: NoInfer<Partial<Omit<T, "name" | "kind" | "input">>>): Stub {
  // Flows hold the tool itself, so it is changed in place. That is why scenarios run one at a time.
  return () => {
    const before = Object.fromEntries(Object.keys(parts).map((name) => [name, Reflect.get(tool, name)]));
    Object.assign(tool, parts);
    return () => Object.assign(tool, before);
  };
}
