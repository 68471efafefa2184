// Loading a Scryfall or MTGJSON file. The page keeps the library's index of it, not the file.
import { magic } from "../../package/src/magic/questions.js";
import { solver } from "../engine/engine.js";
import { replaceKept, restoreKept } from "../engine/kept.js";
import type { Files } from "../engine/messages.js";
import { Activity } from "../ui/activity.js";
import { fill, h } from "../ui/dom.js";
import { fileButton } from "../ui/files.js";
import { button, panel, row } from "../ui/parts.js";
import { counted } from "../ui/words.js";

export function cardFilePanel(leaving: AbortSignal, changed: () => void): HTMLElement {
  const activity = new Activity(leaving);
  const known = h("p", { role: "status", class: "known-cards" });
  const forget = button("Forget them", undefined, () => void replaceKept(undefined).then(finish));

  async function show(lasting: boolean): Promise<void> {
    const kept = await restoreKept();
    const warning =
      !lasting && " This browser would not store the change, so it lasts for this visit.";
    fill(known, kept ? `${kept.source}.` : "Only the built-in creatures are known.", warning);
    forget.hidden = !kept;
  }

  async function finish(lasting: boolean): Promise<void> {
    await show(lasting);
    changed();
  }

  const load = (file: File) =>
    activity.run("Reading the cards", async (asking) => {
      let files: Files = {};
      const { creatures } = await solver.ask(magic.cardsImport(file.name), {
        ...asking,
        cardFiles: { [file.name]: file },
        saved: (saved) => (files = saved),
      });
      const source = `${counted(creatures, "creature")} from ${file.name}`;
      await finish(await replaceKept({ files, source }));
    });

  void show(true);
  return panel(
    "Your card file",
    known,
    h(
      "p",
      { class: "support" },
      "To use any card by name, download Scryfall's Oracle Cards or MTGJSON's AtomicCards, ",
      "gzipped or not, and load it here. It stays on this device.",
    ),
    row(
      fileButton("Load a card file", (file) => void load(file)),
      forget,
    ),
    activity.element,
  );
}
