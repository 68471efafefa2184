import type { Contents } from "../host.js";
import { fileQuestion, question } from "../question.js";
import type { Count, Optional, Options, SearchOptions } from "../question.js";
import type * as Answers from "./answers.js";

/** A national number, or a name in any of the ten languages. */
export type Name = string | number;

/** A list, text with commas between the names, or the path of one of `files`. */
export type Roster = string | readonly Name[];

export type Language =
  "en" | "de" | "es" | "fr" | "ja" | "ko" | "ru" | "th" | "zh-hans" | "zh-hant";

export type Kind = "pokemon" | "move" | "ability" | "item" | "type";

interface Dex {
  /** That generation's rules and dex, or "champions"; the latest by default. */
  gen: Count;
  /** Numbers 1-100, with their generation 1 types under today's chart. */
  classic: boolean;
}

interface Rules extends Dex {
  inverse: boolean;
}

interface Naming {
  /** The language of the Pokémon's names in the answer. */
  lang: Language;
}

interface Pool {
  /** Choose only among these. */
  pool: Roster;
  without: Roster;
  type: string;
  noLegendaries: boolean;
  fullyEvolved: boolean;
  forms: boolean;
  /** Only what is legal in this tier or regulation, such as "gen9ou". */
  format: string;
}

interface Held {
  /** The target's, or "none". */
  ability: string;
  item: string;
  tera: string;
}

interface Sides extends Held {
  attacker: Name;
  attackerAbility: string;
  attackerItem: string;
  attackerTera: string;
}

/** One word, or several: "reflect", ["atk+1", "spe+1"]. */
type Words = string | readonly string[];

interface Game {
  /** A generation, or "champions". */
  gen: Count;
  /** A tier or regulation, such as "gen9vgc2025regi". */
  format: string;
  /** Of both sides. */
  level: Count;
}

interface Field {
  weather: string;
  terrain: string;
  doubles: boolean;
  /** Screens, hazards and the like, such as "light-screen". */
  field: Words;
  /** Abilities such as Intimidate and Drought act first. */
  entry: boolean;
}

interface Standing extends Held {
  /** In points, or a share such as "50%". */
  hp: Count;
  status: string;
  /** Such as "def-2". */
  boosts: Words;
  /** Of some stats, such as "252 HP / 4 Def". */
  evs: Words;
  nature: string;
}

/** The same of the other Pokémon: `attackerHp`, `otherBoosts`. */
type Of<Side extends string> = {
  [Key in keyof Standing as `${Side}${Capitalize<Key>}`]: Standing[Key];
};

type Battle = Game & Field & Standing;

interface Solving {
  /** Calls it a draw, which counts half, after so many turns. */
  turns: Count;
  /** Who may choose when to Terastallize; neither by default. */
  terastallize: "both" | "first" | "other";
  /** Searches until the bounds are so many points apart: 1 by default, and 0 for the exact chance. */
  within: Count;
}

type Start = Pick<Standing, "hp" | "status" | "boosts">;

export type DamageOptions = Optional<
  Battle &
    Of<"attacker"> & {
      crit: boolean;
      hits: Count;
      power: Count;
      zMove: boolean;
      alliesFainted: Count;
      inverse: boolean;
    }
> &
  Options;
export type VersusOptions = Optional<
  Battle &
    Of<"other"> & {
      member: Count;
      otherMember: Count;
      /** Moves to try beside the set's own, such as "Rage Fist (150 BP)". */
      move: Words;
      otherMove: Words;
      crit: boolean;
      alliesFainted: Count;
      otherAlliesFainted: Count;
    }
> &
  Options;
export type BattleOptions = Optional<
  Omit<Game, "level"> &
    Naming &
    Solving &
    Start &
    Pick<Of<"other">, `other${Capitalize<keyof Start>}`> & {
      /** Fixes its moves, between commas; the last one repeats. */
      plays: string;
      otherPlays: string;
    }
> &
  SearchOptions;
export type SpreadOptions = Optional<
  Battle & {
    survive: Words;
    ko: Words;
    outspeed: Words;
    chooseNature: boolean;
    alliesFainted: Count;
  }
> &
  SearchOptions;
export type SpeedOptions = Optional<
  Battle & Naming & { against: Roster; otherBoosts: Words; otherStatus: string }
> &
  Options;
export type FormatsOptions = Optional<{ gen: Count }> & Options;

