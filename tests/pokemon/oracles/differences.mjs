// Where an oracle is known to differ from Arbitro, and why. Such hits are not compared.
import { Dex } from "@pkmn/sim";

const list = (names) => names.split(/,\s+/);
const moveOf = (hit) => Dex.forGen(hit.gen).moves.get(hit.move);
const uses = (names) => (hit) => list(names).includes(hit.move);
const holds = (side, names) => list(names).some((name) => [side.ability, side.item].includes(name));
const has = (names) => (hit) => holds(hit.attacker, names) || holds(hit.defender, names);
const sides = (hit) => [hit.attacker, hit.defender];
const hitsAgain = (hit) => moveOf(hit).multihit || has("Parental Bond")(hit);

/** Arbitro gives a species that has one gender that one. */
const oneGender = (hit) =>
  has("Rivalry")(hit) && sides(hit).some(({ species }) => Dex.species.get(species).gender);

export const CALCULATOR = [
  [
    "it gives 0 for damage that goes by HP or chance",
    (hit) =>
      moveOf(hit).ohko || uses("Super Fang, Nature's Madness, Ruination, Endeavor, Psywave")(hit),
  ],
  [
    "it lets a move work that must fail",
    (hit, answer) =>
      answer.max === 0 &&
      (uses("Dream Eater, Burn Up, Double Shock, Fling, Natural Gift, Synchronoise")(hit) ||
        has("Damp")(hit) ||
        (hit.condition === "gravity" && moveOf(hit).flags.gravity)),
  ],
  [
    "it lets these act on entry",
    has(`Download, Intrepid Sword, Dauntless Shield, Teraform Zero, Embody Aspect (Teal), Embody Aspect (Cornerstone),
    Embody Aspect (Hearthflame), Embody Aspect (Wellspring)`),
  ],
  ["it does not have these", has("Berserk Gene, Mimicry")],
  ["it gives these to any species", has("Tera Shell")],
  [
    "it follows little of what happens between hits",
    (hit) =>
      hitsAgain(hit) &&
      (hit.gen <= 2 ||
        (hit.gen <= 6 && (hit.crit || hit.weather)) ||
        sides(hit).some((side) => side.item?.endsWith("Berry") || side.item?.endsWith("Gem"))),
  ],
  [
    "it has Triple Kick's powers wrong before generation 7",
    (hit) => hit.gen < 7 && uses("Triple Kick")(hit),
  ],
  [
    "it lets Parental Bond repeat a move that it cannot",
    (hit) =>
      has("Parental Bond")(hit) &&
      ["charge", "futuremove", "noparentalbond"].some((flag) => moveOf(hit).flags[flag]),
  ],
  [
    "it takes generation 1's likely critical hits for certain",
    (hit) => hit.gen === 1 && moveOf(hit).critRatio > 1,
  ],
  [
    "it leaves a move's priority out of the order of turns",
    (hit) => has("Analytic")(hit) && moveOf(hit).priority,
  ],
  [
    "it lets Gale Wings through Psychic Terrain",
    (hit) => has("Gale Wings")(hit) && hit.terrain === "psychic",
  ],
  [
    "it leaves these out of the order of turns",
    (hit) =>
      has("Stall, Lagging Tail, Full Incense")(hit) &&
      (has("Analytic")(hit) || uses("Payback, Bolt Beak, Fishious Rend")(hit)),
  ],
  [
    "it limits the weight for Sky Drop a generation early",
    (hit) => hit.gen === 5 && uses("Sky Drop")(hit),
  ],
  [
    "it has older rules for these",
    (hit) => hit.gen <= 4 && uses("Gyro Ball, Weather Ball, Struggle, Smelling Salts")(hit),
  ],
  ["genders", oneGender],
];

export const SIMULATOR = [
  [
    "Arbitro takes each use to work, and to take one turn",
    (hit) => {
      const { flags } = moveOf(hit);
      return (
        flags.charge ||
        flags.recharge ||
        flags.futuremove ||
        flags.cantusetwice ||
        has("Truant")(hit) ||
        uses(`Sucker Punch, Thunderclap, Upper Hand, Fake Out, First Impression, Last Resort, Belch, Snore, Shell Trap,
        Hyperspace Fury, Aura Wheel, Feint, Dynamic Punch`)(hit)
      );
    },
  ],
  [
    "it stops a move that Gravity bars from being chosen",
    (hit) => hit.condition === "gravity" && moveOf(hit).flags.gravity,
  ],
  ["Arbitro does not let an ability that is swapped act on entry", has("Wandering Spirit")],
  [
    "Arbitro lets an Enigma Berry act before it is taken",
    (hit) => has("Enigma Berry")(hit) && uses("Incinerate, Bug Bite, Pluck")(hit),
  ],
  [
    "its fixed dice give Psywave's highest roll, and its happiness is the greatest",
    uses("Psywave, Frustration"),
  ],
  [
    "Arbitro takes a status or a stage as given, though an item or ability would have removed it",
    (hit) =>
      sides(hit).some(
        (side) =>
          holds(side, "White Herb") ||
          (side.status &&
            holds(
              side,
              `Lum Berry, Rawst Berry, Pecha Berry, Cheri Berry, Immunity,
      Pastel Veil, Limber, Water Veil, Water Bubble, Thermal Exchange`,
            )),
      ),
  ],
  [
    "these need an entry to act",
    has(
      "Booster Energy, Protosynthesis, Quark Drive, Mimicry, Neutralizing Gas, Unnerve, Gluttony",
    ),
  ],
  ["genders", oneGender],
];
