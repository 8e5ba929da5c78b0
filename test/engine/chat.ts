import { TestConversation, type TestOptions } from "saydo/testing";
import { depot, flows, NOW, trial } from "../support/depot.ts";
import { tools } from "../support/tools.ts";

/** A conversation with the depot, with short ways to look at it. */
export class Chat extends TestConversation {
  constructor(changes = {}, options: TestOptions = {}) {
    super(depot(changes), { now: NOW, ...options });
  }

  /** Says each in turn, and gives the text of the last reply. */
  async tell(...texts: string[]) {
    for (const text of texts) await this.say(text);
    return this.reply.text;
  }

  get reply() {
    return this.messages.at(-1);
  }

  get labels() {
    return this.reply.buttons?.map(({ label }) => label) ?? [];
  }

  get state() {
    return this.inspect().state;
  }

  get faults() {
    return this.inspect().traces.flatMap(({ faults }) => faults);
  }
}

/** A conversation in which a flow with these steps has just begun. */
export async function begin(
  steps,
  { slots = {}, alongside = {}, extraTools = [], with: values = "", ...options } = {},
) {
  const changes = { flows: { ...flows, ...alongside, trial: trial(steps, slots) }, tools: [...tools, ...extraTools] };
  const chat = new Chat(changes, options);
  await chat.say(`begin ${values}`.trim());
  return chat;
}
