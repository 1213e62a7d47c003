// The organiser's page: either setting a night up, or running one.

import { bracketColumns } from "./bracket.js";
import * as changes from "./changes.js";
import { runClock } from "./clock.js";
import { deviceList, pulling, sending } from "./devices.js";
import { button, byId, fill, make, refill } from "./elements.js";
import { chosenRound, focusFirst, showEntry } from "./entry.js";
import { follow, post, state } from "./link.js";
import { prizeCards } from "./prizes.js";
import { setupForm } from "./setup.js";
import { rules, standingsTable } from "./standings.js";
import * as whole from "./whole-night.js";
import { tables, titleOf } from "./words.js";

const tell = (text) => void fill(byId("told"), text);
const open = (id) => location.assign(`/?night=${encodeURIComponent(id)}`);
let isFirst = true;

function setUp(again) {
  byId("night").hidden = byId("tools").hidden = true;
  fill(byId("title"), again ? "Set this night up again" : "A new night");
  fill(byId("setup"), !again && state.night && wayBack(state.night), setupForm(again, open));
  byId("setup").querySelector("input").focus();
}

function wayBack({ id, label, over, settings: { date } }) {
  const back = button(`Reopen the night: ${label}`, () => open(id));
  if (over || date !== state.today) return make("p", {}, back);
  return make("p", { class: "question" }, "Tonight is not finished. A new night starts everyone at 0, and the report counts both. "
    + "To change who is playing, reopen it and use Someone arrives or Someone leaves.", back);
}

function show({ night, today, faults, nights, games }) {
  fill(byId("faults"), faults.join(" "));
  if (isFirst) {
    isFirst = false;
    if (!night || (!location.search && night.over && night.settings.date !== today)) setUp();
    else history.replaceState(null, "", `/?night=${encodeURIComponent(night.id)}`); // It stays on this night.
  }
  if (byId("setup").hasChildNodes()) return;
  if (night?.id !== new URLSearchParams(location.search).get("night")) return location.assign("/"); // It was deleted.
  byId("night").hidden = byId("tools").hidden = false;
  fill(byId("title"), titleOf(night));
  byId("print").href = `/paper${location.search}`;
  byId("board").href = night.id === nights[0].id ? "/board" : `/board${location.search}`;
  showButtons(night);
  showEntry(night);
  showNotices(night);
  showClockButtons(night);
  fill(byId("prizes"), prizeCards(night));
  fill(byId("bracket"), night.bracket && bracketColumns(night.bracket));
  fill(byId("standings"), standingsTable(night, { isFull: true, mostRounds: 8 }));
  fill(byId("rules"), rules(night, games));
  fill(byId("fairness"), night.fairness);
  refill(byId("devices"), night.devices, () => deviceList(night, tell));
}

// Only what this night has a use for.
function showButtons(night) {
  const { seating } = night.settings, isDrawn = seating === "drawn", hasRounds = seating !== "cards";
  const shown = {
    "first-steps": !night.scored && !night.ended && night.cards.every(({ points }) => points === null),
    print: isDrawn, seat: isDrawn, arrives: hasRounds || night.fixed, leaves: hasRounds, "name-pair": night.pairs.length > 0,
    "knock-out": night.knock_out_sizes.length > 0 || night.bracket, end: !night.over, reopen: night.ended,
    join: night.joinable.length > 0, "with-devices": night.takes_devices, "loner-keys": night.has_loners,
  };
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
  fill(byId("first-steps").firstChild, isDrawn
    ? "The draw is made. Print the cards, open the board and move it to the television, then type each table’s score here."
    : "Open the board and move it to the television, then type the scores here.");
  refill(byId("left"), night.left, () => night.left.map((name) =>
    make("li", {}, `${name} has left.`, button("Undo", () => changes.staying(tell, name), { "aria-label": `Undo: ${name} has left` }))));
}

function showNotices(night) {
  const behind = night.devices.filter((device) => device.behind).map((device) => device.table);
  fill(byId("notices"),
    behind.length > 0 && make("p", {}, `The draw has changed: send it again to the device${behind.length > 1 ? "s" : ""} at ${tables(behind)}.`),
    night.strays.map(({ round, table, id }) => make("p", {},
      `A device played round ${round} at table ${table}, which is not in the draw. It counts, unless you remove it.`,
      button("Remove that game", () => post("club/remove", { ids: [id] })
        .then(() => tell("The game is removed. Undo, under Files, brings it back."), () => tell("That game could not be removed."))))));
}

function showClockButtons({ settings, clock, over }) {
  const press = (label, press) => button(label, () => post("clock", { press }).catch(({ message }) => tell(message)));
  byId("timing").hidden = !settings.minutes || over;
  refill(byId("clock-buttons"), clock, () => clock.started === null && !clock.used
    ? press("Start the clock", "start")
    : [clock.started === null ? press("Resume", "resume") : press("Pause", "pause"), press("Start afresh", "start"), press("Reset", "reset")]);
}

const PRESSES = {
  arrives: changes.arrival,
  leaves: changes.departure,
  seat: (tell) => changes.seatChange(tell, chosenRound()),
  respell: changes.respelling,
  settings: changes.settings,
  "name-pair": whole.namingPair,
  "knock-out": whole.knockOut,
  end: whole.ending,
  reopen: whole.reopening,
  "name-night": whole.naming,
  join: whole.joining,
  delete: whole.deleting,
  send: sending,
  pull: pulling,
  "new-night": () => setUp(),
  again: () => setUp(state.night),
};
for (const [id, press] of Object.entries(PRESSES)) {
  byId(id).onclick = () => {
    focusFirst(); // A form gives the focus back, and the next score's Enter must not open it again.
    press(tell);
  };
}

runClock(byId("clock"));
follow(show, byId("trouble"));
