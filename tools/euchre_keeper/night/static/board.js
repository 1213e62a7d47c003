// The board for the hall: the next seats, the bracket or the prizes, and the standings.

import { bracketColumns } from "./bracket.js";
import { runClock } from "./clock.js";
import { byId, fill, make } from "./elements.js";
import { fit } from "./fit.js";
import { follow, state } from "./link.js";
import { prizeCards } from "./prizes.js";
import { seatCards } from "./seats.js";
import { rules, standingsTable } from "./standings.js";
import { titleOf, waiting } from "./words.js";

const TURN_MS = 12000;
const SMALL = 1 / 30; // of the screen's height: 36 pixels at 1080p
const FULL_SIZE_LETTERS = 20; // A longer name is set smaller, so that it does not shrink everyone's.
const MOST_TABLES = 16, MOST_LINES = 64; // on a screen, for type of about 30 pixels at 1080p
const MOST_LINES_WITH_ROUNDS = 44;
const board = byId("board"), parts = byId("parts");
const showClock = runClock(byId("clock"));
let takesTurns = false, turn = 0;

function name(text) {
  const element = make("span", { class: "who" }, text);
  element.style.fontSize = `${Math.max(0.7, Math.min(1, FULL_SIZE_LETTERS * text.split(" & ").length / text.length))}em`;
  return element;
}

// The fewest lots of about one size, none larger than `most`.
function lots(items, most) {
  const count = Math.ceil(items.length / most), size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}

// A screen has a `title`, a `label` by which it is announced, and what it shows.
function leadingScreens(night) {
  const { over, bracket, rounds, scored, settings } = night;
  const knockOut = bracket && { title: "The knock-out", label: "The knock-out", bracket };
  if (over) return [{ title: "Prizes", label: "Prizes", prizes: night.prizes }, knockOut].filter(Boolean);
  if (knockOut) return [knockOut];
  // Once a round's first score is in, everyone has sat down for it and wants the next one's seats.
  const next = rounds[scored];
  if (!next || settings.seating !== "drawn") return [];
  return lots(next.tables, MOST_TABLES).map((tables, _, all) => {
    const range = all.length > 1 && `${tables[0].number} to ${tables.at(-1).number}`;
    const title = `Seats for round ${next.number} of ${rounds.length}${range ? `: tables ${range}` : ""}`;
    return { title, label: range ? `Tables ${range}` : "Seats", tables, byes: next.byes };
  });
}

function standingsScreens(night) {
  const played = night.rounds.slice(0, night.scored).filter(({ stage }) => !stage).length;
  const title = night.over ? "Final standings" : played ? `Standings after round ${played}` : "Standings so far";
  const lines = played ? night.standings : night.standings.filter(({ place }) => place && night.cards.length);
  return lots(lines, MOST_LINES).map((lot, at) => ({ title, label: at ? "More standings" : "Standings", lines: lot }));
}

function show() {
  const night = state?.night;
  byId("phones").hidden = !night?.takes_devices;
  if (!night) return showScreen(night, { title: "The draw has not been made yet" });
  fill(byId("rules"), rules(night, state.games));
  showClock(); // It sets the header's height, and so the room that is left.

  const leading = leadingScreens(night), standings = standingsScreens(night), screens = [...leading, ...standings];
  const late = waiting(night).at(-1);
  takesTurns = leading.length > 1 || standings.length > 1 || (screens.length > 1 && parts.value === "turns");
  if (!takesTurns) {
    fill(byId("news"), late ?? (screens.length > 1 ? standings[0].title : leading[0]?.tables && "Partners are listed together."));
    const size = showScreen(night, { title: titleOf(night), ...standings[0], ...leading[0] });
    takesTurns = screens.length > 1 && parts.value === "auto" && size < SMALL * innerHeight;
  }
  if (!takesTurns) return;
  fill(byId("news"), late ?? `${screens[(turn + 1) % screens.length].label} in a moment`);
  showScreen(night, screens[turn % screens.length]);
}

// Returns the size of the type.
function showScreen(night, { title, tables, byes, prizes, bracket, lines }) {
  fill(byId("title"), title);
  fill(byId("seats"), tables && seatCards(night, tables, byes, name));
  fill(byId("prizes"), prizes && prizeCards(night, name));
  fill(byId("bracket"), bracket && bracketColumns(bracket, (pair) => pair.split(" & ").map(name)));
  fill(byId("standings"));

  const cards = (tables ?? prizes ?? []).length;
  const arrangement = (direction, across, columns) => () => {
    board.dataset.direction = direction;
    board.style.setProperty("--across", across);
    if (lines && byId("standings").childElementCount !== columns) showStandings(night, lines, columns);
  };
  const rowsOfCards = [...new Set([1, 2, 3, 4].map((rows) => Math.ceil(cards / rows) || 1))];
  return fit(board, (lines ? [1, 2, 3] : [0]).flatMap((columns) => [
    arrangement("beside", 1, columns),
    ...rowsOfCards.map((across) => arrangement("above", across, columns)),
  ]));
}

function showStandings(night, lines, columns) {
  const mostRounds = night.standings.length > MOST_LINES_WITH_ROUNDS ? 0 : undefined;
  fill(byId("standings"), lots(lines, Math.ceil(lines.length / columns)).map((lot) => standingsTable(night, { lines: lot, name, mostRounds })));
}

parts.value = localStorage.getItem("board") ?? "auto";
parts.onchange = () => {
  localStorage.setItem("board", parts.value);
  show();
};
setInterval(() => {
  turn = takesTurns ? turn + 1 : 0;
  if (takesTurns) show();
}, TURN_MS);
byId("phones").onclick = () => open(`/phones?night=${encodeURIComponent(state.night.id)}`);
byId("full-screen").onclick = () => document.documentElement.requestFullscreen();
new ResizeObserver(() => state && show()).observe(board);
follow(show, byId("trouble"));
