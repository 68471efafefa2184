// The namespace `Magic`: the generated types, three of them with the type parameter that they were
// released with, which JSON Schema cannot express.
import type * as Answers from "./answers.js";

export type * from "./answers.js";

export interface Side<One = Answers.Creature> extends Omit<Answers.Side, "creatures"> {
  creatures: One[];
}

export interface Board<One = Answers.Creature> extends Omit<
  Answers.Board,
  "attacker" | "defender"
> {
  attacker: Side<One>;
  defender: Side<One>;
}

export interface Block<One = Answers.Choice> extends Omit<Answers.Block, "next"> {
  next?: One[];
}
