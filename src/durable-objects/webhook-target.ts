export interface WebhookEnvironment {
  /** Where handoffs, writes and follow-ups are reported. */
  WEBHOOK_URL?: string;
  WEBHOOK_SECRET?: string;
}

/** "whsec_" and 24 to 64 bytes in base64, as Standard Webhooks asks. */
const SECRET = /^whsec_(?:[A-Za-z\d+/]{4}){8,21}(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/;

export function webhookMisconfiguration({ WEBHOOK_URL, WEBHOOK_SECRET = "" }: WebhookEnvironment): string | undefined {
  if (!WEBHOOK_URL) return undefined;
  if (!/^https?:$/.test(URL.parse(WEBHOOK_URL)?.protocol ?? "")) return "Set WEBHOOK_URL to an http or https address.";
  if (SECRET.test(WEBHOOK_SECRET)) return undefined;
  return 'Set the secret WEBHOOK_SECRET to "whsec_" and 24 to 64 random bytes in base64.';
}
