import { perLanguage } from "../../values/languages/index.ts";
import type { Marker, Request } from "../../values/languages/sections/dialog.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import { fold } from "../../values/words.ts";

const MARKERS: readonly Marker[] = [
  "correction",
  "another",
  "afterwards",
  "negation",
  "determiner",
  "article",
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
  return {
    findMarkers: phraseFinder(phrases.filter((entry): entry is [string, Marker] => isMarker(entry[1]))),
    findRequests: phraseFinder(phrases.filter((entry): entry is [string, Request] => !isMarker(entry[1]))),
    filler: new Set(dialog.filler.map(fold)),
  };
});
