import { callsOf } from "../agent/ledger.ts";
import type { TurnHost } from "../agent/turn/host.ts";
import type { ConversationDetail } from "../protocol/inspection.ts";
import { LIMITS } from "../protocol/limits.ts";
import { ADMIN, type Excerpt } from "../protocol/operator.ts";
import type { Draft, Note, ValueEdits } from "../protocol/operator-tools.ts";
import { type Problem, problem } from "../protocol/problem.ts";
import { editableValuesOf } from "./editable-values.ts";
import { excerptOf } from "./search.ts";
import { summaryOf } from "./summary.ts";
import { type Refusal, Supervised } from "./supervised.ts";
import { canDraft, draftReply } from "./turn/draft-reply.ts";
import { editValues } from "./turn/edit-values.ts";
import { endAside } from "./turn/run-turn.ts";
import { WorkingTurn } from "./turn/working-turn.ts";
import { wholeTurns } from "./whole-turns.ts";

/** What an operator works with in a conversation. None of it sends the customer anything. */
export abstract class OperatorTools extends Supervised {
  protected abstract host(): TurnHost;

  inspect() {
    const records = this.store.records();
    const ledger = callsOf(records.flatMap(({ entries }) => entries));
    const traces = wholeTurns(records).map(({ trace, at, calls }) => ({
      ...trace,
      at,
      callNumbers: calls.map(({ call }) => call),
    }));
    return {
      ...this.head.info,
      ...this.standing(),
      summary: summaryOf(this.agent, this.head, ledger),
      values: editableValuesOf(this.agent, this.head.state),
      activity: this.store.activity(),
      canDraft: canDraft(this.host().openModels()),
      ledger,
      traces,
    } satisfies ConversationDetail;
  }

  /** Of the latest messages, the one that best fits a search. */
  excerpt(search: string): Excerpt | undefined {
    const latest = this.store.messagesAfter(this.head.lastSeq - LIMITS.pageSize, LIMITS.pageSize);
    return excerptOf(
      latest.map(({ message }) => message),
      search,
    );
  }

  /** Any operator may. One with a known id is not stored again. */
  addNote({ id, text }: Note, by = ADMIN): Refusal {
    const notes = this.store.activity().filter((one) => one.type === "note");
    if (notes.some((note) => note.id === id && note.by === by)) return undefined;
    if (notes.length >= LIMITS.notes) return problem("conflict", `A conversation has at most ${LIMITS.notes} notes.`);
    this.recorder.activity({ type: "note", id, text: text.toWellFormed() }, by);
    return undefined;
  }

  /** A colleague who looks in leaves the holder's mark alone, and so does a reader who has not seen the newest. */
  markRead(seq: number, by = ADMIN): undefined {
    const { control } = this.head;
    if (!control.unread || (control.operator ?? by) !== by) return;
    const isBehind = this.store.messagesAfter(seq, LIMITS.pageSize).some(({ message }) => message.role === "customer");
    if (!isBehind) this.recorder.control({ ...control, unread: undefined });
  }

  edit(edits: ValueEdits, by = ADMIN): Promise<Refusal> {
    return this.#aside("edit", by, async (turn, end) => {
      // The conversation may have been passed on while a catalog was searched.
      const refusal = (await editValues(turn, edits)) ?? this.unlessHeldBy(by);
      if (refusal) return refusal;
      end();
      this.recorder.activity({ type: "edited" }, by);
      return undefined;
    });
  }

  draft(by = ADMIN): Promise<Draft | Problem> {
    return this.#aside("draft", by, async (turn, end) => {
      const draft = await draftReply(turn);
      if (turn.trace.calls.length > 0) end();
      return draft;
    });
  }

  /** A turn for the operator who has the conversation. Nothing of it is stored unless `end` is called. */
  #aside<Result>(
    type: "edit" | "draft",
    by: string,
    work: (turn: WorkingTurn, end: () => void) => Promise<Result>,
  ): Promise<Result | Problem> {
    return this.queue.add<Result | Problem>(() => {
      const [turn, started] = [new WorkingTurn(this.host(), { type }), performance.now()];
      return this.unlessHeldBy(by) ?? work(turn, () => endAside(turn, { type }, started));
    });
  }
}
