import { setImmediate } from "node:timers/promises";
import { wrapLanguageModel } from "ai";
import type { Model } from "../../src/agent/model-options.ts";
import type { ModelUse } from "./contender.ts";

/** For an endpoint that counts no tokens. */
const estimate = (text: string) => Math.ceil(text.length / 4);

type Round = { number: number; answers: Promise<unknown>[]; ended?: Promise<void> };

/**
 * Records the model calls of one conversation, in rounds. A round's answers are held back until all have come, so a
 * call that needs an answer falls in a later round, and one that does not never does, however fast the model is.
 */
export class Meter {
  readonly uses: ModelUse[] = [];
  #round: Round = { number: 1, answers: [] };

  wrap(model: Model): Model {
    return wrapLanguageModel({
      model,
      middleware: {
        wrapGenerate: async ({ doGenerate, params: { tools, responseFormat, prompt, providerOptions } }) => {
          const request = [tools, responseFormat, ...prompt].map((part) => JSON.stringify(part)).join("");
          const stage = String(providerOptions?.saydoCall?.stage ?? "agent");
          const use = { stage, round: this.#round.number, request, inputTokens: 0, outputTokens: 0 };
          this.uses.push(use);
          const result = await this.#hold(Promise.resolve(doGenerate()));
          use.inputTokens = result.usage.inputTokens.total ?? estimate(request);
          use.outputTokens = result.usage.outputTokens.total ?? estimate(JSON.stringify(result.content));
          return result;
        },
      },
    });
  }

  async #hold<Answer>(answer: Promise<Answer>): Promise<Answer> {
    const round = this.#round;
    round.answers.push(answer.catch(() => undefined));
    round.ended ??= this.#end(round);
    await round.ended;
    return answer;
  }

  async #end({ number, answers }: Round): Promise<void> {
    for (let settled = 0; settled < answers.length; settled++) {
      await answers[settled];
      // Work that waits for no model gets as far as its own call.
      await setImmediate();
    }
    this.#round = { number: number + 1, answers: [] };
  }
}
