import { scriptedModel } from "saydo/testing";
import { afterAll, describe, expect, test } from "vitest";
import { openTestData } from "../../src/cli/test-data.ts";
import { play, recordingsOf, SUITES } from "./play.ts";

const { reset, close } = await openTestData();
afterAll(close);

describe.each(Object.entries(SUITES))("what a frontier model answered for the %s", (name, suite) => {
  test.for(recordingsOf(name))("$name", async (recording, { skip }) => {
    if (recording.outdated) skip(recording.outdated);
    const unrecorded = [];
    const replayer = (current) =>
      scriptedModel(({ stage }) => current().answers[stage]?.shift() ?? unrecorded.push([current().say, stage]));
    const played = await play(suite, await reset(suite), recording, replayer);
    expect(played).toEqual(recording.turns.map(({ say, reply, writes }) => ({ say, reply, writes })));
    expect(unrecorded).toEqual([]);
    expect(recording.turns.flatMap(({ answers }) => Object.values(answers).flat())).toEqual([]);
  });
});
