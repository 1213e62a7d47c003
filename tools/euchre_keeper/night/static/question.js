// A question that stops the typing. No key that is part of a score or a name can answer it.

import { button, make } from "./elements.js";
import { post } from "./link.js";

// Each choice is a label and the value that it gives. `back` is the way out, and gives undefined.
export function question(message, choices, { title = "Please check", back = "Cancel", note } = {}) {
  return new Promise((resolve) => {
    const answer = (value) => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const onkeydown = (event) => {
      if (event.key === "Tab" || event.key.startsWith("F") && event.key !== "F") return;
      event.preventDefault();
      if (event.key === "Escape") answer();
      else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) document.activeElement.click();
      else if (event.key === "Enter") beep();
    };
    const dialog = make("dialog", { role: "alertdialog", class: "stop", "aria-label": title, onkeydown, oncancel: () => answer(),
      onkeyup: (event) => event.preventDefault() }, // Space presses a button as it is let go.
      make("h2", {}, title), make("p", { class: "asked" }, message),
      make("p", { class: "buttons" }, choices.map(([label, value]) => button(label, () => answer(value))), button(back, () => answer())),
      make("p", { class: "hint" }, note, note && " ",
        choices.length > 0 && [make("kbd", {}, "Ctrl+Enter"), " presses the outlined button. "], make("kbd", {}, "Esc"), " goes back."));
    document.body.append(dialog);
    dialog.showModal();
    beep();
  });
}

// Sends a request, and puts the program's questions. Gives undefined if one is left unanswered.
export async function postAsking(action, fields, yes = "Yes, go on") {
  try {
    return await post(action, fields);
  } catch (refusal) {
    const adding = (list, key) => ({ [list]: [...(fields[list] ?? []), key] });
    const choices = refusal.kind === "question" ? [[yes, { sure: true }]]
      : refusal.choices?.map(({ label, key, is_same }) => [label, adding(is_same ? "same" : "other", key)]);
    if (!choices) throw refusal;
    const answer = await question(refusal.message, choices);
    return answer && postAsking(action, { ...fields, ...answer }, yes);
  }
}

// For eyes that are on the cards.
let sound;
export function beep() {
  sound ??= new AudioContext();
  const tone = new OscillatorNode(sound, { frequency: 440 });
  tone.connect(new GainNode(sound, { gain: 0.15 })).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.15);
}
