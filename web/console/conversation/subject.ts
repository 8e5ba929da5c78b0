import type { ConversationDetail, OperatorConversation } from "saydo/client";

/** The conversation on screen: how it stands, and the means to change it. */
export interface Subject {
  detail: ConversationDetail;
  conversation: OperatorConversation;
}
