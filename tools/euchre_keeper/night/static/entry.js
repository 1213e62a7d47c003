// The rounds' tabs and the chosen round's tables, with the keys that move between them.

import { button, byId, fill, make, refill } from "./elements.js";
import { TableRow } from "./table-row.js";
import { listed, tables, waiting } from "./words.js";

const rows = new Map(); // They are kept when another round is chosen, with whatever was typed.
let night;
let chosen;

function rowFor(round, table) {
  const key = `${night.id} ${round.number} ${table.number}`;
  if (!rows.has(key)) rows.set(key, new TableRow(round.number, table.number, moveOn));
  rows.get(key).show(table);
  return rows.get(key);
}

const rowsOf = (round) => round.tables.map((table) => rowFor(round, table));
const shownRows = () => rowsOf(night.rounds[chosen - 1]);

function doubtAbout({ number, tables }) {
  if (tables.some(({ games }) => games.length > 1)) return `Round ${number} has a table with two different scores.`;
  if (tables.some(({ games }) => games[0]?.as_drawn === false)) return `Round ${number} has a table that was not played as drawn.`;
  return "";
}

export const chosenRound = () => chosen;

export function showEntry(news) {
  const isNew = news.id !== night?.id;
  night = news;
  const due = night.rounds.slice(Math.max(night.scored - 1, 0)).find((round) => round.missing.length);
  if (isNew) chosen = (due ?? night.rounds.at(-1)).number;
  chosen = Math.min(chosen, night.rounds.length);
  const round = night.rounds[chosen - 1];
  const tabs = night.rounds.map((each) => [each.number, markOf(each)]);
  refill(byId("rounds"), [tabs, chosen], () => tabs.map(([number, mark]) =>
    button([number, make("small", {}, mark)], () => choose(number), { "aria-label": `Round ${number}`, "aria-current": number === chosen && "step", tabindex: -1 })));
  const elements = shownRows().map((row) => row.element);
  refill(byId("tables"), [night.id, chosen, elements.length], () => elements);
  fill(byId("round-title"), `Round ${chosen} of ${night.rounds.length}`);
  fill(byId("missing"), round.missing.length ? `Missing: ${tables(round.missing)}.` : "Every table is in.",
    round.byes.length > 0 && ` Sitting out: ${listed(round.byes)}.`,
    due && !round.missing.length && [" ", button(`Go to round ${due.number}`, () => choose(due.number), { class: "main" })]);
  const doubts = night.rounds.map(doubtAbout).filter(Boolean);
  fill(byId("elsewhere"), [...waiting({ ...night, scored: Math.min(night.scored, chosen - 1) }), ...doubts].join(" "));
  if (isNew) focusFirst();
}

function markOf(round) {
  if (doubtAbout(round) || (round.number !== chosen && rowsOf(round).some((row) => row.isTyped))) return "!";
  if (!round.missing.length) return "✓";
  return round.number <= night.scored ? `${round.tables.length - round.missing.length}/${round.tables.length}` : "";
}

function choose(number) {
  if (!night.rounds[number - 1]) return;
  chosen = number;
  showEntry(night);
  focusFirst();
}

function focusFirst() {
  const shown = shownRows();
  (shown.find((row) => row.isMissing) ?? shown[0]).points[0].focus();
}

// To the next missing table. The round's last score leads to the next round.
function moveOn(from, wasMissing) {
  if (from.round !== chosen) return;
  const shown = shownRows(), at = shown.indexOf(from);
  const next = [...shown.slice(at + 1), ...shown.slice(0, at)].find((row) => row.isMissing);
  if (next) next.points[0].focus();
  else if (wasMissing) choose(chosen + 1);
}

byId("tables").addEventListener("keydown", (event) => {
  const table = { ArrowUp: -1, ArrowDown: 1 }[event.key], round = { PageUp: -1, PageDown: 1 }[event.key];
  if (!table && !round) return;
  event.preventDefault();
  if (round) return choose(chosen + round);
  const shown = shownRows();
  shown[shown.findIndex((row) => row.element.contains(event.target)) + table]?.points[0].focus();
});

addEventListener("beforeunload", (event) => {
  if ([...rows.values()].some((row) => row.isTyped)) event.preventDefault();
});
