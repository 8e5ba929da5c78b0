import { email, failed, flow, say } from "saydo";
import { bookVisit, freeTimes } from "../tools/visits.ts";

export const visit = flow({
  description: "Book a showroom visit",
  match: {
    phrases: [
      "showroom",
      "the showroom",
      "your showroom",
      "visit",
      "appointment",
      "Ausstellung",
      "Besuch",
      "besuchen",
      "Termin",
    ],
    examples: [
      "can I come and see the furniture in person",
      "I'd like to try the chairs before I decide",
      "can I stop by your store",
      "when can I come by",
      "kann ich vorbeikommen und Probe sitzen",
    ],
    never: ["I need a book shelf"],
  },
  slots: { email: email() },
  *steps({ lookup, pick, ask, confirm, perform, reject }) {
    const free = yield* lookup(freeTimes, {});
    const times = free.map((time) => ({ id: time, name: time }));
    const { id: time } = yield* pick("time", times, "Which of these times suits you?");
    const email = yield* ask("email", "What is your email address?");

    const summary = say("A showroom visit on {time}, under {email}. Shall I book it?", { time, email });
    const booked = yield* perform(yield* confirm(bookVisit, { time, email }, summary), { catch: ["taken"] });
    if (failed(booked))
      return yield* reject({ pick: "time" }, "That time has just been taken, so I haven't booked it.");
    return say("Your showroom visit is booked for {time}.", { time });
  },
});
