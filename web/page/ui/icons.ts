import { svg } from "./dom.js";

/** Strokes on a 24-unit square. */
const outlines = {
  magic: "M4 4l11 11M4 4v4l8 9M4 4h4l9 8M11 19l8-8M16 16l4 4",
  pokemon: "M13 2 5 13h6l-1 9 9-12h-6z",
  briscola:
    "M10 3h9a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM9 6 3 8l4 13 5-2M14.5 8l2 3-2 3-2-3z",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 3v18M12 8l5-3M12 13l8-5M12 18l9-5",
  language: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 13l4 4L19 7",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z",
  skull: "M12 3a8 8 0 0 0-5 14v4h10v-4a8 8 0 0 0-5-14zM9 11v1M15 11v1M10.5 21v-3M13.5 21v-3",
  undo: "M8 4 4 8l4 4M4 8h10a6 6 0 0 1 0 12H8",
  redo: "M16 4l4 4-4 4M20 8H10a6 6 0 0 0 0 12h6",
  hint: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 11l.5 1.5h6l.5-1.5A6 6 0 0 0 12 3z",
  talk: "M4 5h16v11h-9l-4 4v-4H4z",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4 2 20h20zM12 10v4M12 17v.1",
};

export type IconName = keyof typeof outlines;

export function icon(name: IconName): SVGElement {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: outlines[name] }));
}
