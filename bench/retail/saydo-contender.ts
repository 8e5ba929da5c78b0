import type { Agent, Models } from "saydo";
import { TestConversation } from "saydo/testing";
import type { Call } from "../../src/agent/ledger.ts";
import type { Phrase } from "../../src/agent/turn/phrasebook.ts";
import type { Message } from "../../src/protocol/messages.ts";
import { auditConsent } from "../../src/testing/audit-consent.ts";
import { say } from "../../src/testing/moves.ts";
import type { Exchange } from "../../src/testing/play.ts";
import type { LoggedTurn } from "../../src/testing/turn-log.ts";
import { isObject } from "../../src/values/json.ts";
import { NOW } from "./call-tool.ts";
import type { StartContender, TurnDetails, Write } from "./contender.ts";
import { Meter } from "./meter.ts";
import { unbackedFigures } from "./unbacked-figures.ts";

/** A command can carry a whole list of candidates. */
const LONGEST_COMMAND = 1_000;

export function asPlainText({ text, buttons = [], list }: Pick<Message, "text" | "buttons" | "list">): string {
  const isListed = list !== undefined || buttons.every(({ label }) => text.includes(label));
  return isListed ? text : [text, ...buttons.map(({ label }) => `[${label}]`)].join(" ");
}

function writeOf({ action, input, status, ok, result }: Call): Write {
  return {
    action,
    input,
    outcome: !ok && isObject(result) && result.failure ? `${status}: ${result.failure}` : status,
  };
}

function notesOf({ trace, calls }: LoggedTurn): TurnDetails["notes"] {
  const lookups = calls.filter(({ writes }) => !writes);
  const notes = {
    command: trace.commands.map((command) => JSON.stringify(command).slice(0, LONGEST_COMMAND)),
    because: trace.because,
    model: trace.calls.map(({ stage, outcome, error = "" }) => `${stage}: ${outcome} ${error}`.trim()),
    lookup: lookups.map(({ action, input, status }) => `${action} ${JSON.stringify(input)}: ${status}`),
    rejected: trace.rejected.map(({ draft, violations }) => `${violations[0]?.code}: ${draft}`),
    fault: trace.faults.map(({ code, message }) => `${code}: ${message}`),
    handoff: trace.handoff ? [trace.handoff] : [],
  };
  return Object.entries(notes).flatMap(([label, texts]) => texts.map((text): [string, string] => [label, text]));
}

export const saydoContender =
  (agent: Agent, unmetered: Models, ownPhrases = () => new Map<string, Phrase>()): StartContender =>
  (env) => {
    const meter = new Meter();
    const models = Object.fromEntries(
      Object.entries(unmetered).map(([name, model]) => [name, model && meter.wrap(model)]),
    );
    const chat = new TestConversation(agent, { env, models, now: NOW, phrases: ownPhrases() });
    const exchanges: Exchange[] = [];
    return {
      async say(text) {
        const before = chat.turns.length;
        const reply = await chat.say(text);
        exchanges.push({ move: say(text), turn: chat.turns[before] });
        return reply && asPlainText(reply);
      },
      usage: meter.uses,
      lastTurn() {
        const { owner, locale, timeZone } = chat.inspect();
        const turn = exchanges.at(-1)?.turn;
        const faults = auditConsent({ agent, locale, timeZone, exchanges, faults: [] });
        const said = exchanges.map(({ move }) => move.text);
        return {
          notes: turn ? notesOf(turn) : [],
          writes: turn?.calls.filter(({ writes }) => writes).map(writeOf) ?? [],
          unagreed: faults.filter(({ at }) => at === exchanges.length - 1).map(({ message }) => message),
          unbacked: turn?.reply ? unbackedFigures(turn.reply, said) : [],
          isHandedOver: owner !== "agent",
        };
      },
    };
  };
