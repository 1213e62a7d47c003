// What is done to a night as a whole: its knock-out, its end, its name, and joining or deleting it.

import { ask } from "./dialog.js";
import { field, make, options, select } from "./elements.js";
import { focusFirst } from "./entry.js";
import { state } from "./link.js";
import { postAsking } from "./question.js";
import { pairName } from "./words.js";

const nameField = (value) => field("Name", make("input", { name: "title", value, maxlength: 60, autocomplete: "off" }));
const isDone = async (...request) => Boolean(await postAsking(...request));

// Each is given `tell`, which shows a line on the page.
const pressing = (action, yes, told) => (tell) => postAsking(action, {}, yes)
  .then((answer) => answer && tell(told), ({ message }) => tell(message));

export const ending = pressing("end", "End the night", "The night is over.");
export const reopening = pressing("reopen", "Carry on", "The night goes on.");
export const deleting = pressing("delete", "Delete the night", "The night is deleted.");

export function knockOut(tell) {
  const { knock_out_sizes: sizes, bracket, stamp } = state.night;
  const stages = { 2: "A final.", 4: "Semi-finals and a final.", 8: "Quarter-finals, semi-finals and a final." };
  const choices = [...sizes.map((size) => [size, `The best ${size} pairs`, stages[size]]), ...(bracket ? [[0, "No knock-out"]] : [])];
  const dialog = ask("A knock-out", options("Who plays", "size", choices, bracket?.size ?? sizes.at(-1)), bracket ? "Change it" : "Begin the knock-out", async ({ size }) => {
    if (!(await isDone("knock-out", { size: Number(size.value), seen: stamp }))) return false;
    dialog.close();
    focusFirst();
    tell(Number(size.value) ? "The bracket is on the board." : "There is no knock-out.");
  });
}

export function namingPair() {
  const { night } = state;
  const pair = select("pair", night.pairs.map((players, at) => [at, players.join(" & ")]));
  const name = nameField("");
  pair.onchange = () => (name.lastChild.value = pairName(night, night.pairs[pair.value]));
  pair.onchange();
  ask("Name a pair", [field("Pair", pair), name], "Save", ({ title }) => isDone("name-pair", { players: night.pairs[pair.value], name: title.value }));
}

export function naming() {
  ask("Name this night", nameField(state.night.name), "Save", ({ title }) => isDone("name-night", { name: title.value }));
}

export function joining(tell) {
  const others = state.night.joinable.map(({ id, label }) => [id, label]);
  ask("Join two nights", field("Bring into this night", select("other", others)), "Join", async ({ other }) => {
    if (!(await isDone("join", { other: other.value }, "Join them"))) return false;
    tell("The two nights are now one.");
  });
}
