import { flow, handOff } from "saydo";

export const changeVisit = flow({
  description: "Move or call off a visit",
  match: {
    phrases: [
      "cancel my visit",
      "cancel the visit",
      "cancel my appointment",
      "cancel the appointment",
      "move my visit",
      "move my appointment",
      "reschedule",
      "Termin absagen",
      "Termin verschieben",
      "Besuch absagen",
    ],
  },
  *steps({ tell }) {
    yield* tell("I can't change a visit myself.");
    return handOff();
  },
});
