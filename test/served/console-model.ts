import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { scriptedModel } from "saydo/testing";
import { startWorker } from "./worker.ts";

/** What the model adds to the question "How many would you like?". */
export const INVENTED = "at half price";

/** It understands no message and passes every check. It rewords one line well, and one with a lie. It answers with `drafts`. */
function scriptFor(lie, drafts) {
  const wordings = {
    "How many would you like?": `How many would you like ${INVENTED}? ${lie}`,
    "What is your email address?": "And what is your email address?",
  };
  return ({ stage, sections }) => {
    if (stage === "compose") return { text: wordings[sections.line] ?? sections.line };
    if (stage === "answer") return { reads: [], text: drafts.shift(), passages: [], outcome: "unknown" };
    if (stage !== "understand") return { reason: "", verdict: "ok" };
    return { proposals: [] };
  };
}

/** A call's stage does not travel over HTTP, so it is told by the form. */
function stageOf({ proposals, outcome, text, verdict }) {
  if (proposals) return "understand";
  if (outcome) return "answer";
  if (text) return "compose";
  return verdict?.enum.includes("subversion") ? "screen" : "judge";
}

/** An OpenAI-compatible endpoint that can be made to hold back its answers. */
export async function startModel(lie = "") {
  const drafts = [];
  const model = scriptedModel(scriptFor(lie, drafts));
  let gate: { arrival: PromiseWithResolvers<void>; opening: PromiseWithResolvers<void> } | undefined;

  const listener = createServer(async (request, response) => {
    const { messages, response_format } = await json(request);
    const responseFormat = { type: "json", schema: response_format.json_schema.schema };
    const providerOptions = { saydoCall: { stage: stageOf(responseFormat.schema.properties) } };
    const { content, usage } = await model.doGenerate({ prompt: messages, responseFormat, providerOptions });
    gate?.arrival.resolve();
    await gate?.opening.promise;
    response.setHeader("content-type", "application/json");
    response.end(
      JSON.stringify({
        choices: [{ message: { role: "assistant", content: content[0].text }, finish_reason: "stop" }],
        usage: { prompt_tokens: 120, completion_tokens: usage.outputTokens.total },
      }),
    );
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");

  return {
    variables: { MODEL_BASE_URL: `http://127.0.0.1:${listener.address().port}/v1`, MODEL_SMALL: "scripted" },
    queries: model.queries,
    drafts,
    hold() {
      gate = { arrival: Promise.withResolvers(), opening: Promise.withResolvers() };
      return { asked: gate.arrival.promise, release: gate.opening.resolve };
    },
    close: () => listener.close().closeAllConnections(),
  };
}

/** A server of its own that uses such a model, so that what it learns reaches no other test. */
export async function startServerWithModel(lie) {
  const model = await startModel(lie);
  const { access, remove } = await startWorker(model.variables);
  return { access, model, remove: () => remove().finally(model.close) };
}
