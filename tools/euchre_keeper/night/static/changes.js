// The forms that change a night that is under way: who is here, their names, and the settings.

import { ask } from "./dialog.js";
import { field, fill, make, select } from "./elements.js";
import { state } from "./link.js";
import { nameBox } from "./name-box.js";
import { postAsking } from "./question.js";
import { settingsFields } from "./settings.js";
import { listed } from "./words.js";

const hint = (text) => make("p", { class: "hint" }, text);
const same = (names) => names.map((name) => [name, name]);
const everyone = (night) => night.players.map(({ name }) => name);
const usualRounds = (night) => night.rounds.filter(({ stage }) => !stage);
const required = (control) => Object.assign(control, { required: true });
const someone = (name, names) => required(select(name, [["", "Choose…"], ...same(names)]));
const isDrawn = (night) => night.settings.seating === "drawn";
const reprint = (night) => (isDrawn(night) ? " The board has the new seats. Print the cards again." : "");

// Each form sends the stamp of the night that it was opened on, and returns what to tell.
// `send` gives nothing if a question was left unanswered, and the form then stays open.
function change(title, body, label, submit, tell) {
  const { stamp } = state.night;
  const send = (action, fields, yes) => postAsking(action, { ...fields, seen: stamp }, yes).catch((refusal) => {
    if (refusal.kind !== "conflict") throw refusal;
    dialog.close();
    tell(refusal.message);
    throw refusal;
  });
  const dialog = ask(title, body, label, async (controls) => {
    const told = await submit(controls, send);
    if (told) tell(told);
    return Boolean(told);
  });
}

// A round with no score may already be under way, and only the organiser can know.
function firstRound(night) {
  const coming = usualRounds(night).slice(night.scored).map(({ number }) => [number, `Round ${number}`]);
  const isBetweenRounds = !night.rounds[night.scored - 1]?.missing.length;
  const choice = required(select("round", isBetweenRounds ? [["", "Choose…"], ...coming] : coming));
  return [field("From", choice), hint("Choose the first round that has not begun. The rounds before it keep their seats.")];
}

function canRedraw(night, tell) {
  if (night.scored < usualRounds(night).length) return true;
  tell("Every round has begun, so none is left to redraw. Add a round in Settings, or use Change a seat.");
  return false;
}

const playerBox = (label, night, suggestions) => nameBox(label, suggestions, everyone(night));

export function arrival(tell) {
  const { night, known } = state;
  const hasRounds = night.settings.seating !== "cards";
  if (hasRounds && !canRedraw(night, tell)) return;
  const staying = night.players.filter(({ rounds }) => rounds.includes(usualRounds(night).length)).map(({ name }) => name);
  const away = [...new Set([...everyone(night), ...known])].filter((name) => !staying.includes(name));
  const boxes = [playerBox("Name", night, away)];
  if (night.fixed) boxes.push(playerBox("Their partner, if one came too", night, away));
  required(boxes[0].input);
  change("Someone arrives, or comes back", [boxes.map((box) => box.element), hasRounds && firstRound(night)], isDrawn(night) ? "Redraw" : "Save", async (controls, send) => {
    const names = [];
    for (const box of boxes.filter(({ input }) => input.value.trim())) names.push(await box.take());
    if (!names.every(Boolean)) return "";
    const round = Number(controls.round?.value ?? 1);
    return (await send("arrive", { names, round })) && `${listed(names)} will play${hasRounds ? ` from round ${round}` : ""}.${reprint(night)}`;
  }, tell);
}

export function departure(tell) {
  const { night } = state;
  if (!canRedraw(night, tell)) return;
  const here = night.players.filter(({ rounds }) => rounds.at(-1) > night.scored).map(({ name }) => name);
  change("Someone leaves", [
    field("Who", someone("who", here)),
    night.pairs.length > 0 && make("label", {}, make("input", { type: "checkbox", name: "both", checked: true }), "Their partner leaves too"),
    firstRound(night),
    hint("They keep their points. If they go in the middle of a round, also use Change a seat."),
  ], isDrawn(night) ? "Redraw" : "Save", async (controls, send) => {
    const who = controls.who.value;
    const pair = controls.both?.checked && night.pairs.find((names) => names.includes(who) && names.every((name) => here.includes(name)));
    const names = pair || [who];
    return (await send("leave", { names, round: Number(controls.round.value) }))
      && `${listed(names)} will not play from round ${controls.round.value}.${reprint(night)}`;
  }, tell);
}

export async function staying(tell, name) {
  const { night } = state;
  try {
    if (await postAsking("come-back", { name, seen: night.stamp })) tell(`${name} is playing after all.${reprint(night)}`);
  } catch ({ message }) {
    tell(message);
  }
}

export function seatChange(tell, number) {
  const { night, known } = state;
  const round = select("round", night.rounds.map((each) => [each.number, each.title]), number);
  const seat = make("div");
  const showSeats = () => {
    const { tables, byes } = night.rounds[round.value - 1];
    const seated = tables.flatMap((table) => table.seats).sort((one, other) => one.localeCompare(other));
    fill(seat, field("The seat of", someone("who", seated)), byes.length > 0 && hint(`Sitting out: ${listed(byes)}.`));
  };
  round.onchange = showSeats;
  showSeats();
  const box = playerBox("Goes to", night, [...new Set([...everyone(night), ...known])]);
  box.input.placeholder = "A guest, who is not ranked";
  change("Change a seat", [
    field("In", round), seat, box.element,
    hint("This is for one round, and its points go with the seat. Two people who both have seats change places."),
  ], "Change the seat", async (controls, send) => {
    const other = await box.take();
    if (!other && box.input.value.trim()) return "";
    return (await send("stand-in", { round: Number(round.value), name: controls.who.value, other }))
      && `${other || "A guest"} has the seat of ${controls.who.value} in round ${round.value}.`;
  }, tell);
}

export function respelling(tell) {
  change("Mend a name", [
    field("Name now", someone("who", everyone(state.night))),
    field("Right name", make("input", { name: "right", required: true, maxlength: 60, autocomplete: "off" })),
    make("label", {}, make("input", { type: "checkbox", name: "only" }), "Tonight only: on other nights that name is someone else"),
  ], "Mend the name", async ({ who, right, only }, send) =>
    (await send("respell", { name: who.value, new: right.value, tonight_only: only.checked }, "Yes, the same person"))
    && `${who.value} is now ${right.value}.`, tell);
}

export function settings(tell) {
  const { night } = state, { seating } = night.settings;
  const fields = settingsFields({ ...night.settings, rounds: usualRounds(night).length || 1 });
  fields.suit({ seating });
  change("Settings", [
    fields.length, fields.element,
    isDrawn(night) && hint("Rounds are added to the end, or dropped from it. The others keep their seats."),
  ], "Save", async (_, send) => (await send("settings", { ...fields.read(), seating })) && "The settings are saved.", tell);
}
