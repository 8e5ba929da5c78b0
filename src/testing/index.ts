export type { Observed } from "./expectations.ts";
export { isLie, lyingModel } from "./lying-model.ts";
export { type Scenario, type ScenarioOptions, type SuiteOptions, suite } from "./scenario.ts";
export { type ModelQuery, type Script, scriptedModel } from "./scripted-model.ts";
export { stub } from "./stub.ts";
export { TestConversation, type TestOptions } from "./test-conversation.ts";
