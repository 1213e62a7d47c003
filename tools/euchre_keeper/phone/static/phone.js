// The page: shows what the device reports, and tells it what the user does.
//
// Another script adds a section to #more-items, awaits `started`, and then uses `keeper`.

import { Keeper } from "./keeper.js";
import { askToKeepStorage, stayAwake, workOffline } from "./permissions.js";
import { Screen, write } from "./screen.js";

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const screen = new Screen(one("#screen"), sendKey, all("nav [data-key]"));
const frame = document.createElement("canvas");
const naming = one("#naming");
const more = one("#more");

// Each folder of a host has games of its own.
export const keeper = new Keeper(`euchre-keeper:${new URL(".", location).pathname}`);

function sendKey({ key, down, at, cancelled }) {
  if (cancelled) keeper.act("cancel", key);
  else keeper.act("key", key, down, at);
  if (!down) askToKeepStorage(one("#kept"));
}

function show(report) {
  document.body.dataset.screen = report.screen;
  document.body.classList.toggle("turned", report.turned);
  screen.show(report);
  if (report.picture) {
    [frame.width, frame.height] = report.size;
    frame.getContext("2d").putImageData(report.picture, 0, 0);
    screen.draw(frame);
  }
  write(one("#words"), report.words);
  write(one("#notice"), report.notice);
  for (const button of all("[data-hold]")) {
    button.hidden = !report.holds[button.dataset.hold];
    write(button, report.holds[button.dataset.hold] ?? "");
  }
  showNaming(report);
  stayAwake(report.brightness > 0);
}

function showNaming({ name, notices }) {
  if (name === null) return naming.close();
  if (notices.length > 0 && !one("#refusal").textContent) write(one("#refusal"), notices.join(", "));
  if (naming.open) return;
  one("#name").value = name;
  write(one("#refusal"), "");
  naming.showModal();
}

function enterName(name) {
  write(one("#refusal"), "");
  // The fonts have whole accented letters, and only the straight apostrophe.
  keeper.act("enter_name", name.normalize().replace(/[‘’]/g, "'"));
}

function showTrouble(words) {
  write(one("#trouble"), words);
}

keeper.addEventListener("report", (event) => show(event.detail));
keeper.addEventListener("trouble", (event) => showTrouble(event.detail));
for (const button of all("[data-hold]")) {
  button.addEventListener("click", () => keeper.act("hold", button.dataset.hold));
}
one("#naming form").addEventListener("submit", (event) => {
  event.preventDefault();
  enterName(one("#name").value);
});
one("#no-name").addEventListener("click", () => enterName(""));
naming.addEventListener("cancel", () => enterName(""));
one("#open-more").addEventListener("click", () => {
  more.showModal();
  askToKeepStorage(one("#kept"));
});
screen.fitWithin(one("main"));

export const started = keeper.start();
started.then(
  () => workOffline(one("#offline")),
  (error) => showTrouble(`Euchre Keeper could not start. ${error.message}`),
);
