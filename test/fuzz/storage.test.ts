import { DatabaseSync } from "node:sqlite";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { indexWords } from "../../src/agent/catalog-query.ts";
import { english } from "../../src/languages/index.ts";
import { anyOf } from "../../src/storage/shared/catalog-words.ts";
import { matchOf, termsOf } from "../../src/storage/shared/inbox-terms.ts";
import { passagesOf } from "../../src/storage/shared/passages.ts";
import { fuzz } from "./fuzz.ts";
import { textsIn } from "./texts.ts";

const { any, sentence } = textsIn(english, ["=waiting", "=closed", '"', "*", "^", "terms:", "\n# ", "\n- ", "\n> "]);

/** Whether SQLite's full-text search finds these terms by this query. It throws if the query is malformed. */
function searcher(options: string) {
  const db = new DatabaseSync(":memory:");
  db.exec(`create virtual table search using fts5(terms, ${options})`);
  return (terms: string, query: string) => {
    db.prepare("replace into search (rowid, terms) values (1, ?)").run(terms);
    return db.prepare("select 1 from search where search match ?").all(query).length > 0;
  };
}

describe("any text", () => {
  const inInbox = searcher(`tokenize = "ascii tokenchars '='", detail = none`);
  const entry = { id: "c", owner: "agent", approvals: 0, unknownWrites: 0, followUpDueAt: null };

  test("is found in the inbox by itself, and passes for no filter", () =>
    fuzz(fc.tuple(any, sentence), 300, ([text, operator]) => {
      const terms = termsOf({ ...entry, operator }, [`word ${text}`]);
      expect(inInbox(terms, matchOf({ search: `word ${text}`, operator }))).toBe(true);
      expect(inInbox(terms, matchOf({ owner: "waiting" }))).toBe(false);
      expect(inInbox(terms, matchOf({ status: "closed" }))).toBe(false);
    }));

  const inCatalog = searcher("tokenize = 'ascii'");

  test("is found in a catalog by each of its words", () =>
    fuzz(sentence, 300, (name) => {
      const words = indexWords([name]);
      expect(words.filter((word) => !inCatalog(words.join(" "), anyOf([word])))).toEqual([]);
    }));

  // Not the long motifs: `saydo import` refuses lists that are nested a thousand deep, and test/import covers that.
  const page = fc.array(sentence, { maxLength: 8 }).map((lines) => lines.join("\n"));

  test("is split into passages that are not empty, and hides none before it", () =>
    fuzz(page, 100, (text) => {
      const passages = passagesOf({ markdown: `Returns are free.\n\n# More\n\n${text}`, name: "page", language: "en" });
      expect(passages[0].passage.text).toBe("Returns are free.");
      expect(passages.filter(({ passage }) => passage.text.trim() === "")).toEqual([]);
    }));
});
