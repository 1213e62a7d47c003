// Setting a night up: who is here, and how it is played.

import { Attendance } from "./attendance.js";
import { button, fill, make, options, select } from "./elements.js";
import { post, state } from "./link.js";
import { settingsFields } from "./settings.js";
import { counted, pairName } from "./words.js";

const SEATING = [
  ["drawn", "Drawn for us", "The board shows who sits where."],
  ["tables", "We seat ourselves, or winners move", "You type each table’s names and score."],
  ["cards", "We seat ourselves, and hand in cards", "You type each player’s total."],
];
const PARTNERS = [
  ["changing", "Change every round"],
  ["fixed", "Stay together all night"],
  ["round-robin", "Stay together, in a round robin", "Every pair meets every other."],
];
const FIRST_NIGHT = { seating: "drawn", hands: 8, bye: "average", bye_points: 0, minutes: 0, game: "euchre", house: {} };

// `again` is a night with no scores that is to be set up afresh. A new one is like the last.
export function setupForm(again, done) {
  const last = again ?? state.night;
  const usual = { ...FIRST_NIGHT, ...last?.settings, rounds: again?.rounds.length || 8, date: again?.settings.date ?? state.today };
  const here = new Attendance(again && namesOf(again), update);
  const settings = settingsFields(usual);
  const pairNames = new Map(); // by the two players
  let roundsChosen = Boolean(again);

  const summary = make("p", { role: "status", class: "summary" });
  const pairs = make("ol", { class: "pairs" });
  const refusal = make("p", { role: "alert", class: "refusal" });
  const go = make("button", { class: "main" });
  const form = make("form", { onsubmit },
    make("h2", {}, "1. Who is here?"),
    here.element, summary,
    make("h2", {}, "2. How is it played?"),
    make("div", { class: "kinds", onchange: update },
      options("Seats", "seating", SEATING, usual.seating),
      options("Partners", "partners", PARTNERS, last?.fixed ? "fixed" : "changing"),
      settings.length),
    pairs, settings.element,
    refusal, make("p", { class: "buttons" }, go, state.night && button("Cancel", () => done(state.night.id))));

  function kind() {
    const { seating: { value: seating }, partners: { value: partners } } = form.elements;
    return { seating, isFixed: partners !== "changing", isRoundRobin: seating === "drawn" && partners === "round-robin" };
  }

  function update() {
    const { names } = here, { seating, isFixed, isRoundRobin } = kind(), spare = names.length % 4;
    const isDrawn = seating === "drawn", [, fixed, roundRobin] = form.elements.partners;
    summary.textContent = !isDrawn ? `${counted(names.length, "player")}.${isFixed ? "" : " Others join as you type their scores."}`
      : names.length < 4 ? `${counted(names.length, "player")}. A table needs four.`
      : `${names.length} players: ${counted(names.length >> 2, "table")}${spare ? `, and ${spare} sitting out each round` : ""}.`;
    go.textContent = isDrawn ? "Make the draw" : "Begin the night";
    roundRobin.parentElement.hidden = !isDrawn;
    if (!isDrawn && roundRobin.checked) fixed.checked = true;
    settings.suit({ seating, isRoundRobin });
    if (!roundsChosen && names.length >= 4) form.elements.rounds.value = state.usual_rounds[isFixed ? "fixed" : "changing"][names.length] ?? 8;
    fill(pairs, isFixed && names.map((name, at) => at % 2 === 0 && make("li", {}, `${name} with `,
      at + 1 < names.length ? [partnerOf(names, at), " ", nameOf(names.slice(at, at + 2))] : "nobody yet")));
  }

  // Partners are neighbours in the list, so choosing one swaps two places in it.
  function partnerOf(names, at) {
    const choice = select("", names.map((name, place) => [place, name]).filter(([place]) => place !== at), at + 1);
    choice.ariaLabel = `Partner of ${names[at]}`;
    choice.onchange = () => {
      here.swap(at + 1, Number(choice.value));
      pairs.querySelectorAll("select")[at / 2].focus();
    };
    return choice;
  }

  function nameOf(players) {
    const key = JSON.stringify(players.toSorted());
    return make("input", {
      "aria-label": `Name of ${players.join(" & ")}`, placeholder: "Pair’s name", autocomplete: "off", maxlength: 60,
      value: pairNames.get(key) ?? (last && pairName(last, players)),
      oninput: (event) => pairNames.set(key, event.target.value),
      onkeydown: (event) => event.key === "Enter" && event.preventDefault(),
    });
  }

  // The button stays off once it has worked, so that a double click makes one night.
  async function onsubmit(event) {
    event.preventDefault();
    if (go.disabled) return;
    go.disabled = true;
    refusal.textContent = "";
    try {
      if (!(await here.isSettled())) throw new Error("Answer the questions about names first.");
      const { seating, isFixed, isRoundRobin } = kind(), { names } = here;
      if (seating === "drawn" && names.length < 4) throw new Error("Tick or add at least four players.");
      const fields = { names, seating, fixed: isFixed, round_robin: isRoundRobin, ...settings.read() };
      const named = [...pairs.querySelectorAll("input")].map((box, at) => ({ players: names.slice(2 * at, 2 * at + 2), name: box.value.trim() }));
      again = (await (again ? post("draw-again", { ...fields, night: again.id, seen: again.stamp }) : post("begin", fields))).state.night;
      for (const pair of named.filter(({ players, name }) => name !== pairName(again, players))) await post("name-pair", { ...pair, night: again.id });
      here.forget();
      done(again.id);
    } catch (error) {
      refusal.textContent = error.message;
      go.disabled = false;
    }
  }

  form.elements.rounds.addEventListener("input", () => (roundsChosen = true));
  update();
  return form;
}

function namesOf(night) {
  const staying = night.players.map(({ name }) => name).filter((name) => !night.left.includes(name));
  return [...new Set([...night.pairs.filter((pair) => pair.every((name) => staying.includes(name))).flat(), ...staying])];
}
