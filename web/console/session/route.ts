import { Store } from "./store.ts";

// The place is in the fragment, such as #/inbox/waiting/ID, so the server needs to know one address only.

const read = () => location.hash.split("/").slice(1);

export const route = new Store(read());
addEventListener("hashchange", () => route.set(read()));

export const linkTo = (...path: string[]): string => ["#", ...path].join("/");
