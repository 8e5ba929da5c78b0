import { execFileSync } from "node:child_process";
import { type Example, trainScorer } from "../src/understand/scorer/index.ts";
import { report, time } from "./measure.ts";

let seed = 1;
function random(): number {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

/** Favours the start of the list, as a language favours its commonest words. */
const pick = (items: readonly string[]): string => items[Math.floor(items.length ** random()) - 1] ?? "";
const many = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

const letter = (letters: string) => letters.charAt(random() * letters.length);
const word = (syllables: number) => many(syllables, () => letter("bcdfghklmnprstvw") + letter("aeiou")).join("");
const shortWords = many(80, (index) => word(1 + (index % 2)));
const longWords = many(5000, (index) => word(2 + (index % 3)));

/** Sentences of 5 to 12 words. Half are short and common, and each flow shares some of its topic with the next. */
function sentence(flow: number): string {
  const topic = longWords.slice(100 + flow * 8, 120 + flow * 8);
  const sources = [shortWords, topic, shortWords, topic, shortWords, longWords];
  return many(5 + Math.floor(random() * 8), (at) => pick(sources[at % sources.length] ?? [])).join(" ");
}

const agent = (flows: number, each: number): Example[] =>
  many(flows * each, (index) => ({ text: sentence(index % flows), flow: `flow-${index % flows}` }));

function once<Result>(work: () => Result): [Result, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** A Worker trains once, before the engine has compiled anything, so each sample needs a process of its own. */
const COLD = "--cold";

/** A Worker must start within a second. */
const START_UP_MS = 1_000;

const [, , mode, ...size] = process.argv;
if (mode === COLD) {
  const examples = agent(Number(size[0]), Number(size[1]));
  console.log(once(() => trainScorer(examples))[1]);
} else {
  for (const flows of [8, 40, 80]) {
    const cold = many(5, () => Number(execFileSync(process.execPath, [import.meta.filename, COLD, `${flows}`, "12"])));
    report(`train ${flows} flows of 12 examples in a new process`, cold, "ms", { max: START_UP_MS });
  }

  const examples = agent(150, 100);
  const [scorer, trainingMs] = once(() => trainScorer(examples));
  report("train 150 flows of 100 examples", trainingMs / 1000, "s");

  const texts = many(3000, (index) => sentence(index % 150));
  const right = texts.filter((text, index) => scorer.score(text).flow === `flow-${index % 150}`);
  const longest = texts.join(" ").slice(0, 4000);
  report("  new sentences routed to their flow", (100 * right.length) / texts.length, "%");
  report("route a sentence among 150 flows", await time(1500, (round) => scorer.score(texts[round] ?? "")), "ms", {
    max: 0.5,
  });
  report("  and say why", await time(1500, (round) => scorer.score(texts[round] ?? "").because), "ms", { max: 0.5 });
  report("route 4,000 characters among 150 flows", await time(20, () => scorer.score(longest)), "ms");
}
