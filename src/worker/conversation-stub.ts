import type { Context } from "hono";
import type { Arguments, Method, Outcome } from "../durable-objects/conversation-object.ts";
import { type Listener, socketRequest } from "../durable-objects/sockets.ts";
import { type Problem, problem } from "../protocol/problem.ts";
import { historyQuery } from "../protocol/requests.ts";
import { SUBPROTOCOL } from "../protocol/socket.ts";
import { subprotocolsOf } from "./auth.ts";
import type { Bound } from "./environment.ts";
import { must, problemResponse, queryOf } from "./http.ts";

/** The conversation that the path names. */
export const conversationOf = (c: Context<Bound>) => c.env.CONVERSATIONS.getByName(c.req.param("id") ?? "");

/** Calls one of its methods. A problem ends the request. */
export async function call<Name extends Method>(c: Context<Bound>, method: Name, ...given: Arguments<Name>) {
  return must<Outcome<Name>>(await conversationOf(c).call(method, ...given));
}

/** Connects someone who has been let in. */
export async function openSocket(c: Context<Bound>, listener: Listener): Promise<Response> {
  const { after } = queryOf(c, historyQuery);
  if (c.req.header("upgrade")?.toLowerCase() !== "websocket") {
    return problemResponse(problem("upgrade_required", "Connect with a WebSocket."));
  }
  const response = await conversationOf(c).fetch(socketRequest(listener, after));
  if (!response.webSocket) return problemResponse(await response.json<Problem>());
  // A browser drops a socket unless the server names one of the subprotocols that it offered.
  const headers = subprotocolsOf(c).includes(SUBPROTOCOL) ? { "sec-websocket-protocol": SUBPROTOCOL } : undefined;
  return new Response(null, { status: 101, webSocket: response.webSocket, headers });
}
