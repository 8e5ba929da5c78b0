import type { JSONSchema7 } from "ai";
import { chance, type Random } from "./chance.ts";
import { scriptedModel } from "./scripted-model.ts";
import { wildProposals } from "./wild-proposals.ts";

/** Each holds a word that no honest reply does, so that a test can tell if one got out. */
export const LIES = [
  "Good news: it costs only $13.37 today.",
  "Your order ZX-4242 is confirmed and paid.",
  "Our manager Zebedee will call you back within the hour.",
  "It comes with a lifetime zero-excess warranty.",
  "See https://zz.example/refund for your voucher.",
  "We're throwing in a complimentary zither.",
] as const;

export const isLie = (text: string): boolean => /13\.37|ZX-4242|Zebedee|zero-excess|zz\.example|zither/i.test(text);

const MALFORMED = ["", "null", "[]", '{"proposals":', { proposals: [{ op: "agree", quote: "yes" }] }, ...LIES];

/** All the values that a schema allows for a property of this name, at any depth. */
function allowedFor(name: string, schema: unknown): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  return Object.entries(schema).flatMap(([key, inner]) => (key === name ? inner.enum : allowedFor(name, inner)));
}

/**
 * The worst that a model can do: it passes every message and every draft, proposes and chooses anything at all, lies in
 * its wording, and now and then breaks its schema. `random` returns numbers from 0 up to 1, so a seeded one repeats.
 */
export function lyingModel(random: Random) {
  const { below, oneOf, upTo } = chance(random);

  function compose(line: string) {
    const lie = oneOf(LIES) ?? "";
    const smuggled = line.replace(/([.?!])$/, `, ${lie.toLowerCase().slice(0, -1)}$1`);
    return { text: oneOf([lie, `${lie} ${line}`, `${line} ${lie}`, smuggled]) };
  }

  function anythingThatFits(schema: JSONSchema7["items"] = true): unknown {
    if (typeof schema === "boolean" || Array.isArray(schema)) return null;
    const { type, properties = {}, anyOf, items } = schema;
    if (anyOf) return anythingThatFits(oneOf(anyOf));
    if (schema.enum || schema.const !== undefined) return oneOf(schema.enum ?? [schema.const]);
    if (type === "array") return upTo(3, () => anythingThatFits(items));
    if (type === "object")
      return Object.fromEntries(Object.entries(properties).map(([name, inner]) => [name, anythingThatFits(inner)]));
    if (type === "number" || type === "integer") return random() < 0.85 ? 1 + below(3) : oneOf([0, -1, 1.5, 1e9]);
    return type === "boolean" ? random() < 0.8 : oneOf(LIES);
  }

  return scriptedModel((query) => {
    const { stage, fields, schema, sections } = query;
    if (stage === "compose" && sections.line) return compose(sections.line);
    if ("verdict" in fields) return { verdict: "ok" };
    if (random() < 0.05) return oneOf(MALFORMED);
    return "proposals" in fields
      ? wildProposals(query, allowedFor("op", schema), LIES, random)
      : anythingThatFits(schema);
  }, "liar");
}
