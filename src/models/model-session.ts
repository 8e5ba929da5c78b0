import { messageOf } from "../agent/errors.ts";
import { fits, parseAnswer, schemaOf, strictSchemaOf } from "../agent/form.ts";
import { type Generation, generate, type JsonRequest } from "../agent/generate.ts";
import type { Budget, Model, ModelStage, Models } from "../agent/model-options.ts";
import type { Filled, Form, ModelRequest, SchemaRequest } from "../agent/model-request.ts";
import { estimateTokens } from "../agent/prompt.ts";
import type { ModelCall, TurnModels } from "../agent/turn/models.ts";
import { describeIssues } from "../protocol/parse.ts";
import { withDeadline } from "../values/deadline.ts";
import { faultOf, statusOf } from "./faults.ts";
import type { ModelMonitoring } from "./monitoring.ts";
import { retryDelay } from "./retry.ts";

const DRAFTS = 2;

/** More than any model's context. */
const MAX_TOKENS = 10_000_000;

/** An endpoint's count of tokens, if it can be one. The budget and the charts are sums of these. */
const counted = (tokens = Number.NaN) =>
  Number.isInteger(tokens) && tokens >= 0 && tokens <= MAX_TOKENS ? tokens : undefined;

/** What a model is called in traces and logs. A fallback may be the same model from elsewhere. */
export const labelOf = (model: Model, { fallback }: Models): string =>
  model === fallback ? `${model.modelId} (fallback)` : model.modelId;

type Question = { stage: ModelStage; request: JsonRequest; isValid(answer: unknown): boolean };

export class ModelSession implements TurnModels {
  readonly calls: ModelCall[] = [];
  readonly #models: Models;
  readonly #monitoring: ModelMonitoring;
  readonly #deadline: number;
  readonly #callMs: number;
  /** Until when this turn waits for each model that it has been let through to. */
  readonly #admitted = new Map<Model, number | undefined>();
  readonly #broken = new Set<Model>();
  #tokensLeft: number;

  constructor(models: Models, { ms, callMs = ms, tokens }: Budget, monitoring: ModelMonitoring = {}) {
    this.#models = models;
    this.#monitoring = monitoring;
    this.#deadline = Date.now() + ms;
    this.#callMs = Math.min(callMs, ms);
    this.#tokensLeft = tokens;
  }

  modelFor(stage: ModelStage): Model | undefined {
    const { small, strong, [stage]: own } = this.#models;
    return (own === undefined ? (stage === "reason" && strong) || small : own) ?? undefined;
  }

  async fill<const F extends Form>(
    stage: ModelStage,
    { form, ...request }: ModelRequest<F>,
  ): Promise<Filled<F> | undefined> {
    const isValid = (answer: unknown) => fits(form, answer);
    const { answer } = (await this.#ask({ stage, request: { ...request, schema: schemaOf(form) }, isValid })) ?? {};
    return fits(form, answer) ? answer : undefined;
  }

  async parse<Value>(
    stage: ModelStage,
    { prompt, schema, maxOutputTokens }: SchemaRequest<Value>,
  ): Promise<Value | undefined> {
    const isValid = (answer: unknown) => parseAnswer(schema, answer).success;
    let { data } = prompt;
    for (let drafts = 0; drafts < DRAFTS; drafts++) {
      const request = { prompt: { ...prompt, data }, schema: strictSchemaOf(schema), maxOutputTokens };
      const result = await this.#ask({ stage, request, isValid });
      if (!result) return undefined;
      const parsed = parseAnswer(schema, result.answer);
      if (parsed.success) return parsed.data;
      data = { ...data, refused: JSON.stringify(result.answer), violation: describeIssues(parsed.error) };
    }
    return undefined;
  }

  /** Asks the stage's model, and then the fallback if no JSON came. Undefined if neither answered at all. */
  async #ask(question: Question): Promise<Generation | undefined> {
    const model = this.modelFor(question.stage);
    const { fallback } = this.#models;
    if (!model) return undefined;
    if (!fallback || fallback === model) return this.#call(model, question, this.#callMs);
    // A model that hangs must leave its fallback some time.
    const first = await this.#call(model, question, this.#callMs / 2);
    return first?.answer === undefined ? ((await this.#call(fallback, question, this.#callMs)) ?? first) : first;
  }

  async #call(model: Model, { stage, request, isValid }: Question, ms: number): Promise<Generation | undefined> {
    if (this.#broken.has(model)) return undefined;
    const { breaker, onCall } = this.#monitoring;
    const label = labelOf(model, this.#models);
    const name = `${model.provider} ${label}`;
    const started = Date.now();
    const spent = { attempts: 0, inputTokens: 0, outputTokens: 0, ms: 0 };
    const call: ModelCall = { stage, model: label, outcome: "over_budget", ...spent };
    this.calls.push(call);

    // Reserved up front, so that calls side by side cannot overspend together. Thinking counts once it is known.
    const estimate = estimateTokens(request.prompt);
    const reserved = estimate + request.maxOutputTokens;
    if (reserved > this.#tokensLeft || started >= this.#deadline) return undefined;
    if (!this.#admitted.has(model))
      this.#admitted.set(model, breaker ? breaker.admit(name, this.#deadline) : this.#deadline);
    const admittedUntil = this.#admitted.get(model);
    if (admittedUntil === undefined) {
      call.outcome = "paused";
      return undefined;
    }
    this.#tokensLeft -= reserved;

    try {
      const generation = await this.#generate(model, request, call, Math.min(admittedUntil, started + ms));
      breaker?.answered(name);
      this.#admitted.set(model, this.#deadline);
      call.inputTokens = counted(generation.inputTokens) ?? estimate;
      call.outputTokens = counted(generation.outputTokens) ?? request.maxOutputTokens;
      call.outcome = isValid(generation.answer) ? "ok" : "invalid";
      if (call.outcome === "invalid") call.fault = generation.isCutOff ? "cut_off" : "malformed";
      return generation;
    } catch (error) {
      const fault = faultOf(error);
      call.outcome = fault === "timeout" ? "timeout" : "error";
      Object.assign(call, { fault, error: messageOf(error).slice(0, 300), status: statusOf(error) });
      // A slow tool may have left it too little time. And no customer's message should get a model paused.
      const isExcused = fault === "timeout" ? this.#deadline - started < ms / 2 : fault === "refused";
      if (!isExcused && !this.#broken.has(model)) breaker?.failed(name);
      this.#broken.add(model);
      return undefined;
    } finally {
      this.#tokensLeft += reserved - call.inputTokens - call.outputTokens;
      call.ms = Date.now() - started;
      onCall?.(call);
    }
  }

  async #generate(model: Model, request: JsonRequest, call: ModelCall, deadline: number): Promise<Generation> {
    const { telemetry } = this.#monitoring;
    const options = { stage: call.stage, telemetry, spareTokens: this.#tokensLeft };
    for (;;) {
      call.attempts += 1;
      try {
        return await withDeadline(deadline - Date.now(), (abortSignal) =>
          generate(model, request, { ...options, abortSignal }),
        );
      } catch (error) {
        const delay = retryDelay(error, call.attempts);
        if (delay === undefined || Date.now() + delay >= deadline) throw error;
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    }
  }
}
