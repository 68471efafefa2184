// As much Markdown as the licence and the notice use: headings, paragraphs, tables and code.

/**
 * A link keeps only its words, since the page stands alone.
 * @param {string} text
 */
function inline(text) {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replace(/\[(.*?)\]\(.*?\)/gs, "$1")
    .replace(/`(.*?)`/gs, "<code>$1</code>");
}

/**
 * @param {string} line
 * @param {"th" | "td"} tag
 */
function tableRow(line, tag) {
  const cells = line.split("|").slice(1, -1);
  return `<tr>${cells.map((cell) => `<${tag}>${inline(cell.trim())}</${tag}>`).join("")}</tr>`;
}

/** @param {string} text */
function block(text) {
  if (text.startsWith("#")) return `<h2>${inline(text.replace(/^#+ /, ""))}</h2>`;
  if (!text.startsWith("|")) return `<p>${inline(text)}</p>`;
  const [head, , ...rows] = text.split("\n");
  return `<table>${tableRow(head, "th")}${rows.map((row) => tableRow(row, "td")).join("")}</table>`;
}

/** @param {string} markdown */
export function htmlOf(markdown) {
  return markdown.replaceAll("\r", "").trim().split(/\n\n+/).map(block).join("\n");
}
