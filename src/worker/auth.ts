import type { Context, MiddlewareHandler } from "hono";
import { verify } from "hono/jwt";
import { encodeBase64Url } from "hono/utils/encode";
import type { Customer } from "../agent/tool.ts";
import { problem } from "../protocol/problem.ts";
import { BEARER_PREFIX } from "../protocol/socket.ts";
import { memoize } from "../values/memoize.ts";
import type { Bound } from "./environment.ts";
import { ProblemError, problemResponse } from "./http.ts";

const bytes = (text: string) => new TextEncoder().encode(text);

const keyOf = memoize((secret) =>
  crypto.subtle.importKey("raw", bytes(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]),
);

async function sign(secret: string, text: string): Promise<string> {
  const signature = await crypto.subtle.sign("HMAC", await keyOf(secret), bytes(text));
  return encodeBase64Url(signature).replaceAll("=", "");
}

function isSecret(given: string, secret: string): boolean {
  const [a, b] = [bytes(given), bytes(secret)];
  // The comparison takes equal lengths only, and must run either way to hide the secret's.
  return a.length === b.length ? crypto.subtle.timingSafeEqual(a, b) : !crypto.subtle.timingSafeEqual(a, a);
}

/** A token is the id's signature, so a wrong one is refused without waking any object. */
export const conversationToken = (secret: string, id: string): Promise<string> => sign(secret, `conversation ${id}`);

export const subprotocolsOf = (c: Context): string[] => c.req.header("sec-websocket-protocol")?.split(/\s*,\s*/) ?? [];

function bearerOf(c: Context): string {
  const [, header] = /^Bearer +(.+)$/i.exec(c.req.header("authorization") ?? "") ?? [];
  const offered = subprotocolsOf(c).find((protocol) => protocol.startsWith(BEARER_PREFIX));
  return header ?? offered?.slice(BEARER_PREFIX.length) ?? "";
}

export const asCustomer: MiddlewareHandler<Bound> = async (c, next) =>
  isSecret(bearerOf(c), await conversationToken(c.env.SAYDO_SECRET, c.req.param("id") ?? ""))
    ? next()
    : problemResponse(problem("unauthorized", "Send this conversation's token as a bearer token."));

export const asOperator: MiddlewareHandler<Bound> = async (c, next) =>
  c.env.OPERATOR_TOKEN && isSecret(bearerOf(c), c.env.OPERATOR_TOKEN)
    ? next()
    : problemResponse(problem("unauthorized", "Send OPERATOR_TOKEN as a bearer token."));

/** The customer that the host site vouches for: the subject of an HS256 JWT that has not expired. */
export async function customerOf(identity: string, secret: string | undefined): Promise<Customer> {
  const refuse = (detail: string) => new ProblemError(problem("invalid_identity", detail));
  if (!secret) throw refuse("Set the secret IDENTITY_SECRET to accept identity tokens.");
  const { sub, exp } = await verify(identity, secret, "HS256").catch(() => {
    throw refuse("The token is malformed, expired, or not signed with HS256 and IDENTITY_SECRET.");
  });
  if (typeof sub !== "string" || sub === "" || typeof exp !== "number")
    throw refuse('The token needs "sub" and "exp".');
  return { id: sub, proof: "token" };
}
