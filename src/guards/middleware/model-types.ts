import type { LanguageModelMiddleware } from "ai";

// "ai" does not export the types of its model interface, so they are taken from its middleware.
type Model = Parameters<NonNullable<LanguageModelMiddleware["wrapGenerate"]>>[0]["model"];

export type CallOptions = Parameters<Model["doGenerate"]>[0];
export type Prompt = CallOptions["prompt"];
export type Generated = Awaited<ReturnType<Model["doGenerate"]>>;
export type Streamed = Awaited<ReturnType<Model["doStream"]>>;
export type StreamPart = Streamed["stream"] extends ReadableStream<infer Part> ? Part : never;
export type Part = Generated["content"][number] | StreamPart;
export type Usage = Generated["usage"];
export type PromptPart = Exclude<Prompt[number]["content"], string>[number];
