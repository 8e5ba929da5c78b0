import { callsOf } from "../agent/ledger.ts";
import { standingOf } from "../conversation/control.ts";
import type { Head } from "../conversation/store.ts";
import { dataSubjectOf } from "../protocol/data-subject.ts";
import type { Attachment } from "../protocol/files.ts";
import type { CustomerCopy, FullCopy } from "../protocol/privacy.ts";
import type { SqliteStore } from "../storage/conversation/sqlite-store.ts";
import { distinctBy } from "../values/distinct.ts";

/** What a customer has seen and given. A trace holds refused drafts, and a tool's result fields that were not for them. */
export function customerCopyOf(
  { info, control, state, lastSeq }: Head,
  store: SqliteStore,
  uploaded: Attachment[],
): CustomerCopy {
  const { id, agent, locale, timeZone, createdAt } = info;
  const messages = store.messagesAfter(0, lastSeq).map(({ message }) => message);
  const files = [...messages.flatMap(({ files = [] }) => files), ...uploaded];
  return {
    id,
    agent,
    locale,
    timeZone,
    createdAt,
    customer: state.customer ? dataSubjectOf(state.customer) : null,
    rating: control.rating ?? null,
    messages,
    files: distinctBy(files, ({ id }) => id),
  };
}

export function fullCopyOf(
  head: Head,
  store: SqliteStore,
  uploaded: Attachment[],
): Omit<FullCopy, "memory" | "recipes"> {
  const records = store.records();
  return {
    ...customerCopyOf(head, store, uploaded),
    standing: standingOf(head.control),
    state: head.state,
    activity: store.activity(),
    ledger: callsOf(records.flatMap(({ entries }) => entries)),
    traces: records.flatMap(({ trace, at }) => (trace ? { ...trace, at } : [])),
  };
}
