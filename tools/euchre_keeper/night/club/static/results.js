// The Results page: the report of all time, a season or a night, and what can be done to a night.

import { ask } from "/static/dialog.js";
import { button, byId, field, fill, make, select } from "/static/elements.js";
import { settingUp } from "./club-settings.js";
import { act, download, fetched, keepDrawn, read, tell, tellFault } from "./requests.js";

const shown = byId("shown"); // Each of its values is the query that asks for that report.
const query = (fields) => `?${new URLSearchParams(fields)}`;
const ALL = query({ all: "" });
let contents;

function nightButtons({ key, name, date, label, was_run_here }) {
  const others = contents.nights.filter((other) => other.was_run_here && other.date === date && other.key !== key);
  const naming = () => ask("Name this night", field("Name", make("input", { name: "name", value: name })), "Save",
    (controls) => void act("name-night", { night: key, name: controls.name.value }));
  const joining = () => ask(`Join a night to ${label}`, field("Bring in", select("other", others.map((other) => [other.key, other.label]))), "Next",
    (controls) => void act("join", { night: key, other: controls.other.value }));
  return [
    was_run_here && button("Reopen", () => location.assign(`/${query({ night: key })}`)),
    button("Name", naming),
    was_run_here && others.length > 0 && button("Join", joining),
    button("Delete", () => act("delete", { night: key })),
  ];
}

function drawReport() {
  const night = contents.nights.find(({ key }) => query({ night: key }) === shown.value);
  const hasGames = night ? night.has_games : contents.has_games;
  history.replaceState(null, "", shown.value);
  fill(byId("night-buttons"), night && nightButtons(night));
  fill(byId("empty"), !hasGames && (night ? "This night has no scores yet." : "There are no games yet. Run a night, or add a sheet on the Files page."));
  fill(byId("report"), hasGames && make("iframe", { title: "The report", src: `/club/report${shown.value}` }));
  byId("sharing").hidden = !hasGames;
}

async function draw() {
  contents = await read("/club/results");
  const option = (label, fields) => make("option", { value: query(fields) }, label);
  const group = (label, options) => options.length > 0 && make("optgroup", { label }, options);
  fill(shown, make("option", { value: ALL }, "All time"),
    group("Seasons", contents.club.seasons.map(({ name }) => option(name, { season: name }))),
    group("Nights", contents.nights.map(({ key, label }) => option(label, { night: key }))));
  shown.value = location.search;
  if (!shown.value) shown.value = contents.season ? query({ season: contents.season }) : ALL;
  drawReport();
}

async function copy() {
  const text = await (await fetched(`/club/text${shown.value}`)).text();
  // Some browsers refuse the clipboard once a request has come between it and the click.
  const done = await navigator.clipboard.writeText(text).then(() => true, () => false);
  tell(done ? "Copied. Paste it into your group’s message." : text);
}

shown.onchange = () => {
  fill(byId("told"));
  drawReport();
};
byId("print").onclick = () => byId("report").firstChild.contentWindow.printResults();
byId("save").onclick = () => download(`/club/report${shown.value}&save`);
byId("copy").onclick = () => copy().catch(tellFault);
byId("settings").onclick = () => settingUp(contents, draw);
keepDrawn(draw);
