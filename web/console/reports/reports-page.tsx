import { useState } from "preact/hooks";
import { usePolled } from "../hooks/use-polled.ts";
import { useWorkspace } from "../session/workspace.ts";
import { Select } from "../ui/field.tsx";
import { compactNumber, percent, wholeNumber } from "../ui/format.ts";
import { AgentPage } from "../ui/page.tsx";
import { Facts } from "../ui/section.tsx";
import { Loading } from "../ui/states.tsx";
import { BarChart } from "./bar-chart.tsx";
import { byKind, type Series, stacked, sum } from "./series.ts";

const PERIODS = ["7", "30", "90"].map((days) => [days, `Last ${days} days`] as const);

const totalOf = (series: Series[]) => wholeNumber(sum(stacked(series)));

export function ReportsPage() {
  const [period, setPeriod] = useState("30");
  return (
    <AgentPage
      title="Reports"
      about="What the agent got done, where it needed a person, and what it cost."
      controls={<Select label="Period" value={period} options={PERIODS} onChange={setPeriod} />}
    >
      {(agent) => <Report agent={agent} period={Number(period)} />}
    </AgentPage>
  );
}

function Report({ agent, period }: { agent: string; period: number }) {
  const { client } = useWorkspace();
  const { value, error } = usePolled(() => client.stats({ agent, days: period }), [agent, period]);
  if (!value) return <Loading error={error} />;

  const stats = value.days;
  const days = stats.map(({ day }) => day);
  const tasks = byKind(stats.map((day) => day.tasks));
  const handoffs = byKind(stats.map((day) => day.handoffs));
  const guardHits = byKind(stats.map((day) => day.guardHits));
  const tokens = stats.map((day) => day.tokens);
  const shares = stats.map(({ turns, turnsWithoutModel }) => (turns > 0 ? turnsWithoutModel / turns : null));
  const turns = sum(stats.map((day) => day.turns));

  return (
    <>
      <Facts
        class="totals"
        facts={[
          ["Tasks completed", totalOf(tasks)],
          ["Handoffs", totalOf(handoffs)],
          ["Guard hits", totalOf(guardHits)],
          ["Turns with no model", turns > 0 ? percent(sum(stats.map((day) => day.turnsWithoutModel)) / turns) : "–"],
          ["Tokens", compactNumber(sum(tokens))],
        ]}
      />
      <div class="charts">
        <BarChart title="Tasks completed" days={days} series={tasks} empty="No flow ran to its end in this period." />
        <BarChart
          title="Handoffs by cause"
          days={days}
          series={handoffs}
          empty="Nobody needed a person in this period."
        />
        <BarChart
          title="Guard hits by kind"
          days={days}
          series={guardHits}
          empty="The guards stopped nothing in this period."
        />
        <BarChart
          title="Share of turns with no model"
          days={days}
          series={[{ name: "No model", values: shares }]}
          isShare
          empty="The agent answered no message in this period."
        />
        <BarChart
          title="Tokens"
          days={days}
          series={[{ name: "Tokens", values: tokens }]}
          empty="No model was called in this period."
        />
      </div>
    </>
  );
}
