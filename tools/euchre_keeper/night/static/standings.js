// The standings as a table, with a column for each round that has a score.

import { make } from "./elements.js";
import { gameWords } from "./words.js";

const FIGURES = { points: "Total", wins: "Won", losses: "Lost", loners: "Loners" };

// The figure that ranks comes first. `isFull` adds those that do not.
export function standingsTable(night, { lines = night.standings, name = (text) => text, isFull = false, mostRounds = 12 }) {
  const played = night.rounds.slice(0, night.scored).filter(({ stage }) => !stage);
  const rounds = played.slice(Math.max(0, played.length - mostRounds));
  const hasGames = night.settings.seating !== "cards", isByWins = hasGames && night.ranked_by !== "points";
  const [total, ...extras] = [...(isByWins ? ["wins", "losses", "points"] : ["points", isFull && hasGames && "wins"]),
    (isFull || !hasGames) && night.has_loners && "loners"].filter(Boolean);
  const heading = (text, kind) => make("th", { scope: "col", class: kind }, text);
  return make("table", { class: "standings" },
    make("thead", {}, make("tr", {},
      heading("", "place"), heading(night.fixed ? "Pair" : "Player", "name"),
      rounds.map(({ number }) => heading(number, "round")),
      heading(FIGURES[total], "total"), extras.map((field) => heading(field === "points" ? "Points" : FIGURES[field], "extra")))),
    make("tbody", {}, lines.map((line) => make("tr", { class: line.place === 1 && "leader" },
      make("td", { class: "place" }, line.place),
      make("th", { scope: "row", class: "name", title: line.players.join(" & ") }, name(line.name)),
      rounds.map((round) => roundCell(line, round)),
      make("td", { class: "total" }, line.place || line[total] ? line[total] : "·"),
      extras.map((field) => make("td", { class: "extra" }, line[field]))))));
}

function roundCell({ played, byes }, { number }) {
  if (number in played) return make("td", { class: "round" }, played[number]);
  if (number in byes) return make("td", { class: "round bye" }, `(${byes[number] ?? "–"})`);
  return make("td", { class: "round" }, "·");
}

export function rules(night, games) {
  const hasByes = night.standings.some(({ byes }) => Object.keys(byes).length);
  return `${gameWords(night, games)} ${night.rules}${hasByes ? " Byes are in brackets." : ""}`;
}
