import { messageOf } from "../agent/errors.ts";
import { fits, jsonSchemaOf, parseAnswer, schemaOf } from "../agent/form.ts";
import type { Budget, Model, ModelStage, Models } from "../agent/model-options.ts";
import type { Filled, Form, ModelRequest, SchemaRequest } from "../agent/model-request.ts";
import { estimateTokens } from "../agent/prompt.ts";
import type { ModelCall, TurnModels } from "../agent/turn/models.ts";
import { describeIssues } from "../protocol/parse.ts";
import { TimeoutError, withDeadline } from "../values/deadline.ts";
import { type Generation, generate, type JsonRequest } from "./generate.ts";
import type { Oversight } from "./oversight.ts";
import { retryDelay, statusOf } from "./retry.ts";

const DRAFTS = 2;
/** These blame the request, as when a provider filters its content. No customer should get a model paused that way. */
const REQUEST_REFUSED = [400, 413, 422];

const nameOf = ({ provider, modelId }: Model) => `${provider} ${modelId}`;

/** More than any model's context. */
const MAX_TOKENS = 10_000_000;

/** An endpoint's count of tokens, if it can be one. The budget and the charts are sums of these. */
const counted = (tokens = Number.NaN) =>
  Number.isInteger(tokens) && tokens >= 0 && tokens <= MAX_TOKENS ? tokens : undefined;

export class ModelSession implements TurnModels {
  readonly calls: ModelCall[] = [];
  readonly #models: Models;
  readonly #oversight: Oversight;
  readonly #deadline: number;
  readonly #halfTime: number;
  /** Until when this turn waits for each model that it has been let through to. */
  readonly #admitted = new Map<Model, number | undefined>();
  readonly #broken = new Set<Model>();
  #tokensLeft: number;

  constructor(models: Models, budget: Budget, oversight: Oversight = {}) {
    this.#models = models;
    this.#oversight = oversight;
    this.#halfTime = Date.now() + budget.ms / 2;
    this.#deadline = Date.now() + budget.ms;
    this.#tokensLeft = budget.tokens;
  }

  modelFor(stage: ModelStage): Model | undefined {
    const { small, strong, [stage]: own } = this.#models;
    return (own === undefined ? (stage === "reason" && strong) || small : own) ?? undefined;
  }

  async fill<const F extends Form>(stage: ModelStage, request: ModelRequest<F>): Promise<Filled<F> | undefined> {
    const answer = await this.ask(stage, request);
    return answer === "nonsense" ? undefined : answer;
  }

  async ask<const F extends Form>(
    stage: ModelStage,
    { form, ...request }: ModelRequest<F>,
  ): Promise<Filled<F> | "nonsense" | undefined> {
    const result = await this.#call(stage, { ...request, schema: schemaOf(form) }, (answer) => fits(form, answer));
    return result && (fits(form, result.answer) ? result.answer : "nonsense");
  }

  async parse<Value>(
    stage: ModelStage,
    { prompt, schema, maxOutputTokens }: SchemaRequest<Value>,
  ): Promise<Value | undefined> {
    const request = { maxOutputTokens, schema: jsonSchemaOf(schema) };
    let { data } = prompt;
    for (let drafts = 0; drafts < DRAFTS; drafts++) {
      const result = await this.#call(
        stage,
        { ...request, prompt: { ...prompt, data } },
        (answer) => parseAnswer(schema, answer).success,
      );
      if (!result) return undefined;
      const parsed = parseAnswer(schema, result.answer);
      if (parsed.success) return parsed.data;
      data = { ...data, refused: JSON.stringify(result.answer), violation: describeIssues(parsed.error) };
    }
    return undefined;
  }

  /** Undefined if no answer came. */
  async #call(
    stage: ModelStage,
    request: JsonRequest,
    isValid: (answer: unknown) => boolean,
  ): Promise<{ answer: unknown } | undefined> {
    const model = this.modelFor(stage);
    if (!model || this.#broken.has(model)) return undefined;

    const started = Date.now();
    const call: ModelCall = {
      stage,
      model: model.modelId,
      outcome: "over_budget",
      attempts: 0,
      inputTokens: 0,
      outputTokens: 0,
      ms: 0,
    };
    this.calls.push(call);

    // Reserved up front, so that calls side by side cannot overspend together.
    const estimate = estimateTokens(request.prompt);
    const reserved = estimate + request.maxOutputTokens;
    if (reserved > this.#tokensLeft || started >= this.#deadline) return undefined;
    const deadline = this.#admit(model);
    if (deadline === undefined) {
      call.outcome = "paused";
      return undefined;
    }
    this.#tokensLeft -= reserved;

    try {
      const { answer, inputTokens, outputTokens } = await this.#generate(model, request, call, deadline);
      this.#oversight.breaker?.answered(nameOf(model));
      this.#admitted.set(model, this.#deadline);
      call.inputTokens = counted(inputTokens) ?? estimate;
      call.outputTokens = counted(outputTokens) ?? request.maxOutputTokens;
      call.outcome = isValid(answer) ? "ok" : "invalid";
      return { answer };
    } catch (error) {
      call.outcome = error instanceof TimeoutError ? "timeout" : "error";
      call.error = messageOf(error).slice(0, 300);
      call.status = statusOf(error);
      // A slow tool may have left it too little time.
      const isExcused =
        call.outcome === "timeout" ? started > this.#halfTime : REQUEST_REFUSED.includes(call.status ?? 0);
      if (!isExcused && !this.#broken.has(model)) this.#oversight.breaker?.failed(nameOf(model));
      this.#broken.add(model);
      return undefined;
    } finally {
      this.#tokensLeft += reserved - call.inputTokens - call.outputTokens;
      this.#oversight.onSpend?.(call.inputTokens + call.outputTokens);
      call.ms = Date.now() - started;
    }
  }

  #admit(model: Model): number | undefined {
    const { breaker } = this.#oversight;
    if (!breaker) return this.#deadline;
    if (!this.#admitted.has(model)) this.#admitted.set(model, breaker.admit(nameOf(model), this.#deadline));
    return this.#admitted.get(model);
  }

  async #generate(model: Model, request: JsonRequest, call: ModelCall, deadline: number): Promise<Generation> {
    for (;;) {
      call.attempts += 1;
      try {
        return await withDeadline(deadline - Date.now(), (signal) =>
          generate(model, call.stage, request, signal, this.#oversight.telemetry),
        );
      } catch (error) {
        const delay = retryDelay(error, call.attempts);
        if (delay === undefined || Date.now() + delay >= deadline) throw error;
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    }
  }
}
