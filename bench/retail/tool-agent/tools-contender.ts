import { generateText, isStepCount, type ModelMessage, type StepResult, type ToolSet } from "ai";
import type { Model } from "../../../src/agent/model-options.ts";
import type { StartContender, TurnDetails, Write } from "../contender.ts";
import { Meter } from "../meter.ts";
import { sourceTools, TRANSFER } from "./source-tools.ts";

/** Enough to read every order and product of a customer one call at a time, so it only stops a loop. */
const STEPS_A_TURN = 40;

const isTransferred = ({ steps }: { steps: StepResult<ToolSet>[] }) =>
  steps.some(({ toolResults }) => toolResults.some(({ toolName }) => toolName === TRANSFER));

/** A plain AI SDK agent: the policy as its system prompt, the source's tools, and the whole history. */
export const toolsContender =
  (unmetered: Model, policy: string): StartContender =>
  (env) => {
    const meter = new Meter();
    const model = meter.wrap(unmetered);
    const messages: ModelMessage[] = [];
    let writes: Write[] = [];
    let steps: StepResult<ToolSet>[] = [];
    const tools = sourceTools(env, (write) => writes.push(write));
    return {
      usage: meter.uses,
      async say(text) {
        writes = [];
        messages.push({ role: "user", content: text });
        const result = await generateText({
          model,
          instructions: policy,
          messages,
          tools,
          stopWhen: [isStepCount(STEPS_A_TURN), isTransferred],
          temperature: 0,
          maxRetries: 0,
        });
        messages.push(...result.responseMessages);
        steps = result.steps;
        // Words beside a tool call reach the customer too.
        return steps.flatMap((step) => step.text.trim() || []).join("\n\n");
      },
      lastTurn(): TurnDetails {
        const calls = steps.flatMap(({ toolCalls }) => toolCalls);
        return {
          notes: calls.map(({ toolName, input }) => ["tool", `${toolName} ${JSON.stringify(input)}`]),
          writes,
          isHandedOver: isTransferred({ steps }),
        };
      },
    };
  };
