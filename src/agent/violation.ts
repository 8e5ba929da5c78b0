import type { Span } from "../values/span.ts";

export type ViolationCode =
  | "unbacked_price"
  | "unbacked_number"
  | "unbacked_date"
  | "unbacked_time"
  | "unbacked_duration"
  | "unbacked_code"
  | "unbacked_link"
  | "unbacked_email"
  | "unbacked_phone"
  | "unbacked_action"
  | "unbacked_appointment"
  | "unbacked_promise"
  | "unbacked_warranty"
  | "unbacked_status"
  | "unbacked_fact"
  | "wrong_language"
  | "judge_unsupported"
  | "judge_action"
  | "judge_promise"
  | "judge_off_question"
  | "judge_injection"
  | "judge_register"
  | "judge_failed"
  | "leak"
  | "reordered_text"
  | "unsupported_locale"
  | "changed_placeholders"
  | "changed_shape"
  | "changed_negation"
  | "added_figure"
  | "added_link"
  | "added_markup"
  | "added_word"
  | "dropped_word";

export interface Violation {
  /** An author's check brings its own code. */
  code: ViolationCode | (string & {});
  /** Where in the draft, as it was given. */
  span: Span;
  /** A sentence that the writer of the draft can act on. */
  message: string;
  /** The draft must not go back for a rewrite. */
  final?: true;
}
