import { withDeadline } from "../../values/deadline.ts";

/** The last thing that the last migration creates. */
const NEWEST = "catalog_facts_changed";
const TIMEOUT_MS = 500;

const cleared = new WeakSet<D1Database>();

/** Whether D1 says that a migration is missing. Once it has not, this isolate asks no more: an outage must hold up nobody. */
export async function lacksMigrations(db: D1Database): Promise<boolean> {
  if (cleared.has(db)) return false;
  const findNewest = () => db.prepare("select 1 from sqlite_master where name = ?").bind(NEWEST).first();
  const isLacking = (await withDeadline(TIMEOUT_MS, findNewest).catch(() => undefined)) === null;
  if (!isLacking) cleared.add(db);
  return isLacking;
}
