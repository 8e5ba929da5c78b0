import { invalidDefinition } from "../../agent/errors.ts";
import { type Fact, fill, joined, placeholdersOf, type Say } from "../../agent/say.ts";
import type { Skill, SkillContext } from "../../agent/skill.ts";
import type { Lookup } from "../../agent/tool.ts";
import { distinctBy } from "../../values/distinct.ts";
import { canonical } from "../../values/json.ts";
import { gapBetween, sumOf, valueIn } from "./arithmetic.ts";
import { type Plan, planner } from "./plan.ts";
import type { Topic } from "./topic.ts";

export { topic } from "./topic.ts";

const MAX_SUBJECTS = 6;

/**
 * Answers questions from read tools. A model may read the tools of a list whole. Topics open one field each, and work
 * without a model too.
 * @example agent({ skills: [answer([getAccount, getProduct])] })
 * @example agent({ skills: [answer({ size: topic({ … }), stock: topic({ … }) })] })
 */
export function answer(sources: Lookup[] | Record<string, Topic>): Skill {
  return Array.isArray(sources) ? answerFromTools(sources) : answerByTopic(sources);
}

const answerFromTools = (tools: readonly Lookup[]): Skill => ({
  name: "answer",
  description: tools.map(({ description }) => description).join("; "),
  tools,
  readable: tools.map((tool) => ({ tool })),
  answer: async () => undefined,
});

/** Rules find the topic that covers the question. Code looks it up, does the arithmetic and fills in the template. */
function answerByTopic(topics: Record<string, Topic>): Skill {
  const all = Object.values(topics);
  for (const [name, { say, about }] of Object.entries(topics)) {
    const known = about ? ["name", "value"] : ["value"];
    const unknown = placeholdersOf(say).find((placeholder) => !known.includes(placeholder));
    if (unknown) invalidDefinition(`The topic "${name}" has no {${unknown}}: use {${known.join("} and {")}}.`);
  }
  const planOf = planner(all);

  return {
    name: "answer",
    description: all.map(({ description }) => description).join(", "),
    tools: all.map(({ tool }) => tool),
    readable: all.map(({ tool, field }) => ({ tool, fields: field === undefined ? [] : [field] })),
    async answer(question, context) {
      const plan = planOf(question, context.language);
      // The sum of one of each would be a wrong answer to "2 lamps and 3 chairs together?"
      if (question.hasCounts && plan?.operation !== "each") return undefined;
      const say = plan && (await carryOut(plan, context));
      return say && { say };
    },
  };
}

async function carryOut({ topic, operation }: Plan, { subjects, read, words }: SkillContext): Promise<Say | undefined> {
  const { about, tool, field, say } = topic;
  if (!about) {
    const value = valueIn(await read(tool, {}), field);
    return value === undefined ? undefined : fill(say, { value });
  }

  const named = await subjects(about);
  const items = distinctBy(named.flat(), ({ id }) => id);
  if (items.length === 0 || items.length > MAX_SUBJECTS) return words("nameTheItem");
  const values = await Promise.all(items.map(async ({ id }) => valueIn(await read(tool, { id }), field)));
  if (values.includes(undefined)) return undefined;

  const each = items.map(({ name }, index) => fill(say, { name, value: values[index] }));
  const sentences: Fact[] = distinctBy(each, canonical);
  // A name that fits several items gets an answer for each, and no arithmetic over a guess.
  const isExact = named.length > 1 && named.length === items.length;
  const sum = isExact && operation === "sum" ? sumOf(values) : undefined;
  const gap =
    isExact && operation === "difference" && items.length === 2 ? gapBetween(values[0], values[1]) : undefined;
  if (sum !== undefined) sentences.push(words("sum", { sum }));
  if (gap !== undefined) sentences.push(words("difference", { difference: gap }));
  return joined(sentences, " ");
}
