import { encodeBase64Url } from "hono/utils/encode";
import { memoize } from "../values/memoize.ts";

const bytes = (text: string) => new TextEncoder().encode(text);

/** Without padding, which a socket's subprotocol may not hold. */
export const toBase64Url = (buffer: ArrayBufferLike): string => encodeBase64Url(buffer).replaceAll("=", "");

const keyOf = memoize((secret) =>
  crypto.subtle.importKey("raw", bytes(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]),
);

export async function sign(secret: string, text: string): Promise<string> {
  return toBase64Url(await crypto.subtle.sign("HMAC", await keyOf(secret), bytes(text)));
}

export function isSecret(given: string, secret: string): boolean {
  const [a, b] = [bytes(given), bytes(secret)];
  // The comparison takes equal lengths only, and must run either way to hide the secret's.
  return a.length === b.length ? crypto.subtle.timingSafeEqual(a, b) : !crypto.subtle.timingSafeEqual(a, a);
}
