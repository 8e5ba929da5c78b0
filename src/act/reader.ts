import { sinceLastWrite } from "../agent/ledger.ts";
import type { Passage } from "../agent/skill.ts";
import { DEFAULT_TIMEOUT_MS } from "../agent/tool.ts";
import type { Reader } from "../agent/turn/reader.ts";
import { packOf } from "../agent/turn/situation.ts";
import type { Turn } from "../agent/turn/turn.ts";
import type { Language } from "../languages/language.ts";
import { withDeadline } from "../values/deadline.ts";
import { isSame, toJson } from "../values/json.ts";
import { foldedWordsOf } from "../values/words.ts";
import { NO_RUN } from "./fence.ts";
import { noteError } from "./invoke.ts";
import { enter, read } from "./look-up.ts";

const MAX_PASSAGES = 5;
const MAX_WORDS = 12;

/** Pages in the customer's language, or else in the agent's own. */
async function searchPages(turn: Turn, text: string): Promise<Passage[]> {
  const { agent, language } = turn.situation;
  const found = await searchIn(language, turn, text);
  const own = packOf(agent, agent.locale);
  return found.length === 0 && own && own !== language ? searchIn(own, turn, text) : found;
}

async function searchIn(language: Language, { host, situation }: Turn, text: string): Promise<Passage[]> {
  const { agent } = situation;
  const { singular, filler } = language.dialog;
  const all = [...new Set(foldedWordsOf(text))];
  const words = all
    .filter((word) => !filler.includes(word))
    .map(singular)
    .slice(0, MAX_WORDS);
  const collections = new Set(agent.skills.flatMap(({ collection }) => collection ?? []));
  const hits = await Promise.all(
    [...collections].map((collection) =>
      withDeadline(DEFAULT_TIMEOUT_MS, () =>
        host.knowledge.search({ collection, language: language.code, words, others: [] }),
      ),
    ),
  );
  return hits.flatMap((found) => found.slice(0, MAX_PASSAGES).map(({ passage }) => passage));
}

export function readerOf(turn: Turn): Reader {
  return {
    async read(tool, input) {
      // What a flow has just read is not read again.
      const known = sinceLastWrite(turn.ledger).find(
        (entry) => entry.action === tool.name && entry.run !== NO_RUN.id && isSame(entry.input, input),
      );
      return known ?? enter(turn, NO_RUN, { action: tool.name, input, ...(await read(turn, { tool, input })) });
    },
    async search(words) {
      const action = "knowledge";
      const passages = await searchPages(turn, words).catch((error: unknown) => {
        noteError(turn, { name: action }, error);
        return [];
      });
      return {
        call: enter(turn, NO_RUN, { action, input: { words }, status: "ok", result: toJson(passages) }).call,
        passages,
      };
    },
    record: (question, figures) =>
      enter(turn, NO_RUN, { action: "answer", input: { question }, status: "ok", result: figures }).call,
  };
}
