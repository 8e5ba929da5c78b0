import type { Session } from "saydo/client";
import { storage } from "./storage.ts";
import { Store } from "./store.ts";

const KEY = "session";

/** `ended` names the operator whose session the server no longer takes. */
export const loginState = new Store<{ session?: Session; ended?: string }>({ session: storage.read(KEY) });

storage.watch(KEY, () => loginState.set({ session: storage.read(KEY) }));

export function beginSession(session: Session): void {
  storage.write(KEY, session);
  loginState.set({ session });
}

export function endSession(ended?: string): void {
  storage.write(KEY, undefined);
  loginState.set({ ended });
}
