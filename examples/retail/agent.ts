import { agent, flow, say } from "saydo";
import { getAccount, tools } from "./tools/index.ts";

const defaultAddress = flow({
  description: "Say the default address",
  identified: true,
  match: { phrases: ["default address", "my address"] },
  slots: {},
  *steps({ lookup }) {
    const { address } = yield* lookup(getAccount, {});
    const { street, city, postcode } = address;
    return say("Your default address is {street}, {city} {postcode}.", { street, city, postcode });
  },
});

export const retail = agent({
  name: "retail",
  business: "an online retailer",
  flows: { defaultAddress },
  tools,
});
