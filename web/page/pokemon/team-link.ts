// The link from a built team to its report. What was typed in the Team view stays there, and the
// build's team and opponents are then choices beside it.
import { addressOf } from "../shell/address.js";
import { lastQuestion } from "../shell/bookmarks.js";
import type { Query } from "../shell/view.js";
import { teamExample } from "./team-example.js";
import { fromBuild } from "./team-menu.js";

const path = "pokemon/team";

/** In a link, for the opponents of a build that was given none. */
export const wholeDex = "dex";

function ourSide(typed: string, members: string, gen: string): Query {
  if (!typed) return { team: members, gen };
  // A generation goes in a header, as the typed teams may be of a later one.
  const inHeader = /^\d$/.test(gen);
  const built = `=== ${inHeader ? `[gen${gen}] ` : ""}Built ===\n${members}`;
  return { team: typed, built, which: fromBuild, gen: inHeader ? "" : gen };
}

function theirSide(typed: string, opponents: string): Query {
  if (!typed || typed === opponents) return { against: opponents };
  return { against: typed, "built-against": opponents || wholeDex, "against-team": fromBuild };
}

/** As they stand in the build's link. */
type BuildRules = Record<"gen" | "inverse" | "format", string>;

export function reportAddress(members: string[], opponents: string, rules: BuildRules) {
  const { gen, inverse, format } = rules;
  const last = lastQuestion(path) ?? new URLSearchParams();
  const typed = (key: keyof typeof teamExample) =>
    last.get(key) === teamExample[key] ? "" : (last.get(key) ?? "");
  return addressOf(path, {
    ...ourSide(typed("team"), members.join("\n"), gen),
    ...theirSide(typed("against"), opponents),
    inverse,
    format,
    legendaries: last.get("legendaries") ?? "",
  });
}
