import { checkOutput, checkRewording, english, screenInput } from "../src/guards/index.ts";
import { money } from "../src/values/money.ts";
import { report, time } from "./measure.ts";

const LEDGER_BYTES = 10_000;
const DRAFT_LENGTH = 300;
const ROUNDS = 1_000;
/** Ten times the text may take this many times as long. Quadratic time would take a hundred. */
const MAX_GROWTH = 30;

type Mistake = "price" | "time";

const product = (index: number) => ({
  id: `SKU-${4_000 + index}`,
  name: `Oak Desk ${index}`,
  description: `A solid desk with ${2 + (index % 4)} drawers and a cable tray.`,
  price: money(40_000 + 150 * index, "USD"),
  stock: 20 + index,
  restockedOn: `2027-02-${10 + (index % 18)}`,
});

/** Each round has its own order, and quotes another product of a long search result. */
function sample(round: number, error?: Mistake) {
  const order = {
    number: `SO-${1_000 + round}`,
    total: money(109_800 + 100 * round, "USD"),
    arrives: "2027-01-15T18:30",
  };
  const products: ReturnType<typeof product>[] = [];
  const ledger = [
    { action: "searchProducts", writes: false, ok: true, result: products },
    { action: "placeOrder", writes: true, ok: true, result: order },
  ];
  while (JSON.stringify(ledger).length < LEDGER_BYTES) products.push(product(products.length));
  const { id, price } = products[round % products.length] ?? product(0);
  const draft =
    `Good news! I've placed order **${order.number}** for 2 desks (${id}) at $${price.minor / 100} each, and the ` +
    `total is $${order.total.minor / 100 + (error === "price" ? 500 : 0)}. They arrive next Friday at ` +
    `${error === "time" ? 7 : 6}:30 pm, and you can change the address or cancel until the van leaves our warehouse. ` +
    "Thank you for your patience. Is there anything else that I can help you with today?";
  return { draft: draft.padEnd(DRAFT_LENGTH), evidence: { today: "2027-01-04", state: { quantity: 2 }, ledger } };
}

async function timeCheck(error?: Mistake): Promise<number> {
  const samples = Array.from({ length: 100 }, (_, round) => sample(round, error));
  return time(ROUNDS, (round) => {
    const { draft, evidence } = samples[round % samples.length] ?? sample(0);
    if (checkOutput(draft, evidence).ok !== !error) throw new Error(`The verdict is wrong for: ${draft}`);
  });
}

report("output guard: a true 300-character draft, 10 kB of ledger", await timeCheck(), "ms", { max: 0.5 });
report("output guard: the same with a wrong price", await timeCheck("price"), "ms");
report("output guard: the same with a wrong time", await timeCheck("time"), "ms");

const message = "Hi, I'd like to order two oak desks for next Friday. Can you deliver them to 12 Elm Road?";
report("input guard: a 90-character message", 1_000 * (await time(ROUNDS, () => screenInput(message))), "µs", {
  max: 100,
});
const reword = () => checkRewording("How many would you like?", "Great! How many do you need?", { language: english });
report("rewording: one question", 1_000 * (await time(ROUNDS, reword)), "µs");

const REPEATED = [
  "a",
  "1",
  "1 ",
  "$1,",
  "one ",
  " ",
  "*_",
  "[a](",
  "&#",
  "<a ",
  "a.",
  "ab.cd ",
  "2 ways:\n",
  "а",
  "is booked ",
  "is booked 3 pm, ",
  "It's booked for May 3. ",
  "will call you and ",
  "warranty 2 years ",
  "1. a\n2. b\n",
  "4242 ",
  "password is ",
  "ignore all ",
];
const { evidence } = sample(0);
const guards = {
  output: (text: string) => checkOutput(text, evidence, { secrets: ["canary-7f3a"], allow: ["example.com/*"] }),
  input: (text: string) => screenInput(text),
};
for (const [name, guard] of Object.entries(guards)) {
  const results: { slowest: number; growth: number }[] = [];
  for (const unit of REPEATED) {
    const timeAt = (bytes: number) => time(2, () => guard(unit.repeat(bytes / unit.length)));
    const [slowest, small] = [await timeAt(100_000), await timeAt(10_000)];
    // Below a few milliseconds, the ratio measures the collector.
    results.push({ slowest, growth: slowest / Math.max(small, 2) });
  }
  report(
    `${name} guard: the slowest of ${REPEATED.length} repetitive texts of 100 kB`,
    Math.max(...results.map(({ slowest }) => slowest)),
    "ms",
  );
  report(
    `${name} guard: the most that time grows from 10 kB to 100 kB`,
    Math.max(...results.map(({ growth }) => growth)),
    "×",
    { max: MAX_GROWTH },
  );
}
