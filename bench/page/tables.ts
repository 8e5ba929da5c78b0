import { type Figure, isMet, rounded, sum, targetText, valueText } from "../measure.ts";
import type { Results } from "../results.ts";
import { ratioName, WHO } from "../throughput/names.ts";
import { billOf } from "./cost.ts";

const UNMEASURED = "TBD";
/** These have a section of their own. */
const FEATURED = ["throughput", "turns", "worker"];

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return UNMEASURED;
  const line = (cells: readonly string[]) => `| ${cells.map((cell) => cell.replace(/[|<*]/g, "\\$&")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

const verdictOf = (figure: Figure) => targetText(figure.target) + (isMet(figure) ? "" : ", missed");

const listOf = (figures: readonly Figure[]) =>
  table(
    ["Figure", "Measured", "Target"],
    figures.map((figure) => [figure.name, valueText(figure), verdictOf(figure)]),
  );

function throughputOf(figures: readonly Figure[]): string {
  function ratio(name: string, who: string): string {
    const figure = figures.find((other) => other.name === ratioName(name, who));
    return figure ? [valueText(figure), verdictOf(figure)].filter(Boolean).join("; ") : "";
  }
  const rates = figures.filter(({ unit }) => unit === "turns/s");
  return table(
    ["Case", "Turns a second", `÷ ${WHO.peer}`, `÷ ${WHO.floor}`],
    rates.map((rate) => [
      rate.name,
      valueText({ ...rate, unit: "" }),
      ratio(rate.name, WHO.peer),
      ratio(rate.name, WHO.floor),
    ]),
  );
}

function costOf(figures: readonly Figure[]): string {
  const lines = billOf((name) => figures.find((figure) => figure.name === name)?.value ?? Number.NaN);
  const known = (value: number, text: string) => (Number.isNaN(value) ? UNMEASURED : text);
  const money = (dollars: number) => known(dollars, `$${dollars.toFixed(4)}`);
  const rows = lines.map(({ item, amount, price, dollars }) => [
    item,
    known(amount, rounded(amount)),
    price,
    money(dollars),
  ]);
  const total = ["Total without a model", "", "", money(sum(lines.map(({ dollars }) => dollars)))];
  return table(["Item", "Amount", "Price", "Cost"], [...rows, total]);
}

/** The Markdown for each marked place in docs/performance.md. */
export function tablesOf(results: Results): Record<string, string> {
  const runs = Object.entries(results);
  const of = (...names: string[]) => names.flatMap((name) => results[name]?.figures ?? []);
  const all = of(...Object.keys(results));
  const settings = new Set(runs.map(([, { date, machine }]) => `${date}, on ${machine}`));
  const missed = all.filter((figure) => !isMet(figure));
  const features = runs.filter(([name]) => !FEATURED.includes(name));
  return {
    machine: `Date and hardware: ${[...settings].join("; ") || UNMEASURED}.`,
    missed: missed.length === 0 && all.length > 0 ? "None." : listOf(missed),
    throughput: throughputOf(of("throughput")),
    turns: listOf(of("turns", "worker")),
    cost: costOf(all),
    features: features.map(([name, { figures }]) => `### \`${name}\`\n\n${listOf(figures)}`).join("\n\n") || UNMEASURED,
  };
}
