import { onTestFinished } from "vitest";
import { until } from "../../support/until.ts";

/** The customer's end of a WebSocket, with every frame that it has received. */
export class Socket {
  readonly frames = [];
  readonly #socket: WebSocket;

  constructor(socket: WebSocket) {
    this.#socket = socket;
    socket.addEventListener("message", ({ data }) => this.frames.push(data === "pong" ? data : JSON.parse(data)));
    socket.accept();
    onTestFinished(() => this.close());
  }

  get messages() {
    return this.frames.flatMap(({ messages = [] }) => messages);
  }

  get seqs() {
    return this.messages.map(({ seq }) => seq);
  }

  /** A plain object is sent as JSON. */
  send(frame) {
    this.#socket.send(frame.constructor === Object ? JSON.stringify(frame) : frame);
  }

  until(isWanted) {
    return until(() => this.frames.find(isWanted));
  }

  received(seq: number) {
    return until(() => this.messages.find((message) => message.seq === seq));
  }

  closed() {
    return until(() => this.#socket.readyState === WebSocket.CLOSED);
  }

  close() {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.close(1000);
  }
}
