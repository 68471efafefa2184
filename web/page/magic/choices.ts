// Writing into a board the colour or creature type that a card asks for.
import type { Attachment, Doubt } from "../../package/src/magic/answers.js";
import { bareText, roles, type Board, type Permanent } from "./board.js";
import { withSide } from "./edits.js";
import { colourLetters } from "./tile.js";

/** Whether it is a card of the doubt's name that has yet to make that choice. */
function lacksChoice({ name, condition }: Permanent | Attachment, doubt: Doubt): boolean {
  const chosen = condition.flatMap((each) => /^chosen (.*)/.exec(each)?.[1] ?? []);
  const isOfItsKind = (word: string) => word in colourLetters === (doubt.name === "color");
  return name === doubt.card && !chosen.some(isOfItsKind);
}

function chooser(board: Board, doubt: Doubt): Permanent | Attachment | undefined {
  const controlled = roles.flatMap((role) =>
    [...board[role].creatures, ...board[role].permanents].flatMap((one) => [
      ...(role === doubt.side ? [one] : []),
      ...(one.attachments ?? []).filter(({ side }) => side === doubt.side),
    ]),
  );
  return controlled.find((one) => lacksChoice(one, doubt));
}

/** An attachment's attributes stand in brackets after its name. */
function withAttribute(attachment: Attachment, attribute: string): Attachment {
  const { name, notation } = attachment;
  const opened = notation.endsWith(name) ? `${notation} (` : `${notation.slice(0, -1)}, `;
  return { ...attachment, notation: `${opened}${attribute})` };
}

/** Each copy of a card has made its own choice, so only the first that lacks one gets it. */
export function withChoice(board: Board, doubt: Doubt, attribute: string): Board {
  const target = chooser(board, doubt);
  const changed = <One extends Permanent>(one: One): One => ({
    ...one,
    bare_notation: one === target ? `${bareText(one)}, ${attribute}` : bareText(one),
    attachments: (one.attachments ?? []).map((each) =>
      each === target ? withAttribute(each, attribute) : each,
    ),
  });
  return roles.reduce((sofar, role) => {
    const { creatures, permanents } = board[role];
    return withSide(sofar, role, {
      creatures: creatures.map(changed),
      permanents: permanents.map(changed),
    });
  }, board);
}
