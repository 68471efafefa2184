// Collects the package's answers for tests/schema/check.mjs, as tests/support/witness.h describes.
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

/** Logs what a command printed, if that is JSON and ANSWER_LOG names a folder. */
export function logPrinted(words, printed) {
  const folder = process.env.ANSWER_LOG;
  if (!folder || !printed.startsWith("{")) return;
  const entry = `${JSON.stringify({ words: words.map(String) })}\n${printed}`;
  writeFileSync(join(folder, `${randomUUID()}.jsonl`), entry);
}

function logAnswer(words, ask) {
  const log = (answer) => logPrinted(words, `${JSON.stringify(answer)}\n`);
  const answered = (answer) => {
    log(answer);
    return answer;
  };
  const refused = (error) => {
    const { name, message, ...fault } = error;
    if (name === "ArbitroError") log({ error: { message, ...fault } });
    throw error;
  };
  try {
    const answer = ask();
    return answer instanceof Promise ? answer.then(answered, refused) : answered(answer);
  } catch (error) {
    return refused(error);
  }
}

/** The same instance of the package, with each of its answers logged. */
export function witnessed(arbitro) {
  const functionsOf = (game) =>
    Object.entries(arbitro[game]).map(([name, ask]) => {
      const words = [game, ...name.split(/(?=[A-Z])/).map((word) => word.toLowerCase())];
      return [name, (...given) => logAnswer(words, () => ask(...given))];
    });
  const games = ["magic", "pokemon", "briscola"];
  return {
    ...arbitro,
    ...Object.fromEntries(games.map((game) => [game, Object.fromEntries(functionsOf(game))])),
    run: (words, context) => logAnswer(words, () => arbitro.run(words, context)),
    exec(words, context) {
      const printed = arbitro.exec(words, context);
      logPrinted(words, printed.stdout);
      return printed;
    },
  };
}
