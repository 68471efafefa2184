// Seeded questions that have many equally good answers, each as a command's words.

/** Gives a function for a whole number below its argument. */
function randomFrom(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

const below = randomFrom(1);
const between = (least, most) => least + below(most - least + 1);
const oneOf = (items) => items[below(items.length)];
const several = (count, make) => Array.from({ length: count }, make);

const keywords = ["trample", "deathtouch", "first strike", "menace", "flying", "lifelink"];

/** Small sizes and few worths, so that unlike creatures often trade alike. */
function creature() {
  const attributes = [`worth ${between(2, 3)}`, ...several(below(4) >> 1, () => oneOf(keywords))];
  return `${between(1, 4)}/${between(1, 4)} ${attributes.join(", ")}`;
}

function magic(command, most, ...options) {
  const side = (option) => several(between(most >> 1, most), () => [option, creature()]).flat();
  const lives = ["--life", between(4, 20), "--attacker-life", between(3, 12)];
  return ["magic", command, ...side("-a"), ...side("-b"), ...lives, ...options];
}

function build() {
  const numbers = (count) => [...new Set(several(count, () => between(1, 1025)))].join();
  const sides = ["--pool", numbers(between(20, 120)), "--against", numbers(between(4, 60))];
  return ["pokemon", "build", "--size", between(2, 6), ...sides, ...oneOf([[], ["--next", 3]])];
}

function solve() {
  const deck = [..."A234567JQK"].flatMap((rank) => [..."hdcs"].map((suit) => rank + suit));
  const draw = (count) => several(count, () => deck.splice(below(deck.length), 1)).join(" ");
  const deal = ["--hands", `${draw(3)} / ${draw(3)}`, "--stock", draw(2 * between(1, 7))];
  return ["briscola", "solve", ...deal];
}

export const questions = {
  block: several(400, () => magic("block", 10)),
  "block --next": several(150, () => magic("block", 7, "--next", 4)),
  attack: several(200, () => magic("attack", 7)),
  "attack --next": several(100, () => magic("attack", 5, "--next", 4)),
  "attack --safe": several(150, () => magic("attack", 5, "--safe")),
  build: several(150, build),
  "build of a whole dex": [1, 2, 5].map((gen) => ["pokemon", "build", "--gen", gen]),
  solve: several(200, solve),
};
