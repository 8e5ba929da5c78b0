import { expect, test } from "vitest";
import { passagesOf } from "../../src/storage/shared/passages.ts";

const read = (markdown) => passagesOf({ markdown, name: "help", language: "en" });
const textsOf = (markdown) => read(markdown).map(({ passage }) => passage.text);

test.each([
  ["Delivery costs ~~$49~~ **$29**.", "Delivery costs $29."],
  ["Tea &amp; cake for 5 &euro;", "Tea & cake for 5 €"],
  ["<p>Returns are <del>not</del> free.</p>", "Returns are free."],
  ["3. Pack it\n4. Post it", "3. Pack it\n4. Post it"],
  ["| Zone | Fee |\n|---|---|\n| A | $5 |", "Zone: A, Fee: $5"],
  ["See [the form](https://example.com/f).", "See the form (https://example.com/f)."],
  ["\uFEFF---\r\ntitle: x\r\n---\r\nOne\r\nline.", "One line."],
])("%j is quoted as %j", (markdown, text) => expect(textsOf(markdown)).toEqual([text]));

test("a passage has its page's title, its heading, and the keywords of its whole section", () => {
  expect(read("# Delivery\n\n## Cost\n\nIt is free.\n<!-- keywords: postage -->\n\n## Time\n\nA day.")).toEqual([
    { passage: { title: "Delivery", heading: "Cost", text: "It is free." }, keywords: " postage " },
    { passage: { title: "Delivery", heading: "Time", text: "A day." }, keywords: "" },
  ]);
});

test("a long list is split between its items, and loses none", () => {
  const items = Array.from({ length: 300 }, (_, index) => `- Item ${index}`);
  const texts = textsOf(items.join("\n"));
  expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(700);
  expect(texts.join("\n")).toBe(items.join("\n"));
});
