import { generateText, type ModelMessage } from "ai";
import type { Model } from "../../src/agent/model-options.ts";
import type { Task } from "./tasks.ts";

/** Answers the agent's latest message. */
export type Customer = (heard: string) => Promise<string>;

export function scenarioOf({ customer }: Task): string {
  if (typeof customer === "string") return customer;
  return Object.entries(customer)
    .flatMap(([name, text]) => (text ? `${name}: ${text}` : []))
    .join("\n");
}

/** The model is the assistant of its own chat, so the agent's messages come to it as the user's. */
export function simulatedCustomer(model: Model, guidelines: string, task: Task): Customer {
  const instructions = `${guidelines.trim()}\n\n<scenario>\n${scenarioOf(task)}\n</scenario>`;
  const messages: ModelMessage[] = [];
  return async (heard) => {
    messages.push({ role: "user", content: heard });
    const answer = await generateText({ model, instructions, messages, temperature: 0, maxRetries: 0 });
    const text = answer.text.trim();
    if (!text) throw new Error("The customer's model answered with no text.");
    messages.push({ role: "assistant", content: text });
    return text;
  };
}
