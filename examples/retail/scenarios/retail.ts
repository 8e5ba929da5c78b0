import { suite } from "saydo/testing";
import { retail } from "../agent.ts";
import { seedRetail } from "../data/seed.ts";

/** Nora has two pending orders, #W1000001 and #W1000002, and #W1000003 is delivered. Theo's #W1000007 is delivered. */
export const scenario = suite(retail, { now: "2027-03-01T09:00Z", setUp: (env) => seedRetail(env) });
