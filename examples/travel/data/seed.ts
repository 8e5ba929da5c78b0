import { insertRows } from "../../shared/insert-rows.ts";
import { database } from "../database.ts";
import { flights, hotels, pastFlights } from "../schema.ts";
import { history, hotelList, timetable } from "./timetable.ts";

export async function seedTravel(env: Cloudflare.Env): Promise<void> {
  const db = database({ env });
  await db.batch([
    insertRows(db, flights, timetable),
    insertRows(db, hotels, hotelList),
    insertRows(db, pastFlights, history(10_000, "2026-12-31")),
  ]);
}
