// The knock-out's bracket: a column for each stage.

import { make } from "./elements.js";

export function bracketColumns({ stages }, name = (text) => text) {
  const line = (side) => side
    ? make("p", { class: side.won && "won" }, make("small", {}, side.seed), make("span", {}, name(side.name)), make("b", {}, side.points))
    : make("p", {}, make("small"), make("span", {}, "…"));
  return stages.map(({ title, matches }) => make("section", { class: "stage" },
    make("h3", {}, title),
    make("div", {}, matches.map(({ table, sides }) => make("div", { class: "match" }, make("h4", {}, `Table ${table}`), sides.map(line))))));
}
