import { file, flow, handOff, optional, say } from "saydo";
import { slots, whichOrder } from "./which-order.ts";

export const damage = flow({
  description: "Report a damaged item",
  guidance:
    "For something that the customer has received, and that is broken. If they want their money back, it is a return.",
  identified: true,
  match: {
    phrases: [
      "arrived|came|is|are|was|were broken|damaged|cracked|scratched|dented",
      "arrived|came|has|have ... crack|cracks|dent|dents|scratch|scratches",
      "report damage",
      "beschädigt",
      "kaputt",
      "zerkratzt",
      "Schaden melden",
    ],
    examples: ["there is a crack in the desk that you delivered", "a leg came off", "der Tisch hat einen Riss"],
    never: ["what if an item is damaged", "what happens if it arrives broken"],
  },
  slots: { ...slots, photo: optional(file({ accept: "picture" })) },
  *steps(steps) {
    const { number, status, items } = yield* whichOrder(steps);
    if (status !== "delivered") return say("Order {number} isn't marked as delivered.", { number });
    const { name } = yield* steps.pick(`item of ${number}`, items, "Which item is damaged?");
    yield* steps.ask("photo", "I'm sorry about that. If the fault can be seen, please attach a photo.");
    // No model judges a photo, so a person decides between repair and replacement.
    return handOff(
      say(
        "Thank you. A repair, a replacement or a refund of the {name} from order {number} is for our team to decide.",
        {
          name,
          number,
        },
      ),
    );
  },
});
