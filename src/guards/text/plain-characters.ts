import { memoize } from "../../values/memoize.ts";
import { type MappedText, rewrite, unchanged } from "./mapped-text.ts";

// Each pair is a Cyrillic, Greek, Armenian or small-capital letter, then the Latin letter that it looks like.
const LOOK_ALIKE_PAIRS =
  "аa вb сc ԁd еe һh іi јj кk ӏl мm оo рp ԛq гr ѕs тt ѵv ԝw хx уy ьb пn " +
  "АA ВB СC ЕE НH ІI ЈJ КK МM ОO РP ЅS ТT ХX УY ԜW ӀI " +
  "αa ϲc εe ιi κk νv οo ρp τt υu χx γy ηn ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX օo ոn սu հh ցg " +
  "ᴀa ʙb ᴄc ᴅd ᴇe ꜰf ɢg ʜh ɪi ᴊj ᴋk ʟl ᴍm ɴn ᴏo ᴘp ʀr ꜱs ᴛt ᴜu ᴠv ᴡw ʏy ᴢz ɑa ɡg ıi " +
  "’' ‘' ʼ' ´' ‐- ‑- ‒- −- ∶: ꞉: 。. ٫. ٬, 💲$";
const lookAlikes = new Map(
  LOOK_ALIKE_PAIRS.split(" ").map((pair) => [pair.slice(0, -1), pair.slice(-1)] as [string, string]),
);

const UNUSUAL = /[A-Za-z]\p{M}+|[^\n\t -~]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}\p{M}]/gu;
const LINE_BREAK = /[\u2028\u2029\u0085\v\f]/;
// Their compatibility forms would run into the digits before them: "1½" is not "11⁄2", nor "5 m²" a code.
const KEPT = /[¼-¾⅐-⅞²³™]/;
const DIGIT = /^\p{Nd}$/u;

/** Unicode lays out every script's digits in runs of ten, from zero. */
function digitValue(digit: string): number {
  const point = digit.codePointAt(0) ?? 0;
  let first = point;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first -= 1;
  return (point - first) % 10;
}

const plainCharacter = memoize((character) => {
  if (KEPT.test(character)) return character;
  if (LINE_BREAK.test(character)) return "\n";
  if (DIGIT.test(character)) return String(digitValue(character));
  const known = lookAlikes.get(character);
  return (
    known ?? Array.from(character.normalize("NFKC").replace(INVISIBLE, ""), (c) => lookAlikes.get(c) ?? c).join("")
  );
});

/** A text as the eye reads it: nothing invisible, ASCII digits, and Latin letters for their look-alikes. */
export function plainCharacters(source: string | MappedText): MappedText {
  return rewrite(typeof source === "string" ? unchanged(source) : source, UNUSUAL, ([found]) => plainCharacter(found));
}
