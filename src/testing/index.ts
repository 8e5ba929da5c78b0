export { isLie, lyingModel } from "./lying-model.ts";
export { type ModelQuery, type Script, scriptedModel } from "./scripted-model.ts";
export { TestConversation, type TestOptions } from "./test-conversation.ts";
