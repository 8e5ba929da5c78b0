import type { InboxFilter } from "saydo/client";

export interface InboxView {
  path: string;
  title: string;
  /** What its empty list says. */
  empty: string;
  filter(me: string, search: string): InboxFilter;
}

const OPEN: InboxView = {
  path: "open",
  title: "All open",
  empty: "A conversation appears here with its first message.",
  // A search from here also finds closed conversations.
  filter: (_, search) => (search ? {} : { status: "open" }),
};

export const VIEWS: InboxView[] = [
  OPEN,
  {
    path: "waiting",
    title: "Waiting",
    empty: "Nobody is waiting for a person.",
    filter: () => ({ owner: "waiting", status: "open" }),
  },
  {
    path: "mine",
    title: "Mine",
    empty: "Conversations that you take over appear here.",
    filter: (operator) => ({ owner: "operator", operator }),
  },
  { path: "review", title: "Needs review", empty: "No turn needs to be read.", filter: () => ({ needs: "review" }) },
  {
    path: "approvals",
    title: "Approvals",
    empty: "No action waits for approval.",
    filter: () => ({ needs: "approval" }),
  },
  {
    path: "writes",
    title: "Unknown writes",
    empty: "The outcome of every write is known.",
    filter: () => ({ needs: "unknown_write" }),
  },
  {
    path: "follow-ups",
    title: "Follow-ups",
    empty: "Nobody waits to be contacted.",
    filter: () => ({ needs: "follow_up" }),
  },
  {
    path: "closed",
    title: "Closed",
    empty: "Conversations that an operator closes appear here.",
    filter: () => ({ status: "closed" }),
  },
];

export const viewNamed = (name: string | undefined): InboxView => VIEWS.find(({ path }) => path === name) ?? OPEN;
