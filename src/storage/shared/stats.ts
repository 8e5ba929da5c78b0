import { and, eq, gte } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { DayStats, Stats } from "../../protocol/operator.ts";
import { addDays } from "../../values/calendar.ts";
import { dailyCounts } from "./schema.ts";

/** An agent's counts for each of the days that end with `today`. */
export async function readStats(db: DrizzleD1Database, agent: string, today: string, length: number): Promise<Stats> {
  const first = addDays(today, 1 - length);
  const rows = await db
    .select()
    .from(dailyCounts)
    .where(and(eq(dailyCounts.agent, agent), gte(dailyCounts.day, first)));
  const byDay = Map.groupBy(rows, ({ day }) => day);

  function statsOf(day: string): DayStats {
    const counted = (wanted: keyof DayStats) => byDay.get(day)?.filter(({ measure }) => measure === wanted) ?? [];
    const byName = (wanted: keyof DayStats) => Object.fromEntries(counted(wanted).map((row) => [row.name, row.count]));
    const total = (wanted: keyof DayStats) => counted(wanted)[0]?.count ?? 0;
    return {
      day,
      tasks: byName("tasks"),
      handoffs: byName("handoffs"),
      guardHits: byName("guardHits"),
      turns: total("turns"),
      turnsWithoutModel: total("turnsWithoutModel"),
      tokens: total("tokens"),
    };
  }
  return { days: Array.from({ length }, (_, index) => statsOf(addDays(first, index))) };
}
