// The page: shows the view that the device reports, and tells it what the user does.
//
// Another script adds a section to #more-items, awaits `started`, and then uses `keeper`.

import { followBackButton } from "./back-button.js";
import { make, one } from "./elements.js";
import { Keeper } from "./keeper.js";
import { askToKeepStorage, stayAwake, workOffline } from "./permissions.js";
import { inWords, scoreboard } from "./scoreboard.js";
import { isSheet, sheet } from "./sheet.js";
import { layOutAhead, uncover } from "./stage.js";
import { steadyTouches } from "./touches.js";

const AWAKE_MS = 20 * 60_000; // after the last change, so that a forgotten phone goes to sleep

const shown = (selector) => screen.querySelector(selector);
const left = []; // for each depth: its screen's name, how far it was scrolled, and what had the focus
let view;
let screen; // the element that shows it
let typed = []; // for each field that the open form has had: what is in it, if that is not stored
let bedtime;

// Each folder of a host has games of its own.
export const keeper = new Keeper(`euchre-keeper:${new URL(".", location).pathname}`);

function act(...request) {
  keeper.act(...request);
  askToKeepStorage(one("#kept"));
}

const back = () => act("back");
const matchHistory = followBackButton(() => view?.depth ?? 0, back);
const nameOf = (view) => (isSheet(view) ? `${view.screen} ${view.title}` : "scoreboard");

function draw(view) {
  const press = (id) => keepingWhatIsTyped(() => act("press", id, view.stamp));
  const submit = (id, values) => act("submit", id, values, view.stamp);
  const content = isSheet(view) ? sheet(view, press, submit) : scoreboard(view, press);
  return make(`div.screen.at-${view.screen}`, {}, content);
}

function show(next) {
  const { place } = document.activeElement.dataset;
  if (view) left[view.depth] = { name: nameOf(view), top: shown(".scroller")?.scrollTop, place };
  view = next;
  left.length = view.depth + 1;
  if (!view.form) typed = [];

  screen = uncover(view, draw);
  document.body.dataset.screen = view.screen;
  document.body.classList.toggle("covered", isSheet(view));
  one("#words").textContent = inWords(view);
  showBar();
  resume(left[view.depth]?.name === nameOf(view) ? left[view.depth] : {});
  matchHistory();
  keepAwake();
}

// A choice under a form draws the form again, with the names that are stored.
function keepingWhatIsTyped(change) {
  const fields = () => [...screen.querySelectorAll("input")];
  for (const [at, { value, defaultValue }] of fields().entries()) {
    typed[at] = view.form.error || value !== defaultValue ? value : null;
  }
  const { depth } = view;
  change();
  if (view.depth !== depth) typed = [];
  for (const [at, field] of fields().entries()) {
    field.value = typed[at] ?? field.value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function showBar() {
  const isAtTheTable = view.depth === 0 && !view.form;
  const isWelcome = view.form && view.is_first_visit;
  one("#back").hidden = view.depth === 0 || isWelcome;
  one("#undo").hidden = one("#menu").hidden = !isAtTheTable;
  one("#undo").disabled = !view.can_undo;
  one("#leave").hidden = view.depth < 2;
  one("#open-more").hidden = !(view.title === "Menu" || isWelcome);
}

// A screen that is redrawn or returned to is as it was left. A new list shows its ticked row.
function resume({ top, place }) {
  if (top === undefined) shown('.row[aria-pressed="true"]')?.scrollIntoView({ block: "center" });
  else shown(".scroller").scrollTop = top;
  const isOnUndo = document.activeElement === one("#undo") && view.can_undo;
  if (isOnUndo || one("dialog[open]")) return;
  const onlyField = view.form?.fields.length === 1 ? shown("input") : null;
  const home = isSheet(view) ? shown("h1") : one("main");
  const target = onlyField ?? shown(`[data-place="${place}"]`) ?? home;
  if (target !== document.activeElement) target.focus({ preventScroll: true });
}

function keepAwake() {
  stayAwake(true);
  clearTimeout(bedtime);
  bedtime = setTimeout(() => stayAwake(false), AWAKE_MS);
}

function leaveMenus() {
  for (let open = view.depth; open > 0; open--) back();
}

function showTrouble(words) {
  if (one("#trouble").textContent !== words) one("#trouble").textContent = words;
}

steadyTouches();
keeper.addEventListener("report", (event) => show(event.detail.view));
keeper.addEventListener("ahead", (event) => layOutAhead(event.detail, draw));
keeper.addEventListener("trouble", (event) => showTrouble(event.detail));
one("#back").onclick = back;
one("#undo").onclick = () => act("undo");
one("#menu").onclick = () => act("menu");
one("#leave").onclick = leaveMenus;
one("#open-more").onclick = () => {
  one("#more").showModal();
  askToKeepStorage(one("#kept"));
};
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && view?.depth && !one("dialog[open]")) back();
});

export const started = keeper.start();
started.then(
  () => workOffline(one("#offline")),
  (error) => showTrouble(`Euchre Keeper could not start. ${error.message}`),
);
