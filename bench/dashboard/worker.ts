// The travel example, with a model that answers at once as a capable one would.
import { scriptedModel } from "saydo/testing";
import { createWorker } from "saydo/worker";
import { travel } from "../../examples/travel/agent.ts";

const tiles = [{ tile: "boardingPasses" }, { tile: "flights" }, { tile: "hotels", city: "Rome" }];

const small = scriptedModel(({ stage, fields, sections }) => {
  if ("tiles" in fields) return { tiles };
  if (stage === "understand")
    return { proposals: [{ op: "start", target: "overview", values: [], quote: sections.message }] };
  return stage === "compose" ? { text: sections.line } : { verdict: "ok" };
});

const { app, Conversation } = createWorker({
  agents: [{ ...travel, models: { small } }],
  limits: { messagesPerMinute: 1e9 },
});

export { Conversation };
export default app;
