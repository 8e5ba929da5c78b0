import { perLanguage } from "../../values/languages/index.ts";
import type { Marker, Request } from "../../values/languages/sections/dialog.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import { fold, type Word } from "../../values/words.ts";

const MARKERS: readonly Marker[] = [
  "correction",
  "another",
  "afterwards",
  "negation",
  "determiner",
  "article",
  "possessive",
  "replacement",
  "bound",
  "with",
  "without",
  "pronoun",
  "all",
  "joiner",
  "alternative",
  "question",
];

const isMarker = (cue: string): cue is Marker => MARKERS.includes(cue as Marker);

/** A pack's dialog words, ready to search. Markers and requests are found apart, as one may stand inside the other. */
export const vocabularyOf = perLanguage(({ dialog }) => {
  const phrases = Object.entries(dialog.cues).flatMap(([cue, texts]) => texts.map((text) => [text, cue] as const));
  const markers = phrases.filter((entry): entry is [string, Marker] => isMarker(entry[1]));
  // "Will it" opens a question, and holds a pronoun too.
  const findOpenings = phraseFinder(markers.filter(([, marker]) => marker === "question"));
  const findOthers = phraseFinder(markers.filter(([, marker]) => marker !== "question"));
  return {
    findMarkers: (words: readonly Word[]) => [...findOpenings(words), ...findOthers(words)],
    findRequests: phraseFinder(phrases.filter((entry): entry is [string, Request] => !isMarker(entry[1]))),
    acknowledgements: new Set(dialog.acknowledgements.map(fold)),
    filler: new Set(dialog.filler.map(fold)),
  };
});
