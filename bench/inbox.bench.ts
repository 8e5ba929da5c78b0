// The inbox's first page in workerd, on local D1, with 100,000 conversations.
import { need } from "../src/protocol/operator.ts";
import { report } from "./measure.ts";
import { inWorkerd } from "./workerd.ts";

const CONVERSATIONS = 100_000;
const AT_ONCE = 5_000;

const QUERIES = [
  "",
  ...["agent", "waiting", "operator"].map((owner) => `owner=${owner}`),
  ...need.options.map((needs) => `needs=${needs}`),
  "status=open",
  "status=closed",
  "owner=agent&status=open&needs=unknown_write",
  // Every conversation holds "order", and one in seven "refund".
  "search=order",
  "search=ord",
  "search=refund",
  "search=would like to order",
  "search=order&owner=operator&status=open",
  "search=refund lamp",
  "search=user4321@example.com",
  "search=use",
  "search=xylophone",
];

await inWorkerd("inbox", async (ask) => {
  for (let from = 0; from < CONVERSATIONS; from += AT_ONCE) await ask(`from=${from}&count=${AT_ONCE}`);
  for (const query of QUERIES) {
    const { ms, found } = await ask(query);
    report(`${query || "no filter"} (${found} found)`, ms, "ms", { max: 50 });
  }
});
