import type { GuardWords } from "../sections/guard.ts";
import { actions, names, things } from "./guard-actions.ts";
import { input } from "./guard-input.ts";
import { rewording } from "./guard-rewording.ts";
import { roles } from "./guard-roles.ts";

export const guard: GuardWords = {
  claims: {
    actions,
    things,
    roles,
    names,
    participle: /^[a-z]{2,30}[^e]ed$/,
    progressive: "ing",
    participleLast: false,
    compounds: false,
  },
  rewording,
  input,
};
