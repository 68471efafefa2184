// The link from a built team to its report. What the Team view holds is added to, never replaced.
import { addressOf } from "../shell/address.js";
import { lastQuestion } from "../shell/bookmarks.js";
import { teamExample } from "./team-example.js";
import { lastTeam } from "./team-menu.js";

const path = "pokemon/team";

const isJson = (paste: string) => /^(\[\s*)*\{\s*"|^\[\s*[[\n]/.test(paste);

/** The paste with one more team at its end. `members` has a name on each line. */
function withTeam(paste: string, name: string, format: string, members: string): string {
  if (isJson(paste))
    return `[${paste},\n${JSON.stringify({ name, format, team: members.split("\n") })}]`;
  const added = `=== ${format && `[${format}] `}${name} ===\n${members}`;
  return paste.endsWith(added) ? paste : `${paste}\n\n${added}`;
}

/** `gen` and `inverse` are as the rules give them for a link. */
export function reportAddress(members: string[], opponents: string, gen: string, inverse: string) {
  const last = lastQuestion(path) ?? new URLSearchParams();
  const typed = (key: keyof typeof teamExample) =>
    last.get(key) === teamExample[key] ? "" : (last.get(key) ?? "");
  const query = { team: members.join("\n"), which: "", gen };
  if (typed("team")) {
    // A generation goes in the header, as the earlier teams may be of a later one.
    const format = /^\d$/.test(gen) ? `gen${gen}` : "";
    query.team = withTeam(typed("team"), "Built", format, query.team);
    query.which = lastTeam;
    if (format) query.gen = "";
  }
  const theirs = { against: typed("against"), "against-team": last.get("against-team") ?? "" };
  if (opponents && theirs.against && theirs.against !== opponents) {
    const names = opponents.replaceAll(/\s*,\s*/g, "\n");
    theirs.against = withTeam(theirs.against, "The build's opponents", "", names);
    theirs["against-team"] = lastTeam;
  } else theirs.against ||= opponents;
  return addressOf(path, {
    ...query,
    ...theirs,
    inverse,
    legendaries: last.get("legendaries") ?? "",
  });
}
