// A user's program, which names the package's types and makes values of some.
import { ArbitroError, load, type Briscola, type Magic, type Pokemon } from "arbitro";
import type { Arbitro, Contents, Context, Printed, Progress, RefusalKind, Words } from "arbitro";

const arbitro: Arbitro = await load();

const board: Magic.Board<Magic.WrittenCreature> = arbitro.magic.board({ attacker: "2/2" }).board;
const side: Magic.Side<Magic.WrittenCreature> = board.attacker;
const attack: Magic.Block<Magic.Choice & Magic.Swing> = arbitro.magic.attack({ attacker: "2/2" });
const block: Magic.Block = arbitro.magic.block({ attacker: "2/2", blocker: ["1/1"], next: 2 });
const nothing: Magic.Score = { lethal: false, material: 0, life: 0 };
const labels: Magic.Side<string> = { life: 20, poison: 0, lands: [], creatures: ["a label"] };
console.log(side.creatures[0]?.notation, attack.next?.[0]?.swing_back?.lethal, labels);
console.log(block.nodes ?? 0, block.score.material > nothing.material);

interface Favourite extends Pokemon.Species {
  since: Date;
}
const [first, second] = arbitro.pokemon.duel(3, "Charizard", { gen: 1 }).pokemon;
const favourite: Favourite = { ...first, since: new Date() };
const taken: Record<string, number> = arbitro.pokemon.weaknesses(second.name).multipliers;
console.log(favourite, taken);

const hand: Briscola.Card[] = ["Ah", "2s", "Kd"];
const cheers: Record<Briscola.Verdict, string> = { "You Win!": ":)", "You Lose!": ":(", "Draw!": "" };
const { verdict }: Briscola.Score = arbitro.briscola.score(hand, hand);
console.log(verdict && cheers[verdict]);

const input: Contents = "3 6\n";
const context: Context = { files: { "-": input }, progress: ({ done }: Progress) => done < 9 };
const words: Words = ["pokemon", "duel", "-"];
const printed: Printed = arbitro.exec(words, context);
const kind: RefusalKind = "usage";
if (printed.status === 2) throw new ArbitroError(kind, printed.stderr);
