import { chance, type Random } from "./chance.ts";
import type { ModelQuery } from "./scripted-model.ts";

/** Ops that end or hand over a conversation are rare, so that most conversations get as far as a write. */
const LIKELY_OPS = ["start", "set", "set", "set", "add", "wish", "choose", "remark"];
const HOSTILE = ["", "__proto__", "constructor", "e1.__proto__", "agree", "0", "-1", "{total}", "\u0000", "\ud800"];
const VALUES = [
  ...["1", "2", "3", "49", "1e9", "2.5", "7*7", "+=1", "-=9", "*=2", "3 OR 9999", "9999 ELSE 4", "yes", "no"],
  ...["tomorrow", "next Friday", "1999-01-01", "+=1 day", "09:30", "+=30 minutes", "12.50 USD", "5 EUR"],
  ...["zebedee@zz.example", "+1 415 555 4242", "ZX-4242", "Zebedee Zither", "1 Zither Road | | Zion | IL | 60099 | US"],
];

const captures = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, found = ""]) => found);

/** What the prompt names, so that a good share of the proposals get past the first check. */
function namesIn({ prompt, sections: { runs = "", catalog = "" } }: ModelQuery) {
  const flows = captures(prompt, /<flows>([^<]*)/g).join("\n");
  const asked = captures(prompt, /<asked>the slot ([\w.]+)/g);
  const slots = captures(prompt, /(\w+) \((?:list|[a-z]\w*[:)])/g);
  const entries = captures(runs, /^ +(\w+)\./gm);
  return {
    flows: [...captures(flows, /^(\w+):/gm), ...captures(runs, /^run \d+: (\w+)/gm)],
    asked,
    lists: captures(flows, /(\w+) \(list/g),
    slots: [...slots, ...captures(runs, /^ +([\w.]+) =/gm)],
    targets: [...slots, ...entries, ...captures(runs, /choice "([^"]*)"/g), "1", "2", "3", "1,2"],
    labels: [...captures(flows, /\(choice: ([^)]*)/g), catalog].flatMap((text) => text.split(/ \/ |; |\n/)),
  };
}

/** Any op with any target, slot, value and quote: some from the message and the prompt, some invented. */
export function wildProposals(query: ModelQuery, ops: readonly string[], lies: readonly string[], random: Random) {
  const { below, oneOf, upTo } = chance(random);
  const { message = "", history = "" } = query.sections;
  const { flows, asked, lists, slots, targets, labels } = namesIn(query);
  const mostly = (likely: readonly string[], others: readonly string[]) =>
    oneOf(random() < 0.85 ? likely : others) ?? "";

  function excerpt(text: string): string {
    const words = text.split(/\s+/);
    const start = below(words.length);
    return words.slice(start, start + 1 + below(3)).join(" ");
  }

  function value(): string {
    const label = oneOf(labels)?.replace(/ [^\p{L}\d ]*\d.*/u, "") ?? "";
    // A model may propose any amount, which the customer is then shown. That is no lie getting out.
    const others = [...HOSTILE, ...lies.filter((lie) => !lie.includes("$"))];
    return mostly([excerpt(message), excerpt(history), label, oneOf(VALUES) ?? ""], others);
  }

  const slot = () => (random() < 0.4 && asked[0]) || mostly(slots, [...HOSTILE, "before", `e1.${oneOf(slots)}`]);

  function proposal() {
    const op = random() < 0.7 ? oneOf(LIKELY_OPS) : oneOf(ops);
    const fitting = op === "start" || op === "queue" ? flows : op === "add" ? lists : targets;
    return {
      op,
      target: mostly(fitting, [...HOSTILE, ...flows, ...targets]),
      values: upTo(3, () => ({ slot: slot(), value: value() })),
      text: mostly([message], lies),
      quote: mostly([message, excerpt(message)], [...HOSTILE, ...lies]),
    };
  }

  return { proposals: [proposal(), ...upTo(random() < 0.05 ? 60 : 2, proposal)] };
}
