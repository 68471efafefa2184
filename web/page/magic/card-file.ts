// Downloading the cards, or loading a Scryfall or MTGJSON file. The page keeps the library's index of
// it, not the file. An import belongs to the page and not to a visit, so it goes on in another view.
import { magic } from "../../package/src/magic/questions.js";
import { importer, type Asking } from "../engine/engine.js";
import { replaceKept, restoreKept, type Kept } from "../engine/kept.js";
import type { Files } from "../engine/messages.js";
import { showInBackground } from "../shell/background.js";
import { Activity } from "../ui/activity.js";
import { fill, h, type Child } from "../ui/dom.js";
import { fileButton } from "../ui/files.js";
import { button, panel, row } from "../ui/parts.js";
import { counted } from "../ui/words.js";

const changes = new EventTarget();
const importing = new Activity(new AbortController().signal);
const known = h("p", { role: "status", class: "known-cards" });
const upToDate = h("span", {}, " They are less than a day old, so nothing was downloaded.");
let lasting = true;

export function onCardsChange(leaving: AbortSignal, changed: () => void): void {
  changes.addEventListener("change", changed, { signal: leaving });
}

function describe(kept: Kept | undefined): void {
  const warning =
    !lasting && " This browser would not store the change, so it lasts for this visit.";
  fill(known, kept ? `${kept.source}.` : "Only the built-in creatures are known.", warning);
}

async function replace(kept: Kept | undefined): Promise<void> {
  lasting = await replaceKept(kept);
  describe(kept);
  changes.dispatchEvent(new Event("change"));
}

async function read(file: File, asking: Asking): Promise<void> {
  let files: Files = {};
  const { creatures } = await importer.ask(magic.cardsImport(file.name), {
    ...asking,
    cardFiles: { [file.name]: file },
    saved: (saved) => (files = saved),
  });
  await replace({ files, source: `${counted(creatures, "creature")} from ${file.name}` });
}

async function download(printings: boolean, asking: Asking): Promise<void> {
  const source = printings ? "printings-source" : "card-source";
  const url = document.querySelector<HTMLMetaElement>(`meta[name="${source}"]`)?.content;
  let files: Files = {};
  await restoreKept(); // which says when the last download was
  const { creatures, downloaded } = await importer.ask(magic.cardsUpdate({ url, printings }), {
    ...asking,
    saved: (saved) => (files = saved),
  });
  if (!downloaded) return known.append(upToDate);
  const day = new Date().toLocaleDateString("en", { dateStyle: "long" });
  await replace({ files, source: `${counted(creatures, "creature")} from Scryfall, ${day}` });
}

/** Closing the page would end the import, so the browser asks first. */
async function start(doing: string, job: (asking: Asking) => Promise<void>): Promise<void> {
  const askFirst = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  await importing.run(doing, job);
  removeEventListener("beforeunload", askFirst);
}

/** What a panel says, and whether it downloads every printing of a card. */
export interface CardOffer {
  title: string;
  words: Child;
  downloadLabel: string;
  printings: boolean;
}

const everyCard: CardOffer = {
  title: "Your cards",
  words: [
    "To use any card by name, download them all from Scryfall: about 25 MB. Or load Scryfall's ",
    "Oracle Cards or MTGJSON's AtomicCards from a file, gzipped or not. They stay on this device.",
  ],
  downloadLabel: "Download the cards",
  printings: false,
};

export function cardFilePanel(leaving: AbortSignal, offer = everyCard): HTMLElement {
  const downloadButton = button(offer.downloadLabel, "save", () => {
    // A second press would throw away what has come, and ask Scryfall again.
    if (importing.isBusy) return;
    void start("Getting the cards", (asking) => download(offer.printings, asking));
  });
  const loadButton = fileButton("Load a card file", (file) => {
    void start("Reading the cards", (asking) => read(file, asking));
  });
  const forget = button("Forget them", undefined, () => void replace(undefined));
  const buttons = row(downloadButton, loadButton);
  const show = async () => {
    const kept = await restoreKept();
    describe(kept);
    if (!kept && forget === document.activeElement) loadButton.querySelector("button")?.focus();
    fill(buttons, downloadButton, loadButton, kept && forget);
  };
  onCardsChange(leaving, () => void show());
  leaving.addEventListener("abort", () => {
    if (importing.isBusy) showInBackground(h("div", { class: "stack" }, known, importing.element));
    else importing.stop();
  });
  void show();
  return panel(
    offer.title,
    known,
    h("p", { class: "support" }, offer.words),
    buttons,
    importing.element,
  );
}
