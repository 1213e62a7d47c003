// The Files page: games in, games out, the club's backup, and undo.

import { folderIn, whereFields } from "/static/devices.js";
import { ask } from "/static/dialog.js";
import { button, byId, field, fill, make } from "/static/elements.js";
import { act, download, keepDrawn, read, tellFault } from "./requests.js";

let simulator, largestMb;

// The file is read once, so that every answer is about the same contents.
async function sending(action, file) {
  if (file.size > largestMb * 1e6) throw new Error(`${file.name} is over ${largestMb} MB, which is the most that a file can be.`);
  await act(action, {}, new File([await file.arrayBuffer()], file.name));
}

function choosing(action) {
  const onchange = ({ target: { files: [file] } }) => file && sending(action, file).catch(tellFault);
  make("input", { type: "file", onchange }).click();
}

function pulling() {
  ask("Pull a device’s games", [
    whereFields(simulator), field("The new games were played on", make("input", { name: "date", type: "date" })),
    make("p", { class: "hint" }, "Leave the day empty for today."),
  ], "Pull", (controls) => void act("pull", { folder: folderIn(controls), date: controls.date.value }));
}

async function sendingNames() {
  const { players } = await read("/club/players");
  const ticks = players.map(({ name }) => make("input", { type: "checkbox", value: name, checked: true }));
  const names = (typed) => [...ticks.filter(({ checked }) => checked).map(({ value }) => value), ...typed.split("\n").filter((line) => line.trim())];
  ask("Send names to a device", [
    make("div", { class: "ticks" }, ticks.map((tick) => make("label", {}, tick, tick.value))),
    ticks.length > 0 && button("Tick none", () => ticks.forEach((tick) => (tick.checked = false))),
    field("Anyone else, one on each line", make("textarea", { name: "others", rows: 3, cols: 40 })), whereFields(simulator),
  ], "Send", (controls) => void act("names", { folder: folderIn(controls), names: names(controls.others.value) }));
}

byId("add").onclick = () => choosing("add");
byId("restore").onclick = () => choosing("restore");
byId("pull").onclick = pulling;
byId("names").onclick = () => sendingNames().catch(tellFault);
byId("backup").onclick = () => download("/club/backup");
for (const kind of ["csv", "json"]) byId(kind).onclick = () => download(`/club/export.${kind}`);

keepDrawn(async () => {
  const { undo, redo, place, ...rest } = await read("/club/files");
  [simulator, largestMb] = [rest.simulator, rest.largest_mb];
  const reversing = (verb, seen) => () => act(verb, { seen });
  fill(byId("steps"),
    undo ? button(`Undo ${undo}`, reversing("undo", undo)) : "There is no change to undo.",
    redo !== "" && button(`Redo ${redo}`, reversing("redo", redo)));
  byId("place").textContent = `The club’s games are kept in ${place}.`;
});
