export {
  BASIC_CATALOG_ID,
  type ChartPoint,
  isCustom,
  SAYDO_CATALOG_ID,
  type SurfaceMessages,
  type TableColumn,
} from "../protocol/a2ui.ts";
export { type PlainSurface, plainSurface } from "../protocol/a2ui-plain.ts";
export { fromMarkdown } from "../protocol/a2ui-text.ts";
export { anonymousId, conversationNamedBy } from "../protocol/anonymous.ts";
export { dataSubjectOf } from "../protocol/data-subject.ts";
export type { Attachment } from "../protocol/files.ts";
export type { AnswerDraft, AnswerPage, GapGroup, GapPage, Preview, Trial, WrittenAnswer } from "../protocol/gaps.ts";
export type {
  CallDetail,
  Changed,
  ConversationDetail,
  StateDetail,
  SummaryDetail,
  TraceDetail,
} from "../protocol/inspection.ts";
export { ANSWER_LIMITS, FILE_TYPES, LIMITS } from "../protocol/limits.ts";
export type { Lesson, Meaning, Meanings, MemoryPage, ReviewedEntry } from "../protocol/memory.ts";
export type { Answer, Button, CardRow, History, Message, Owner, Receipt } from "../protocol/messages.ts";
export type { ModelCheck, ModelStatus } from "../protocol/models.ts";
export type {
  Excerpt,
  InboxCounts,
  InboxEntry,
  InboxPage,
  Me,
  Need,
  PhrasePage,
  ReviewedPhrase,
  ScenarioFile,
  Session,
  Standing,
} from "../protocol/operator.ts";
export type {
  Activity,
  Colleagues,
  Draft,
  EditableValues,
  SavedReply,
  ValueEdit,
  ValueEdits,
  ValueField,
} from "../protocol/operator-tools.ts";
export type { Post } from "../protocol/posts.ts";
export type { CustomerConversations, CustomerCopy, CustomerExport, Erased, FullCopy } from "../protocol/privacy.ts";
export type { ConversationKey, NewConversation, Page, Settlement } from "../protocol/requests.ts";
export type { InboxFrame } from "../protocol/socket.ts";
export type { DayStats, Stats } from "../protocol/stats.ts";
export { backoff } from "./backoff.ts";
export { type Client, type ConversationClient, createClient } from "./client.ts";
export { type ErrorCode, SaydoError } from "./error.ts";
export type { Figure } from "./improvement.ts";
export type { LiveConversation, LiveOptions, LiveState, Progress } from "./live-conversation.ts";
export type { LiveInbox, LiveInboxOptions } from "./live-inbox.ts";
export { createOperatorClient, type InboxFilter, logIn, type OperatorClient, type Review } from "./operator-client.ts";
export type { OperatorConversation } from "./operator-conversation.ts";
export { newMessageId, type Outgoing } from "./outgoing.ts";
export { localTimeZone } from "./time-zone.ts";
