import { gt, sql } from "drizzle-orm";
import { action, addDays, fail, schemas, tool, weekdayOf } from "saydo";
import * as z from "zod";
import { database, reconcile, writeOnce } from "../../shared/write-once.ts";
import { visits } from "../schema.ts";

const OPENING_TIMES = ["10:00", "11:30", "14:00", "15:30"];
const DAYS_AHEAD = 28;
const SUNDAY = 0;

function timesAfter(today: string): string[] {
  return Array.from({ length: DAYS_AHEAD }, (_, index) => addDays(today, index + 1))
    .filter((day) => weekdayOf(day) !== SUNDAY)
    .flatMap((day) => OPENING_TIMES.map((time) => `${day}T${time}`));
}

export const freeTimes = tool({
  name: "freeTimes",
  description: "The times at which the showroom can take a visitor",
  input: z.object({}),
  async run(_, context) {
    const booked = await database(context).select().from(visits).where(gt(visits.startsAt, context.today));
    const taken = new Set(booked.map(({ startsAt }) => startsAt));
    return timesAfter(context.today).filter((time) => !taken.has(time));
  },
});

export const bookVisit = action({
  name: "bookVisit",
  description: "Book a visit to the showroom",
  input: z.object({ time: schemas.dayAndTime, email: z.string().max(254) }),
  authorize: ({ time }, { today }) => timesAfter(today).includes(time),
  async run({ time, email }, context) {
    const booked = await writeOnce(context, {
      when: sql`not exists (select 1 from ${visits} where ${visits.startsAt} = ${time})`,
      result: { time, email },
      statements: [database(context).insert(visits).values({ startsAt: time, email, customerId: context.customer.id })],
    });
    return booked ?? fail("taken");
  },
  reconcile,
});
