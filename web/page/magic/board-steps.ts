// What Undo and Redo go through. The steps outlast a visit, so that Undo also leads back from a link
// to the user's own board, and the nearest ones outlast a reload.
import { tabStore } from "../shell/settings.js";

export interface Step {
  text: string;
  /** The notes of the cards that the text is read with, as a link carries them. */
  cards: string[];
}

const storedName = "magic.steps";
const storedEachWay = 10;
/** In characters. The rest of the tab's storage is for the questions themselves. */
const mostStored = 500_000;

function restored(): { steps: Step[]; present: number } {
  const stored = tabStore.get(storedName);
  return stored ? (JSON.parse(stored) as ReturnType<typeof restored>) : { steps: [], present: -1 };
}

const line = restored();

function store(): void {
  const first = Math.max(0, line.present - storedEachWay);
  const steps = line.steps.slice(first, line.present + storedEachWay + 1);
  const stored = JSON.stringify({ steps, present: line.present - first });
  tabStore.set(storedName, stored.length <= mostStored ? stored : "");
}

/** The step that is so many on from the present one. */
export const stepAt = (offset: -1 | 0 | 1): Step | undefined => line.steps[line.present + offset];

export const isPresent = (text: string) => text.trim() === stepAt(0)?.text.trim();

/** Another text makes a new step, and what had been undone is then gone. */
export function recordStep(step: Step): void {
  if (isPresent(step.text)) line.steps[line.present] = step;
  else line.steps.splice(++line.present, Infinity, step);
  store();
}

export function takeStep(by: -1 | 1): Step | undefined {
  const step = stepAt(by);
  if (step) line.present += by;
  store();
  return step;
}
