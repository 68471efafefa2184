// Made-up cards for the page's tests, one for each kind of rules text that the page has a part in.

/** @param {string} line name | cost | type line | size | text */
function cardOf(line) {
  const [name, mana_cost, type_line, size, text] = line.split("|").map((part) => part.trim());
  const [power, toughness] = size ? size.split("/") : [];
  const colors = [...new Set(mana_cost.match(/[WUBRG]/g))];
  const oracle_text = text.replaceAll(" // ", "\n");
  return { name, mana_cost, type_line, power, toughness, colors, oracle_text };
}

export const cards = `
Reef Chief | {U}{U} | Creature — Merfolk | 2/2 | Other Merfolk you control get +1/+1 and have flying.
Reef Scout | {U} | Creature — Merfolk | 1/1 |
Heavy Oar | {1} | Artifact — Equipment | | Equipped creature gets +2/+0. // Equip {1}
Deep Calm | {1}{W} | Enchantment — Aura | | Enchant creature // Enchanted creature can't attack or block.
Tide Charm | {W} | Enchantment — Aura | | Enchant creature // As this Aura enters, choose a color. // Enchanted creature has protection from the chosen color. This effect doesn't remove this Aura.
War Drums | {2}{R} | Enchantment | | Creatures you control get +1/+0.
Clan Totem | {3} | Artifact | | As this artifact enters, choose a creature type. // Creatures you control of the chosen type get +1/+1.
Mire Horse | {3}{B} | Creature — Horse | */* | Mire Horse's power and toughness are each equal to the number of Swamps you control.
Bone Heap | {2}{B} | Creature — Horror | */* | Bone Heap's power and toughness are each equal to the number of creature cards in your graveyard.
Grave Bear | {1}{G} | Creature — Bear | 1/1 | This creature gets +3/+3 as long as there are seven or more cards in your graveyard.
Odd Heron | {2}{U} | Creature — Bird | 2/2 | Flying // {T}: Add {U}. // Whenever this creature attacks, <b>juggle</b> the moon. // Other Birds you control get +0/+1.
Gate Twins | {2}{W} | Creature — Soldier | 2/9 | This creature can block an additional creature each combat.
Horn Captain | {2}{W} | Creature — Knight | 3/3 | Whenever this creature attacks, create two 1/1 white Soldier creature tokens that are tapped and attacking.
Shin Kicker | {2}{R} | Creature — Goblin | 3/2 | Whenever this creature attacks, target creature can't block this turn.
Void Warden | {2}{W} | Creature — Spirit | 0/9 | Whenever this creature blocks a creature, exile that creature at end of combat.
Gust Wall | {1}{U} | Creature — Wall | 0/9 | Whenever this creature blocks a creature, return that creature to its owner's hand at end of combat.
Thorn Hedge | {2}{R} | Enchantment | | Whenever a creature attacks you, this enchantment deals 2 damage to that creature's controller.
Alarm Bell | {3}{W} | Enchantment | | Whenever a creature attacks you, create a 3/3 white Soldier creature token.
Toll Keeper | {2}{W} | Enchantment | | Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.
Cost Watcher | {1}{G} | Creature — Elf | 1/1 | Other creatures you control with mana value 3 or greater get +2/+2.
`
  .trim()
  .split("\n")
  .map(cardOf);
