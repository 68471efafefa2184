import type { Warning } from "../../package/src/general/answers.js";
import { t, tPlural } from "../language/messages.js";
import { h, spoken, type Child } from "./dom.js";
import { icon } from "./icons.js";
import { reworded } from "./wordings.js";
import { capitalised } from "./words.js";

const mostShown = 5;

/** An answer's `warnings`, in the page's words. It is nothing when there are none. */
export function warningList(warnings: readonly Warning[] = []): Child {
  const lines = [...new Set(warnings.map((warning) => capitalised(reworded(warning))))];
  const item = (line: string) =>
    h("li", {}, icon("warning"), h("span", {}, spoken(t("Warning:"), " "), line));
  const list = (part: string[]) => h("ul", { class: "warnings" }, part.map(item));
  const rest = lines.slice(mostShown);
  if (lines.length === 0) return false;
  return h(
    "div",
    {},
    list(lines.slice(0, mostShown)),
    rest.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, tPlural("{count} more warning", "{count} more warnings", rest.length)),
        list(rest),
      ),
  );
}
