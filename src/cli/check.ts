import { parseArgs } from "node:util";
import { checkOutput } from "../guards/index.ts";
import { CHECK_LIMITS, checkRequest } from "../protocol/check.ts";
import { answerLines } from "./json-lines.ts";

const USAGE = `Usage: saydo check < drafts.jsonl

Checks each draft against its evidence, without a model. Reads and writes one JSON object a line.

In:  draft      the reply, up to ${CHECK_LIMITS.draftLength} characters
     ledger     this turn's calls: [{"action", "writes", "ok", "result", "input"}]
     state      what the conversation has collected; it backs no price
     today      such as "2027-01-08"; by default the current day
     locale     "en" (the default) or "de", with or without a region
     timeZone   the customer's, such as "Europe/Vienna"
     followUps  the follow-ups that are on record
     passages   the passages that the draft cites
     allow      links, addresses, codes and phrases that need no evidence
     Only draft is required.
Out: {"ok", "violations": [{"code", "span", "message"}], "receipts": [{"claim", "span", "text", "source"}]}

A bad line gets {"error"} in its place and makes the exit code 1. A refused draft does not.

Example:
  echo '{"draft": "Your table is booked."}' | saydo check`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { help: { type: "boolean", short: "h" } } });
  if (values.help) return console.log(USAGE);
  await answerLines(checkRequest, ({ draft, allow, ...evidence }) => {
    const { ok, violations, receipts } = checkOutput(draft, evidence, { allow });
    return { ok, violations, receipts };
  });
}
