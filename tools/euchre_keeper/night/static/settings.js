// The settings' fields, for setting a night up and for changing it later.

import { field, fill, make, options, select } from "./elements.js";
import { state } from "./link.js";

const BYES = [["average", "the player’s own average"], ["fixed", "a fixed number"], ["nothing", "nothing"]];
const LENGTHS = [["hands", "A number of hands", "Points are added up."], ["target", "A game to a score", "Wins are counted."]];
const USUAL_HANDS = 8;

// Gives the choice of what a round is, the other fields, `read`, and `suit`, which hides the
// fields that a kind of night does not have.
export function settingsFields({ rounds, hands, bye, bye_points, minutes, date, game, house }) {
  const number = (name, value, min, max, more) => make("input", { type: "number", name, value, min, max, required: true, ...more });
  const length = options("A round is", "lasts", LENGTHS, hands ? "hands" : "target");
  const target = make("div"), others = make("div", { class: "fields" }), summary = make("summary");
  const fields = {
    rounds: field("Rounds", number("rounds", rounds, 1, 32)),
    hands: field("Hands in a round", number("hands", hands || USUAL_HANDS, 1, 24)),
    target,
    minutes: field("Minutes on the clock", number("minutes", minutes || "", 0, 180, { required: false, placeholder: "No clock" })),
    bye: field("Sitting out (a bye) scores", select("bye", BYES, bye)),
    bye_points: field("Points for a bye", number("bye_points", bye_points, 0, 99)),
    date: field("Date", make("input", { type: "date", name: "date", value: date, required: true })),
    game: field("Game", select("game", state.games.map(({ id, title }) => [id, title]), game)),
  };
  const element = make("div", { onchange: update }, make("div", { class: "fields" }, Object.values(fields)), make("details", {}, summary, others));
  const control = (name) => fields[name].querySelector("input, select");
  const isToScore = () => length.querySelector(":checked").value === "target";
  let kind = {}, rules = [];

  function showRules(chosen) {
    rules = state.games.find(({ id }) => id === control("game").value).settings.map((rule) => {
      const at = rule.choices.findIndex(({ value }) => value === (chosen[rule.name] ?? rule.usual));
      return { ...rule, choice: select("", rule.choices.map(({ title }, place) => [place, title]), at) };
    });
    fill(target, rules.filter(({ name }) => name === "target").map(({ choice }) => field("Played to", choice)));
    fill(others, rules.filter(({ name }) => name !== "target").map(({ title, choice }) => field(title, choice)));
  }

  const ownRules = () => rules.map((rule) => ({ ...rule, chosen: rule.choices[rule.choice.value] }))
    .filter(({ name, usual, chosen }) => chosen && chosen.value !== usual && (name !== "target" || isToScore()));

  function update() {
    const hasRounds = kind.seating !== "cards", hasByePoints = hasRounds && !isToScore();
    const shown = {
      rounds: hasRounds && !kind.isRoundRobin, hands: hasByePoints, target: hasRounds && isToScore(),
      bye: hasByePoints, bye_points: hasByePoints && control("bye").value === "fixed",
    };
    length.hidden = !hasRounds;
    for (const [name, isShown] of Object.entries(shown)) {
      fields[name].hidden = !isShown;
      if (control(name)) control(name).disabled = !isShown; // A hidden box must not hold the form up.
    }
    const own = ownRules().filter(({ name }) => name !== "target").map(({ title, chosen }) => `${title}: ${chosen.title}`);
    fill(summary, make("b", {}, "House rules"), " · ", own.join(" · ") || "the usual ones");
  }

  function read() {
    const figure = (name) => Number(control(name).value);
    return {
      rounds: figure("rounds"), hands: isToScore() && kind.seating !== "cards" ? 0 : figure("hands"), minutes: figure("minutes"),
      bye: control("bye").value, bye_points: figure("bye_points"), date: control("date").value, game: control("game").value,
      house: Object.fromEntries(ownRules().map(({ name, chosen }) => [name, chosen.value])),
    };
  }

  function suit(news) {
    kind = news;
    update();
  }

  length.addEventListener("change", update);
  control("game").addEventListener("change", () => showRules({}));
  showRules(house);
  return { length, element, read, suit };
}
