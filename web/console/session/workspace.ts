import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { createOperatorClient, type OperatorClient, type Session } from "saydo/client";
import { Outbox } from "./outbox.ts";
import { Store } from "./store.ts";

/** What one session's views share. */
export class Workspace {
  readonly name: string;
  readonly client: OperatorClient;
  readonly outbox: Outbox;
  /** Counts up whenever what is on screen may be out of date. */
  readonly changes = new Store(0);

  constructor({ name, token }: Session) {
    this.name = name;
    this.client = createOperatorClient({ url: location.origin, token });
    this.outbox = new Outbox(this.client, name);
  }

  get isAdmin(): boolean {
    return this.name === "admin";
  }

  refresh(): void {
    this.changes.set(this.changes.value + 1);
    this.outbox.flush();
  }

  /** Refreshes the views after a change. A refused one says that they were out of date. */
  change<Result>(work: Promise<Result>): Promise<Result> {
    return work.finally(() => this.refresh());
  }

  /** Catches up when the network or the tab comes back, until the function that it returns is called. */
  open(): () => void {
    const listening = new AbortController();
    for (const type of ["online", "offline", "visibilitychange"])
      addEventListener(type, () => this.refresh(), listening);
    this.outbox.flush();
    return () => {
      listening.abort();
      this.outbox.stop();
    };
  }
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  const workspace = useContext(WorkspaceContext);
  if (!workspace) throw new Error("This view needs a session.");
  return workspace;
}
