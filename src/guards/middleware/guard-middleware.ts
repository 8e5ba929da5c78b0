import type { LanguageModelMiddleware } from "ai";
import type { Evidence, OutputOptions } from "../../agent/guard-options.ts";
import type { Violation } from "../../agent/violation.ts";
import { checkOutput, type OutputVerdict } from "../output/check-output.ts";
import { type JudgeOptions, judgeOutput } from "../output/judge-output.ts";
import { looksLikeIdentifier } from "../output/leaks.ts";
import { type Answer, generatedAnswer, streamedAnswer } from "./answers.ts";
import type { CallOptions, Prompt, Usage } from "./model-types.ts";
import { evidenceIn, questionIn, type ToolOptions } from "./prompt-evidence.ts";

export interface MiddlewareOptions extends OutputOptions, ToolOptions, Pick<Evidence, "locale" | "timeZone" | "today"> {
  /** What to say in place of a reply that stays refused. Without it, the call throws a `GuardError`. */
  fallback?: string | ((violations: readonly Violation[]) => string);
  /** A model that checks each draft that the rules have passed. It costs one more call a draft. */
  judge?: Pick<JudgeOptions, "model" | "voice">;
  /** Reasoning is not checked, so it is dropped. Keep it if your provider needs it back and no customer sees it. */
  keepReasoning?: boolean;
  /** Gets every draft with its verdict, for logs and for checks in shadow mode. */
  onVerdict?(verdict: OutputVerdict, draft: string): void;
}

/** A reply was refused for good. Its message holds no word of the draft, since errors often reach a screen. */
export class GuardError extends Error {
  override readonly name = "GuardError";
  readonly code = "draft_refused";
  readonly violations: readonly Violation[];

  constructor(violations: readonly Violation[]) {
    super(`The guard refused the reply: ${[...new Set(violations.map(({ code }) => code))].join(", ")}.`);
    this.violations = violations;
  }
}

function correction(draft: string, violations: readonly Violation[]): Prompt {
  const text = [
    "An automatic check refused your last reply, and the customer has not seen it:",
    ...new Set(violations.map(({ message }) => `- ${message}`)),
    "Write the reply again. Do not mention this check.",
  ].join("\n");
  return [
    { role: "assistant", content: [{ type: "text", text: draft }] },
    { role: "user", content: [{ type: "text", text }] },
  ];
}

/**
 * Checks a model's text against the tool results in its prompt. A refused draft goes back to the model once.
 * A stream is held back until it is complete, since a claim can be judged only when it is whole.
 *
 * @example wrapLanguageModel({ model, middleware: guardMiddleware({ writes: ["bookTable"] }) })
 */
export function guardMiddleware(options: MiddlewareOptions): LanguageModelMiddleware {
  const { locale, timeZone, today, fallback, judge, keepReasoning = false } = options;
  if (!Array.isArray(options.writes))
    throw new TypeError("guardMiddleware needs writes: the names of the tools that change something.");

  async function check(
    { prompt, tools = [], abortSignal }: CallOptions,
    { text, parts }: Answer<unknown>,
  ): Promise<Violation[]> {
    if (text === "") return [];
    const secrets = [...(options.secrets ?? []), ...tools.map(({ name }) => name).filter(looksLikeIdentifier)];
    const evidence = { locale, timeZone, today, ...evidenceIn(prompt, parts, options) };
    let verdict = checkOutput(text, evidence, { ...options, secrets });
    if (verdict.ok && judge) {
      verdict = {
        ...verdict,
        ...(await judgeOutput(text, evidence, { ...judge, question: questionIn(prompt), abortSignal })),
      };
      abortSignal?.throwIfAborted();
    }
    options.onVerdict?.(verdict, text);
    return verdict.violations;
  }

  async function guard<Result>(
    params: CallOptions,
    ask: (params: CallOptions) => Promise<Answer<Result>>,
  ): Promise<Result> {
    let prompt = params.prompt;
    let spent: Usage | undefined;
    for (let isLastTry = false; ; isLastTry = true) {
      const answer = await ask({ ...params, prompt });
      const violations = await check(params, answer);
      if (violations.length === 0) return answer.release({ spent, keepReasoning });

      const calls = answer.parts.filter((part) => part.type === "tool-call");
      // The reply is still to come after the tools have run, so only the words go. An error speaks for itself.
      const goesOn =
        calls.some(({ providerExecuted }) => !providerExecuted) || answer.parts.some(({ type }) => type === "error");
      if (goesOn) return answer.release({ text: "", spent, keepReasoning });

      // A second try would run the provider's own tools again.
      if (isLastTry || calls.length > 0 || violations.some(({ final }) => final)) {
        if (fallback === undefined) throw new GuardError(violations);
        return answer.release({
          text: typeof fallback === "string" ? fallback : fallback(violations),
          spent,
          keepReasoning: false,
        });
      }
      prompt = [...prompt, ...correction(answer.text, violations)];
      spent = answer.usage;
    }
  }

  return {
    specificationVersion: "v4",
    wrapGenerate: ({ params, model }) => guard(params, async (call) => generatedAnswer(await model.doGenerate(call))),
    wrapStream: ({ params, model }) => guard(params, async (call) => streamedAnswer(await model.doStream(call))),
  };
}
