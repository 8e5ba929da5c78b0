// Runs before every test file in Node, so that no test can send a schema that a strict mode would refuse.
import { afterAll, expect } from "vitest";
import { refusals } from "./checked-generate.ts";

refusals.clear();

afterAll(() => expect([...refusals], "the schemas that were sent to models pass strict mode").toEqual([]));
