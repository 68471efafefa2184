// Which field a refusal belongs to, by its place.
import { ArbitroError, type Place } from "../../package/src/errors.js";
import type { Field } from "./field.js";
import { wordsFor } from "./wordings.js";

/** A refusal as the page shows it. Without a field it is about the question as a whole. */
export interface Complaint {
  words: string;
  field: Field | undefined;
  line: number | undefined;
}

/** The place of a field that takes every refusal that no field before it does. */
export const anywhere: Place = {};

function holds(place: Place, part: Place): boolean {
  return (Object.keys(part) as (keyof Place)[]).every((key) => place[key] === part[key]);
}

class OperandError extends ArbitroError {
  readonly field: Field | undefined;

  constructor(error: ArbitroError, field: Field | undefined) {
    super(error.kind, error.message, error);
    this.field = field;
  }
}

/** For a view that asks several questions, whose operands are not the same fields in each. */
export function withOperands<Answer>(operands: readonly Field[], answer: Promise<Answer>) {
  return answer.catch((error: unknown) => {
    if (!(error instanceof ArbitroError) || !error.place.operand) throw error;
    throw new OperandError(error, operands[error.place.operand - 1]);
  });
}

/** No answer for a refused question. A crash, or a question that is called off, still rejects. */
export function unlessRefused<Answer>(answer: Promise<Answer>): Promise<Answer | undefined> {
  return answer.catch((error: unknown) => {
    if (error instanceof ArbitroError) return undefined;
    throw error;
  });
}

/** Where two of `fields` fit the place, the first is blamed. */
export function complaintOf(error: unknown, fields: readonly Field[]): Complaint {
  const place = error instanceof ArbitroError ? error.place : {};
  const operand = error instanceof OperandError ? error.field : undefined;
  const field = operand ?? fields.find((each) => each.place && holds(place, each.place));
  return { words: wordsFor(error), field, line: place.line };
}