export type RulesOptions = Optional<Rules> & Options;
export type DuelOptions = Optional<Naming> & RulesOptions;
export type MatchupOptions = Optional<Sides> & DuelOptions;
export type PoolOptions = Optional<Pool> & DuelOptions;
export type CountersOptions = Optional<Held & { top: Count }> & PoolOptions;
export type RankOptions = Optional<{ against: Roster; top: Count }> & PoolOptions;
export type CountersByBattlesOptions = Optional<
  Pick<Dex, "gen"> & Naming & Pool & Solving & { top: Count }
> &
  SearchOptions;
export type RankByBattlesOptions = Optional<{ against: Roster }> & CountersByBattlesOptions;
export type TeamOptions = Optional<{
  against: Roster;
  team: Count;
  againstTeam: Count;
  list: boolean;
  /** Lists the usual sets that do best against it; `top` says how many. */
  threats: boolean;
  top: Count;
  /** It bears only on the tool's CSV. */
  damage: boolean;
}> &
  Optional<Field> &
  PoolOptions;
export type BuildOptions = Optional<{
  size: Count;
  with: Roster;
  megas: Count;
  next: Count;
  against: Roster;
}> &
  PoolOptions &
  SearchOptions;
export type NamesOptions = Optional<Dex & Naming & { kind: Kind; top: Count }> & Options;

const isList = (team: unknown): team is readonly Name[] => Array.isArray(team);

export const pokemon = {
  /** Which of two Pokémon wins on types. */
  duel: (first: Name, second: Name, options: DuelOptions = {}) =>
    question<Answers.Duel>("pokemon duel", [first, second], options),

  /** A move's damage: of a calculator's line, or of an attacker, a move and a defender. */
  damage: (hit: string | readonly [Name, string, Name], options: DamageOptions = {}) =>
    question<Answers.Damage>("pokemon damage", [hit].flat(), options),

  /** Every move of two sets, both ways. Each is an export, a phrase, a name or a team. */
  versus: (first: Name, second: Name, options: VersusOptions = {}) =>
    question<Answers.Versus>("pokemon versus", [first, second], options),

  /** The chance to win one against one, with proved bounds. Each is a set, or a team to pick from. */
  battle: (first: Name, second: Name, options: BattleOptions = {}) =>
    question<Answers.Battle>("pokemon battle", [first, second], options),

  /** The fewest EVs that meet the goals `survive`, `ko` and `outspeed`. */
  spread: (set: Name, options: SpreadOptions = {}) =>
    question<Answers.Spread>("pokemon spread", [set], options),

  /** A set's place among a format's usual speeds. */
  speed: (set: Name, options: SpeedOptions = {}) =>
    question<Answers.Speed>("pokemon speed", [set], options),

  /** The tiers and regulations that `format` takes. */
  formats: (options: FormatsOptions = {}) =>
    question<Answers.Formats>("pokemon formats", [], options),

  /** Who beats the most. */
  rank: (options: RankOptions = {}) => question<Answers.Ranking>("pokemon rank", [], options),

  /** Real sets, by their mean chance in solved battles. The budget is for each battle. */
  rankByBattles: (options: RankByBattlesOptions = {}) =>
    question<Answers.BattleRanking>("pokemon rank --battles", [], options),

  /** The multiplier of a move or a type. A target is a Pokémon or `type[/type]`. */
  hit: (attack: string, target: Name, options: MatchupOptions = {}) =>
    question<Answers.Hit>("pokemon hit", [attack, target], options),

  /** Every type's multiplier against a target. */
  weaknesses: (target: Name, options: MatchupOptions = {}) =>
    question<Answers.Weaknesses>("pokemon weaknesses", [target], options),

  /** A generation's type chart. */
  chart: (options: RulesOptions = {}) => question<Answers.Chart>("pokemon chart", [], options),

  /** What beats a target, with abilities and items counted, the widest margin first. */
  counters: (target: Name, options: CountersOptions = {}) =>
    question<Answers.Counters>("pokemon counters", [target], options),

  /** The sets that are favoured against a set in solved battles. The budget is for each battle. */
  countersByBattles: (target: Name, options: CountersByBattlesOptions = {}) =>
    question<Answers.BattleRanking>("pokemon counters --battles", [target], options),

  /** Weak points and coverage. `team` is a Showdown export or JSON team, or names in a list or as text. */
  team: (team: Contents | readonly Name[], options: TeamOptions = {}) =>
    fileQuestion<Answers.Teams>(
      "pokemon team",
      "team",
      isList(team) ? team.join("\n") : team,
      options,
    ),

  /** The best team by types. */
  build: (options: BuildOptions = {}) => question<Answers.Build>("pokemon build", [], options),

  /** The names that fit some text, or all of a kind. */
  names: (text?: string, options: NamesOptions = {}) =>
    question<Answers.Names>("pokemon names", [text], options),
};
