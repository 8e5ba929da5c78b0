import type { Message } from "../protocol/messages.ts";

/** Puts messages in order by `seq`, each once, however they arrive. */
export class Transcript {
  /** From `seq` 1, without gaps. Replaced when it grows, never changed. */
  messages: readonly Message[] = [];
  readonly #early = new Map<number, Message>();

  /** Returns the messages by which the transcript grew. */
  add(arrived: readonly Message[]): Message[] {
    const known = this.messages.length;
    for (const message of arrived) if (message.seq > known) this.#early.set(message.seq, message);

    const added: Message[] = [];
    for (let next = this.#early.get(known + 1); next; next = this.#early.get(next.seq + 1)) {
      this.#early.delete(next.seq);
      added.push(next);
    }
    if (added.length > 0) this.messages = this.messages.concat(added);
    return added;
  }
}
