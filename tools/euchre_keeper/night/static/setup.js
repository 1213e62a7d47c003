// Setting a night up: who is here, and how it is played.

import { Attendance } from "./attendance.js";
import { button, field, fill, make, select } from "./elements.js";
import { post, state } from "./link.js";
import { settingsFields, settingsIn } from "./settings.js";
import { counted } from "./words.js";

const PARTNERS = [["changing", "change every round"], ["fixed", "stay together all night"]];

// `again` is a night with no scores that is to be drawn afresh.
export function setupForm(again, done) {
  const last = again ?? state.night;
  const here = new Attendance(again && namesOf(again), update);
  let roundsChosen = Boolean(again);

  const summary = make("p", { role: "status", class: "summary" });
  const pairs = make("ol", { class: "pairs" });
  const refusal = make("p", { role: "alert", class: "refusal" });
  const partners = select("partners", PARTNERS, last?.pairs.length ? "fixed" : "changing");
  const go = make("button", { class: "main" }, "Make the draw");
  const usual = { hands: 8, bye: "average", bye_points: 0, minutes: 0, ...last?.settings, date: state.today };
  const form = make("form", { onsubmit },
    make("h2", {}, "1. Who is here?"),
    here.element, summary,
    make("h2", {}, "2. How is it played?"),
    field("Partners", partners), pairs,
    settingsFields(again ? { ...again.settings, rounds: again.rounds.length } : { ...usual, rounds: 8 }),
    refusal, make("p", { class: "buttons" }, go, state.night && button("Cancel", () => done(state.night.id))));

  function update() {
    const { names } = here, isFixed = partners.value === "fixed", spare = names.length % 4;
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
      here.swap(at + 1, Number(choice.value));
      pairs.querySelectorAll("select")[at / 2].focus();
    };
    return choice;
  }

  // The button stays off once it has worked, so that a double click makes one night.
  async function onsubmit(event) {
    event.preventDefault();
    if (go.disabled) return;
    go.disabled = true;
    refusal.textContent = "";
    try {
      if (!(await here.isSettled())) throw new Error("Answer the questions about names first.");
      if (here.names.length < 4) throw new Error("Tick or add at least four players.");
      const fields = { names: here.names, fixed: partners.value === "fixed", ...settingsIn(form.elements) };
      const answer = await (again ? post("draw-again", { ...fields, seen: again.stamp }) : post("begin", fields));
      here.forget();
      done(answer.state.night.id);
    } catch (error) {
      refusal.textContent = error.message;
      go.disabled = false;
    }
  }

  partners.addEventListener("change", update);
  form.elements.rounds.addEventListener("input", () => (roundsChosen = true));
  update();
  return form;
}

function namesOf(night) {
  const last = night.rounds.at(-1).number;
  const staying = night.players.filter(({ rounds }) => rounds.includes(last)).map(({ name }) => name);
  return [...night.pairs.flat().filter((name) => staying.includes(name)), ...staying];
}
