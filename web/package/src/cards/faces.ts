// Copies the faces out of Scryfall's and MTGJSON's cards. The library chooses among them.
import { ArbitroError } from "../errors.js";

/** In the order of `arb_magic_face`. */
export type Face = [
  name: string,
  layout: string,
  typeLine: string,
  text: string,
  power: string,
  toughness: string,
  colours: string,
];

type Fields = Record<string, unknown>;

function fieldsOf(value: unknown): Fields {
  if (typeof value === "object" && value !== null) return value as Fields;
  throw new ArbitroError("syntax", "this is not a Scryfall or MTGJSON card file");
}

/** A string, or a list of them run together. */
function text(value: unknown): string {
  const strings = [value].flat().filter((part) => typeof part === "string");
  return strings.join("").replaceAll("\0", "");
}

function faceOf(face: Fields, card: Fields): Face {
  return [
    text(face.faceName ?? face.name),
    text(card.layout),
    text(face.type_line ?? face.type),
    text(face.oracle_text ?? face.text),
    text(face.power),
    text(face.toughness),
    text(face.colors ?? card.colors),
  ];
}

/** A card is an object in Scryfall's files, and a list of faces in MTGJSON's. */
function allFacesOf(card: unknown): Face[] {
  if (Array.isArray(card)) return card.map(fieldsOf).map((face) => faceOf(face, face));
  const whole = fieldsOf(card);
  const faces = Array.isArray(whole.card_faces) ? whole.card_faces.map(fieldsOf) : [whole];
  return faces.map((face) => faceOf(face, whole));
}

export function facesOf(card: unknown): Face[] {
  return allFacesOf(card).filter(([name, , typeLine]) => name !== "" && typeLine !== "");
}
