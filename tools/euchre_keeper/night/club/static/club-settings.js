// The club's name, its seasons and how it ranks.

import { ask } from "/static/dialog.js";
import { button, field, make, select } from "/static/elements.js";
import { post } from "./requests.js";

function seasonRow({ name = "", first = "", last = "" } = {}) {
  const row = make("div", { class: "fields" },
    field("Season’s name", make("input", { value: name, required: true })),
    field("First day", make("input", { type: "date", value: first, required: true })),
    field("Last day, if known", make("input", { type: "date", value: last })),
    button("Remove", () => row.remove()));
  return row;
}

function seasonIn(row) {
  const [name, first, last] = [...row.querySelectorAll("input")].map(({ value }) => value.trim());
  return { name, first, last };
}

export function settingUp({ club, orders, ties }, whenSaved) {
  const seasons = make("div", { class: "seasons" }, club.seasons.map(seasonRow));
  const steps = ties.map((_, at) => select(`tie-${at}`, [["", at ? "nothing more" : "the usual order"], ...ties], club.ties[at] ?? ""));
  const tieFields = steps.map((step, at) => field(at ? "Then" : "Ties go to", step));
  const showSteps = () => tieFields.forEach((each, at) => (each.hidden = steps.slice(0, at).some(({ value }) => !value)));
  showSteps();

  ask("Club settings", [
    field("The club’s name", make("input", { name: "name", value: club.name })),
    make("h3", {}, "Seasons"), seasons,
    make("p", {}, button("Add a season", () => seasons.appendChild(seasonRow()).querySelector("input").focus())),
    make("h3", {}, "Ranking"),
    field("First comes", select("rank", [["", "most points for rounds of hands, most wins for games"], ...orders], club.rank ?? "")),
    make("div", { class: "fields", onchange: showSteps }, tieFields),
    make("div", { class: "fields" },
      field("Fewest games to be ranked", make("input", { name: "min_games", type: "number", min: 0, value: club.min_games })),
      field("Best nights that count", make("input", { name: "best", type: "number", min: 1, value: club.best, placeholder: "3 in 4" }))),
  ], "Save", async ({ name, rank, min_games, best }) => {
    await post("/club/settings", {
      name: name.value.trim(),
      seasons: [...seasons.children].map(seasonIn),
      rank: rank.value || null,
      ties: steps.filter(({ value }, at) => value && !tieFields[at].hidden).map(({ value }) => value),
      min_games: Number(min_games.value),
      best: best.value ? Number(best.value) : null,
    });
    await whenSaved();
  });
}
