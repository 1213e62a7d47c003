// The rounds' tabs and the chosen round's tables, or the players' cards, with the keys that move
// between them.

import { CardRow } from "./card-row.js";
import { button, byId, fill, make, refill } from "./elements.js";
import { state } from "./link.js";
import { TableRow } from "./table-row.js";
import { counted, listed, someTables, waiting } from "./words.js";

const rows = new Map(); // They are kept when another round is chosen, with whatever was typed.
let night;
let chosen;
let hasNewcomers = false; // since a row was last saved

const takesCards = () => night.settings.seating === "cards";
const typesNames = (round) => night.settings.seating === "tables" && !round.stage;
const shownRows = () => (takesCards() ? cardRows() : tableRows(night.rounds[chosen - 1]));

function kept(place, create) {
  const key = JSON.stringify([night.id, night.sides, night.has_loners, place]);
  if (!rows.has(key)) rows.set(key, create());
  return rows.get(key);
}

function tableRows(round) {
  const extra = { number: round.tables.length + 1, seats: [], games: [], stamp: "" };
  const isSpare = ({ number, games }) => !games.length && !round.missing.includes(number);
  const tables = !typesNames(round) ? round.tables.filter(({ seats }) => seats.length)
    : round.tables.some(isSpare) ? round.tables : [...round.tables, extra];
  return tables.map((table) => kept([round.title, table.number], () => new TableRow(night, round, table.number, moveOn)).show(night, table, isSpare(table)));
}

const cardRows = () => [{ name: "", points: null, stamp: "" }, ...night.cards].map((card) =>
  kept(card.name, () => new CardRow(night, card.name, moveOn)).show(night, card));

export const chosenRound = () => chosen;

export function showEntry(news) {
  const isNew = news.id !== night?.id, hasGrown = !isNew && news.rounds.length > night.rounds.length;
  hasNewcomers ||= !isNew && news.players.length > night.players.length;
  night = news;
  const due = night.rounds.slice(Math.max(night.scored - 1, 0)).find((round) => round.missing.length || !round.tables.length);
  if (isNew) chosen = due?.number ?? night.rounds.length;
  if (hasGrown && night.rounds.at(-1).stage) chosen = night.rounds.find((round) => round.stage).number;
  chosen = Math.min(chosen, night.rounds.length);
  showRows(shownRows().map((row) => row.element));
  if (takesCards()) showCards();
  else showRound(night.rounds[chosen - 1], due);
  for (const hint of byId("keys").children) hint.hidden = !hint.dataset.for.includes(night.rounds[chosen - 1]?.stage ? "drawn" : night.settings.seating);
  if (isNew) focusFirst();
}

// A row that stays is not moved, since that would take the focus from it.
function showRows(elements) {
  const list = byId("tables");
  for (const child of [...list.children]) if (!elements.includes(child)) child.remove();
  elements.forEach((element, at) => list.children[at] === element || list.insertBefore(element, list.children[at] ?? null));
}

function suggest(tonights) {
  const here = night.players.map(({ name }) => name), names = [...tonights, ...state.known.filter((name) => !here.includes(name))];
  refill(byId("unseated"), names, () => names.map((value) => make("option", { value })));
}

function showCards() {
  const missing = night.cards.filter(({ points }) => points === null).map(({ name }) => name);
  fill(byId("round-title"), "The cards");
  fill(byId("missing"), missing.length ? `Missing: ${missing.length > 6 ? counted(missing.length, "card") : listed(missing)}.`
    : night.cards.length > 0 && "Every card is in.");
  suggest(missing);
}

function showRound(round, due) {
  const tabs = night.rounds.map((each) => [each.number, each.title, markOf(each)]);
  refill(byId("rounds"), [tabs, chosen], () => tabs.map(([number, title, mark]) =>
    button([night.rounds[number - 1].stage ? title : number, make("small", {}, mark)], () => choose(number),
      { "aria-label": title, "aria-current": number === chosen && "step", tabindex: -1 })));
  fill(byId("round-title"), round.stage ? round.title : `${round.title} of ${night.rounds.filter(({ stage }) => !stage).length}`);
  const awaited = round.stage ? round.tables.filter(({ seats }) => !seats.length).map(({ number }) => number) : [];
  const missing = round.missing.filter((number) => !awaited.includes(number));
  fill(byId("missing"),
    missing.length ? `Missing: ${someTables(missing)}.` : !awaited.length && round.tables.length > 0 && "Every table is in.",
    awaited.length > 0 && ` Waiting for winners: ${someTables(awaited)}.`,
    round.byes.length > 0 && !round.stage && !(typesNames(round) && missing.length) && ` Sitting out: ${listed(round.byes)}.`,
    due && due !== round && !missing.length && !night.over && [" ", button(`Go to ${due.stage ? "the " : ""}${due.title.toLowerCase()}`, () => choose(due.number), { class: "main" })]);
  const doubts = night.rounds.map(doubtAbout).filter(Boolean);
  fill(byId("elsewhere"), [...waiting({ ...night, scored: Math.min(night.scored, chosen - 1) }), ...doubts].join(" ") || null);
  if (typesNames(round)) suggest(round.byes);
}

function doubtAbout({ title, tables }) {
  if (tables.some(({ games }) => games.length > 1)) return `${title} has a table with two different scores.`;
  if (tables.some(({ games }) => games[0]?.as_drawn === false)) return `${title} has a table that was not played as drawn.`;
  const typed = [...rows.values()].find((row) => row.isTyped && !row.element.isConnected && row.title.startsWith(`${title},`));
  return typed ? `${typed.title} is typed but not saved.` : "";
}

function markOf(round) {
  const { number, tables, missing } = round, played = tables.filter(({ games }) => games.length).length;
  if (doubtAbout(round)) return "!";
  if (!missing.length) return played ? "✓" : "";
  return number <= night.scored ? `${played}/${played + missing.length}` : "";
}

function choose(number) {
  if (!night.rounds[number - 1]) return;
  chosen = number;
  showEntry(night);
  focusFirst();
}

export function focusFirst() {
  const shown = shownRows();
  (takesCards() ? shown[0] : shown.find((row) => row.isMissing && !row.isSpare) ?? shown[0])?.focus();
}

// To the next missing row. A round's last score leads to the next round, unless new names are
// still coming, when nobody knows how many tables there are.
function moveOn(from, isFilled) {
  const shown = shownRows(), at = shown.indexOf(from), wantsSpare = takesCards() || hasNewcomers;
  hasNewcomers = false;
  if (at < 0) return showEntry(night); // Its round was left meanwhile, and may be marked as not saved.
  const next = [...shown.slice(at + 1), ...shown.slice(0, at)].find((row) => row.isMissing && !row.isSpare);
  const spare = shown.find((row) => row.isSpare);
  if (next && !(takesCards() && from.isSpare)) next.focus();
  else if (spare && wantsSpare) spare.focus();
  else if (isFilled) choose(chosen + 1);
}

byId("tables").addEventListener("keydown", (event) => {
  const table = { ArrowUp: -1, ArrowDown: 1 }[event.key], round = { PageUp: -1, PageDown: 1 }[event.key];
  if (!round && (!table || (event.target.list && event.target.value && event.target.selectionStart))) return; // The arrows choose among names.
  event.preventDefault();
  if (round) return choose(chosen + round);
  const shown = shownRows();
  shown[shown.findIndex((row) => row.element.contains(event.target)) + table]?.focus();
});

addEventListener("beforeunload", (event) => {
  if ([...rows.values()].some((row) => row.isTyped)) event.preventDefault();
});
