import { useEffect, useMemo, useState } from "preact/hooks";
import type { LiveState } from "saydo/client";
import { usePolled } from "../hooks/use-polled.ts";
import { useWorkspace } from "../session/workspace.ts";

/** Some changes, such as a rating or another operator's review, send nothing over the socket. */
const DETAIL_MS = 5_000;

/** The messages as they arrive, and the details, which are read again after each. */
export function useConversation(id: string) {
  const workspace = useWorkspace();
  const conversation = useMemo(() => workspace.client.conversation(id), [workspace, id]);
  const [live, setLive] = useState<LiveState>();
  const { value: detail, error } = usePolled(() => conversation.inspect(), [id], DETAIL_MS);

  useEffect(() => {
    const connection = conversation.connect({ onChange: setLive });
    const listening = new AbortController();
    for (const type of ["online", "offline"]) addEventListener(type, () => connection.reconnect(), listening);
    return () => {
      listening.abort();
      connection.close();
    };
  }, [conversation]);

  const { messages = [], owner, status = "connecting" } = live ?? {};
  useEffect(() => {
    if (owner) workspace.refresh();
  }, [workspace, messages.length, owner]);

  return { conversation, messages, status, detail, error };
}
