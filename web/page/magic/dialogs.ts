// The forms for one creature and for one player. The library reads what is typed before it is kept.
import type { Keyword, Player, ReadBoard } from "../../package/src/magic/answers.js";
import { magic } from "../../package/src/magic/questions.js";
import { tabStore } from "../shell/settings.js";
import { Activity } from "../ui/activity.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { numberField, textField } from "../ui/field.js";
import { onPause } from "../ui/live.js";
import { button, row } from "../ui/parts.js";
import { anywhere } from "../ui/refusals.js";
import { warningList } from "../ui/warnings.js";
import { emptyBoard, withCopies, type Creature, type Role, type Run, type Side } from "./edits.js";
import { KeywordChips } from "./keyword-chips.js";
import type { KnownCards } from "./known-cards.js";
import { askWithCards, creatureField } from "./names.js";
import { shownTile } from "./tile.js";

const submit = (label: string) => h("button", { class: "primary", type: "submit" }, label);

export function creatureDialog(
  role: Role,
  run: Run | undefined,
  { leaving, cards }: { leaving: AbortSignal; cards: KnownCards },
  keep: (creatures: Creature[]) => void,
): void {
  // A new creature that was typed and never added is offered again.
  const draft = `magic.new-${role}`;
  const text = run ? withCopies(run.copies, run.creature.notation) : (tabStore.get(draft) ?? "");
  const field = creatureField(
    "Card name, or size and keywords",
    text,
    "Serra Angel, or 3x 1/1 flying",
    anywhere,
  );
  const activity = new Activity(leaving, [field]);
  const chips = new KeywordChips(field);
  const preview = h("div", { class: "preview" });
  const warnings = h("div", { role: "status" });
  let keywords: Keyword[] | undefined;

  /** Gives nothing for text that is refused, or has changed again. */
  async function read(evenEmpty: boolean): Promise<Creature[] | undefined> {
    let answer: ReadBoard | undefined;
    const end = await activity.run(undefined, async (asking) => {
      keywords ??= (await askWithCards(magic.keywords(), asking)).keywords;
      if (field.value === "" && !evenEmpty) return;
      const side = role === "attacker" ? { attacker: field.value } : { blocker: field.value };
      answer = await cards.ask((options) => magic.board({ ...side, ...options }), asking);
    });
    if (end === "abandoned") return undefined;
    const creatures = answer?.board[role].creatures ?? [];
    const [first] = creatures;
    fill(warnings, warningList(answer?.warnings.map((each) => ({ ...each, place: {} }))));
    chips.show(keywords ?? [], first);
    fill(preview, first && shownTile(first, undefined, creatures.length));
    return end === "done" ? creatures : undefined;
  }

  function finish(creatures: Creature[] | undefined): void {
    if (!creatures || !dialog.open) return;
    if (!run) tabStore.set(draft, "");
    keep(creatures);
    dialog.close();
  }

  const noun = role === "attacker" ? "attacker" : "blocker";
  const parts = h(
    "div",
    { class: "stack" },
    field.element,
    activity.element,
    warnings,
    chips.element,
    h(
      "div",
      { class: "closing" },
      preview,
      run && button("Remove", undefined, () => finish([])),
      submit(run ? "Save" : "Add"),
    ),
  );
  const cancelPause = onPause(parts, activity, async () => void (await read(false)));
  const title = run ? `Edit ${noun} ${run.creature.number}` : `New ${noun}`;
  const dialog = openDialog(title, parts, () => {
    cancelPause();
    void read(true).then(finish);
  });
  if (!run) {
    field.control.select();
    parts.addEventListener("input", () => tabStore.set(draft, field.control.value));
  }
  void read(false);
}

export function playerDialog(
  role: Role,
  side: Side,
  leaving: AbortSignal,
  keep: (player: Player) => void,
) {
  const placeOf = (name: string) => ({
    option: role === "defender" ? `--${name}` : `--attacker-${name}`,
  });
  const life = numberField("Life", String(side.life), "20", placeOf("life"));
  const poison = numberField("Poison counters", String(side.poison), "0", placeOf("poison"));
  const lands = textField(
    "Kinds of land, for landwalk",
    side.lands.join(", "),
    "Swamp, Island",
    placeOf("lands"),
  );
  const activity = new Activity(leaving, [life, poison, lands]);
  const body = [row(life.element, poison.element), lands.element, activity.element, submit("Save")];
  const dialog = openDialog(`The ${role}`, body, () => {
    void activity.run(undefined, async (asking) => {
      const given =
        role === "defender"
          ? { life: life.given, poison: poison.given, lands: lands.given }
          : { attackerLife: life.given, attackerPoison: poison.given, attackerLands: lands.given };
      const { board } = await askWithCards(magic.board({ file: emptyBoard, ...given }), asking);
      const player = board[role];
      keep({ life: player.life, poison: player.poison, lands: player.lands });
      dialog.close();
    });
  });
  life.control.select();
}
