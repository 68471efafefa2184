// What the tests of Magic's views share.
import { assertText, buttonNamed, choose, openTab, settled } from "./browser.mjs";
import { nativeAnswer, scratchFile } from "./support.mjs";

export const tile = (page, key) => page.locator(`[data-key="${key}"]`);
export const result = (page) => page.getByRole("region", { name: "Result" });
export const boardField = (page) => page.getByLabel("One permanent a line");
export const linkTo = (board) => `#magic/combat?${new URLSearchParams({ board })}`;

/** What the tool says of the board that the page shows. */
export async function toolOn(page, command, ...options) {
  await settled(page);
  return nativeAnswer(
    "magic",
    command,
    scratchFile("board", await boardField(page).inputValue()),
    ...options,
  );
}

export async function block(page, blocker, attacker) {
  await settled(page);
  await tile(page, `blocker ${blocker}`).click();
  await assertText(page.locator(".tip"), /Now tap the attacker/);
  await tile(page, `attacker ${attacker}`).click();
  await settled(page);
}

export const unfoldText = (page) => page.getByText("Paste or copy the board as text").click();

export async function loadCards(page, cards) {
  await openTab(page, "Cards");
  await choose(buttonNamed(page, "Load a card file"), scratchFile("c.json", JSON.stringify(cards)));
  await assertText(page.locator(".known-cards"), /from c.json/);
}
