// The prizes at the end of a night.

import { make } from "./elements.js";
import { counted } from "./words.js";

const MOST_NAMED = 6; // Ten people may share the prize for one loner each.
const UNITS = { "Most loners": "loner", "Most wins": "win" };

export function prizeCards(night, name = (text) => text) {
  return night.prizes.map(({ title, names, figure }) => make("section", { class: "prize" },
    make("h3", {}, title, figure !== null && ` · ${counted(figure, UNITS[title] ?? "point")}`),
    names.length > MOST_NAMED
      ? make("p", { class: "many" }, names.join(", "))
      : names.map((each) => make("p", {}, name(each)))));
}
