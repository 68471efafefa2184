// A question is a command's words and files, with the type of its answer. The package asks one at
// once, and the page sends it to a worker.
import type { Contents, Context } from "./host.js";

export interface Question<Answer> {
  words: string[];
  context: Context;
  /** It may use the network, so its answer is a promise. */
  downloads?: true;
  /** Never set: it only carries the type. */
  answer?: Answer;
}

/** What every command takes. */
export interface Options extends Context {
  /** Adds the working to the answer. */
  explain?: boolean | undefined;
}

export interface SearchOptions extends Options {
  /** In nodes. A search that runs out gives its best answer so far, with `proven` false. */
  budget?: Count | undefined;
}

/** A whole number. Text goes to the library as it is, to be read or refused there. */
export type Count = number | string;

/** A seed may use all 64 bits, which a `number` does not hold. */
export type Seed = number | bigint | string;

/** Lets a caller pass `undefined` for an option that it leaves out. */
export type Optional<Given> = { [Name in keyof Given]?: Given[Name] | undefined };

type Scalar = string | number | bigint;
type Value = Scalar | boolean | readonly Scalar[] | undefined;

function optionWords(name: string, value: Value): string[] {
  const option = `--${name.replace(/[A-Z]|\d+/g, (start) => `-${start.toLowerCase()}`)}`;
  if (value === undefined || value === false) return [];
  if (value === true) return [option];
  return [value].flat().flatMap((each) => [option, String(each)]);
}

/** `{ keepLife: 5 }` becomes `--keep-life 5`, and a list repeats its option. */
export function question<Answer>(
  command: string,
  operands: readonly (Scalar | undefined)[],
  options: object,
  ownFiles: Record<string, Contents> = {},
): Question<Answer> {
  const { files, progress, prompt, ...named } = options as Options & Record<string, Value>;
  const words = [
    ...command.split(" "),
    ...Object.entries(named).flatMap(([name, value]) => optionWords(name, value)),
    "--", // so that no operand is taken for an option
    ...operands.filter((operand) => operand !== undefined).map(String),
  ];
  return { words, context: { files: { ...files, ...ownFiles }, progress, prompt } };
}

/** For a command whose operand is a file: `contents` is that file, and refusals call it `name`. */
export function fileQuestion<Answer>(
  command: string,
  name: string,
  contents: Contents | undefined,
  options: object,
): Question<Answer> {
  if (contents === undefined) return question(command, [], options);
  return question(command, [name], options, { [name]: contents });
}

/** For an option that takes one list: the items as the tool would be given them. */
export function joined(items: Scalar | readonly Scalar[] | undefined, between: string) {
  return items === undefined ? undefined : [items].flat().join(between);
}

type Asking = Record<string, (...given: never[]) => Question<unknown>>;

/** The same functions, giving answers in place of questions. */
export type Answering<Commands extends Asking> = {
  [Name in keyof Commands]: Commands[Name] extends (...given: infer Given) => Question<infer Answer>
    ? (...given: Given) => Answer
    : never;
};

export function answering<Commands extends Asking>(
  commands: Commands,
  ask: (question: Question<unknown>) => unknown,
): Answering<Commands> {
  const entries = Object.entries(commands).map(([name, make]) => [
    name,
    (...given: never[]) => ask(make(...given)),
  ]);
  return Object.fromEntries(entries) as Answering<Commands>;
}
