// Setting a night up: who is here, and how it is played.

import { button, field, fill, make, select } from "./elements.js";
import { post, state } from "./link.js";
import { nameBox } from "./name-box.js";
import { settingsFields, settingsIn } from "./settings.js";
import { counted, listed } from "./words.js";

const DRAFT = "ticked"; // in this tab's storage, so that a reload loses no names
const PARTNERS = [["changing", "change every round"], ["fixed", "stay together all night"]];

// Such as "Ann, Bo, Cy and Di". A single comma may be a name's own.
const isSeveral = (line) => line.split(",").length > 2;

// `again` is a night with no scores that is to be drawn afresh.
export function setupForm(again, done) {
  const last = again ?? state.night;
  const here = new Set(again ? namesOf(again) : JSON.parse(sessionStorage.getItem(DRAFT) ?? "[]"));
  const known = new Set([...state.known, ...here]);
  let roundsChosen = Boolean(again);

  const ticks = make("div", { class: "ticks" });
  const summary = make("p", { role: "status", class: "summary" });
  const pairs = make("ol", { class: "pairs" });
  const refusal = make("p", { role: "alert", class: "refusal" });
  const listTrouble = make("p", { role: "alert", class: "refusal" });
  const partners = select("partners", PARTNERS, last?.pairs.length ? "fixed" : "changing");
  const go = make("button", { class: "main" }, "Make the draw");
  const box = nameBox({ label: "Add a player", among: () => [...known], chosen: add });
  const usual = { hands: 8, bye: "average", bye_points: 0, minutes: 0, ...last?.settings, date: state.today };
  const form = make("form", { onsubmit },
    make("h2", {}, "1. Who is here?"),
    make("p", { class: "hint" }, known.size ? "Tick them, and add anyone new." : "Type each name and press Enter, or paste a list."),
    make("div", { class: "adding" }, box.element, button("Add", add)), listTrouble, ticks, summary,
    make("h2", {}, "2. How is it played?"),
    field("Partners", partners), pairs,
    settingsFields(again ? { ...again.settings, rounds: again.rounds.length } : { ...usual, rounds: 8 }),
    refusal, make("p", { class: "buttons" }, go, state.night && button("Cancel", () => done(state.night.id))));

  function tick(name, isHere) {
    if (isHere) here.add(name);
    else here.delete(name);
    update();
  }

  function showTicks() {
    fill(ticks, [...known].sort((one, other) => one.localeCompare(other)).map((name) => make("label", {},
      make("input", { type: "checkbox", checked: here.has(name), onchange: (event) => tick(name, event.target.checked) }),
      name)));
  }

  function update() {
    const names = [...here], isFixed = partners.value === "fixed", spare = names.length % 4;
    sessionStorage.setItem(DRAFT, JSON.stringify(names));
    summary.textContent = names.length < 4
      ? `${counted(names.length, "player")}. A table needs four.`
      : `${names.length} players: ${counted(names.length >> 2, "table")}${spare ? `, and ${spare} sitting out each round` : ""}.`;
    if (!roundsChosen && names.length >= 4) form.elements.rounds.value = state.usual_rounds[partners.value][names.length] ?? 8;
    fill(pairs, isFixed && names.map((name, at) => at % 2 === 0 && make("li", {}, `${name} with `, partnerOf(names, at))));
  }

  // Partners are neighbours in the list, so choosing one swaps two places in it.
  function partnerOf(names, at) {
    if (at + 1 === names.length) return "nobody yet";
    const choice = select("", names.map((name, place) => [place, name]).filter(([place]) => place !== at), at + 1);
    choice.ariaLabel = `Partner of ${names[at]}`;
    choice.onchange = () => {
      [names[at + 1], names[choice.value]] = [names[choice.value], names[at + 1]];
      here.clear();
      names.forEach((name) => here.add(name));
      update();
      pairs.querySelectorAll("select")[at / 2].focus();
    };
    return choice;
  }

  // Names are added one after another, so that a quick typist can run ahead.
  let queue = Promise.resolve();
  function add() {
    const typed = box.input.value;
    box.input.value = "";
    return (queue = queue.then(() => addOne(typed)));
  }

  async function addOne(typed) {
    listTrouble.textContent = "";
    try {
      if (isSeveral(typed)) return await addList(typed);
      const name = await box.take(typed);
      if (name) welcome(name);
      return Boolean(name) || !typed.trim();
    } catch (error) {
      listTrouble.textContent = error.message;
      return false;
    }
  }

  function welcome(name) {
    known.add(name);
    tick(name, true);
    showTicks();
  }

  // Returns whether no name was in doubt.
  async function addList(text) {
    const doubts = [];
    const { names, notes } = await post("list", { text });
    for (const line of names) {
      const { name, near } = await post("name", { name: line, among: [...known] });
      welcome(name);
      if (near.length) doubts.push(`${name} is a new name, and much like ${listed(near)}.`);
    }
    const told = [...notes, ...doubts];
    listTrouble.textContent = told.length ? `${told.join(" ")} Check that the right ones are ticked.` : "";
    return !doubts.length;
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (!(await add())) return; // A name that was typed but not added is meant too.
    go.disabled = true;
    refusal.textContent = "";
    try {
      const fields = { names: [...here], fixed: partners.value === "fixed", ...settingsIn(form.elements) };
      const answer = await (again ? post("draw-again", { ...fields, seen: again.stamp }) : post("begin", fields));
      sessionStorage.removeItem(DRAFT);
      done(answer.state.night.id);
    } catch (error) {
      refusal.textContent = here.size < 4 ? "Tick or add at least four players." : error.message;
    }
    go.disabled = false;
  }

  box.input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add();
  });
  box.input.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    const isLines = /[\r\n]/.test(text.trim());
    if (!isLines && !isSeveral(text)) return;
    event.preventDefault();
    addList(text).catch((error) => (listTrouble.textContent = error.message));
  });
  partners.addEventListener("change", update);
  form.elements.rounds.addEventListener("input", () => (roundsChosen = true));
  showTicks();
  update();
  return form;
}

function namesOf(night) {
  const last = night.rounds.at(-1).number;
  const staying = night.players.filter(({ rounds }) => rounds.includes(last)).map(({ name }) => name);
  return [...night.pairs.flat().filter((name) => staying.includes(name)), ...staying];
}
