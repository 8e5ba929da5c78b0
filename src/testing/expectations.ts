import type { Call, CallStatus } from "../agent/ledger.ts";
import type { Inspection } from "../conversation/conversation.ts";
import { plainSurface } from "../protocol/a2ui-plain.ts";
import type { Message, Owner } from "../protocol/messages.ts";
import { isObject } from "../values/json.ts";

/** What an expectation looks at. `reply` and `calls` are those that the scenario's last move led to. */
export interface Observed extends Inspection {
  reply: Message | undefined;
  calls: Call[];
  env: Cloudflare.Env;
}

/** Says what is wrong, if anything. */
export type Expectation = (observed: Observed) => string | undefined | Promise<undefined>;

/** An object needs only the fields that matter. An array needs all of its items. */
export type Like<Value> = Value extends object ? { readonly [Key in keyof Value]?: Like<Value[Key]> } : Value;

export type Pattern = string | RegExp;

export function isLike(actual: unknown, expected: unknown): boolean {
  if (Array.isArray(expected)) {
    const isAsLong = Array.isArray(actual) && actual.length === expected.length;
    return isAsLong && expected.every((item, index) => isLike(actual[index], item));
  }
  if (!isObject(expected)) return actual === expected;
  return isObject(actual) && Object.entries(expected).every(([key, value]) => isLike(actual[key], value));
}

export const show = (value: unknown): string =>
  value instanceof RegExp ? String(value) : (JSON.stringify(value) ?? "absent");

/** Intl puts no-break spaces into times and amounts, and nobody types those. */
function holds(text: string, pattern: Pattern): boolean {
  const plain = (spaced: string) => spaced.replace(/[\u00a0\u202f]/g, " ");
  return typeof pattern === "string" ? plain(text).includes(plain(pattern)) : plain(text).search(pattern) >= 0;
}

const listed = (patterns: readonly Pattern[], lead: string) =>
  patterns.length > 0 ? `${lead} ${patterns.map(show).join(" and ")}.` : undefined;

export const replies =
  (patterns: readonly Pattern[]): Expectation =>
  ({ reply }) => {
    if (!reply) return "Expected a reply, but there was none.";
    const missing = patterns.filter((pattern) => !holds(reply.text, pattern));
    return listed(missing, "Expected the reply to hold");
  };

export const shows =
  (patterns: readonly Pattern[]): Expectation =>
  ({ reply }) => {
    const { text } = plainSurface(reply?.ui);
    return listed(
      patterns.filter((pattern) => !holds(text, pattern)),
      "Expected a surface that holds",
    );
  };

export const omits =
  (patterns: readonly Pattern[]): Expectation =>
  ({ reply }) => {
    const found = patterns.filter((pattern) =>
      holds(`${reply?.text ?? ""}\n${plainSurface(reply?.ui).text}`.trim(), pattern),
    );
    return listed(found, "Expected the reply not to hold");
  };

export const offers =
  (labels: readonly Pattern[]): Expectation =>
  ({ reply }) => {
    const missing = labels.filter((wanted) => !reply?.buttons?.some(({ label }) => holds(label, wanted)));
    return listed(missing, "Expected a button for");
  };

export const silence: Expectation = ({ reply }) => reply && "Expected no reply.";

export const asks =
  (topic: string): Expectation =>
  ({ state: { openQuestions } }) =>
    openQuestions.includes(topic)
      ? undefined
      : `Expected a question about "${topic}", but it is about ${openQuestions.map(show).join(" or ") || "nothing"}.`;

export const owner =
  (expected: Owner): Expectation =>
  ({ owner }) =>
    owner === expected ? undefined : `Expected the owner to be "${expected}", but it is "${owner}".`;

export const fields =
  (read: (observed: Observed) => Record<string, unknown>, expected: object): Expectation =>
  (observed) => {
    const actual = read(observed);
    const wrong = Object.entries(expected).filter(([name, value]) => !isLike(actual[name], value));
    const told = wrong.map(
      ([name, value]) => `Expected ${name} to be ${show(value)}, but it is ${show(actual[name])}.`,
    );
    return told.join(" ") || undefined;
  };

export type ExpectedCall = { action: string; input: unknown; status: CallStatus };

export const called =
  (expected: ExpectedCall): Expectation =>
  ({ calls }) =>
    calls.some((call) => isLike(call, expected))
      ? undefined
      : `Expected a call of ${expected.action} with ${show(expected.input)} that ends "${expected.status}".`;
