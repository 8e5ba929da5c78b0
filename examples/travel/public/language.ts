import { followBrowser } from "../../shared/public/follow-browser.ts";

// The sample messages stay in English, which is all that this agent reads without a model.
followBrowser({
  de: {
    "Swallow Travel: flights and hotels": "Swallow Travel: Flüge und Hotels",
    Sections: "Abschnitte",
    "What to try": "Zum Ausprobieren",
    "Shop demo": "Shop-Demo",
    "A Saydo demo. Nothing is charged, and nobody flies.":
      "Eine Saydo-Demo. Nichts wird berechnet, und niemand fliegt.",
    "Say where you’d like to wake up": "Sagen Sie, wo Sie aufwachen möchten",
    "Flights, hotels and boarding passes in one conversation. You already have a few bookings to try it on.":
      "Flüge, Hotels und Bordkarten in einem Gespräch. Ein paar Buchungen zum Ausprobieren haben Sie schon.",
    "Ask for a dashboard": "Eine Übersicht anfordern",
    "Name what you want to see. A button on it starts a request, and nothing changes before you agree.":
      "Sagen Sie, was Sie sehen möchten. Eine Schaltfläche darin startet eine Anfrage, und nichts ändert sich ohne Ihr Ja.",
    "Plan a trip, then change it": "Eine Reise planen und ändern",
    "Name the stops. The hotels stay in the order of the route, whatever you add or remove.":
      "Nennen Sie die Stationen. Die Hotels folgen der Route, was Sie auch hinzufügen oder streichen.",
    "Question the numbers": "Die Zahlen befragen",
    "A small program goes through past flights in a sandbox. Open its code beneath the chart.":
      "Ein kleines Programm wertet in einer Sandbox vergangene Flüge aus. Sein Code steht unter dem Diagramm.",
    "Swallow Travel is made up. The boarding pass is this page’s own component: see the end of its source.":
      "Swallow Travel ist erfunden. Die Bordkarte ist eine eigene Komponente dieser Seite, am Ende ihres Quelltexts.",
    "Hello! I can show your bookings, plan a trip, move you to another flight, or tell you how punctual a route is.":
      "Hallo! Ich zeige Ihre Buchungen, plane Reisen, buche Flüge um und sage Ihnen, wie pünktlich eine Strecke ist. Deutsch spreche ich nur, wenn ein Modell eingerichtet ist.",
  },
});
