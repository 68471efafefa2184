// The namespace `Magic`: the generated types, and what JSON Schema cannot express of the released
// ones: three have a type parameter, and programs may build a player without its later keys.
import type * as Answers from "./answers.js";

export type * from "./answers.js";

type WithOptional<Whole, Keys extends keyof Whole> = Omit<Whole, Keys> & Partial<Pick<Whole, Keys>>;

export type Player = WithOptional<Answers.Player, "land_counts" | "facts">;

export interface Side<One = Answers.Creature> extends Player {
  creatures: One[];
  permanents?: Answers.Permanent[];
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
