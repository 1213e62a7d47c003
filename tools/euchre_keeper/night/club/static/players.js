// The Players page: everyone, with rename and merge.

import { ask } from "/static/dialog.js";
import { button, byId, field, fill, make, select } from "/static/elements.js";
import { act, keepDrawn, read } from "./requests.js";

let players = [];

function renaming(old) {
  ask(`Rename ${old}`, [
    field("New name", make("input", { name: "new", value: old, required: true })),
    make("p", { class: "hint" }, "It changes in every game. Sheets and devices that have the old name still count for this player."),
  ], "Rename", (controls) => void act("rename", { old, new: controls.new.value }));
}

function merging(old) {
  const others = players.filter(({ name }) => name !== old).map(({ name }) => [name, name]);
  const choice = Object.assign(select("new", [["", "Choose a player"], ...others]), { required: true });
  ask(`Merge ${old}`, field(`${old} is the same person as`, choice), "Next", () => void act("rename", { old, new: choice.value }));
}

function draw() {
  const wanted = byId("find").value.trim().toLowerCase();
  const shown = players.filter(({ name }) => name.toLowerCase().includes(wanted));
  byId("count").textContent = players.length
    ? `Showing ${shown.length} of ${players.length}.`
    : "Nobody has played yet. Run a night, or add a sheet on the Files page.";
  fill(byId("players"), shown.map(({ name, games, last }) => make("tr", {},
    make("th", { scope: "row" }, name), make("td", { class: "number" }, games.toLocaleString()), make("td", {}, last),
    make("td", {}, make("div", { class: "buttons" },
      button("Rename", () => renaming(name), { "aria-label": `Rename ${name}` }),
      button("Merge", () => merging(name), { "aria-label": `Merge ${name}` }))))));
}

byId("find").oninput = draw;
keepDrawn(async () => {
  ({ players } = await read("/club/players"));
  draw();
});
