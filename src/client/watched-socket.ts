import { BEARER_PREFIX, PING, type ServerFrame, SUBPROTOCOL } from "../protocol/socket.ts";
import { readJson } from "./request.ts";

export interface SocketOptions {
  url: string;
  token: string;
  heartbeatMs: number;
  timeoutMs: number;
  onFrame(frame: ServerFrame): void;
  /** Called once, unless `close()` came first. */
  onLost(): void;
}

/** One WebSocket that notices when it is dead. A dropped network sends no close frame, so only silence tells. */
export class WatchedSocket {
  readonly #options: SocketOptions;
  readonly #socket: WebSocket;
  #heartbeat: ReturnType<typeof setTimeout> | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(options: SocketOptions) {
    this.#options = options;
    this.#socket = new WebSocket(options.url, [SUBPROTOCOL, BEARER_PREFIX + options.token]);
    this.#socket.onmessage = ({ data }) => this.#hear(data);
    this.#socket.onerror = this.#socket.onclose = () => this.#lose();
    this.#expectAnswer();
  }

  /** The server answers every frame. */
  send(text: string): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(text);
    this.#expectAnswer();
  }

  close(): void {
    this.#stopTimers();
    this.#socket.onmessage = this.#socket.onerror = this.#socket.onclose = null;
    this.#socket.close();
  }

  #hear(text: string): void {
    this.#stopTimers();
    this.#heartbeat = setTimeout(() => this.send(PING), this.#options.heartbeatMs);
    // A pong is no JSON.
    const frame = readJson<ServerFrame>(text);
    if (frame) this.#options.onFrame(frame);
  }

  #expectAnswer(): void {
    this.#deadline ??= setTimeout(() => this.#lose(), this.#options.timeoutMs);
  }

  #stopTimers(): void {
    clearTimeout(this.#heartbeat);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #lose(): void {
    this.close();
    this.#options.onLost();
  }
}
