// A row of boxes that is saved as one: a table's score or a player's card. What is being typed is
// never replaced by an update.

import { button, make, refill } from "./elements.js";
import { holdingKeys } from "./held-keys.js";
import { post, state } from "./link.js";
import { checkName } from "./name-box.js";
import { question } from "./question.js";

export const box = (kind, attributes) =>
  make("input", { class: kind, autocomplete: "off", onfocus: (event) => event.target.select(), ...attributes });

// What was typed cannot be sent. Each choice is a label, and the text that it puts in the box.
class Slip extends Error {
  constructor(box, message, choices = []) {
    super(message);
    Object.assign(this, { box, choices });
  }
}

export function figureIn(box, message, ifEmpty) {
  const text = box.value.trim().replace(/^[−–]/, "-");
  if (!text && ifEmpty !== undefined) return ifEmpty;
  if (!/^-?\d{1,6}$/.test(text)) throw new Slip(box, message);
  return Number(text);
}

// A kind of row gives `title`, `isMissing`, `isSpare`, `spareWords`, `chain` (the boxes that Enter steps through),
// `showSaved()`, `savedWords()`, and `request(answers)`: the action and fields for what is typed, if any.
export class Row {
  isTyped = false;
  status = make("div", { class: "status" });
  #stamp; // as the program last gave it
  #seen; // as it was when the boxes were last filled
  #saved; // what the boxes held then
  #meant = new Set(); // names that have been asked about

  // `onDone` is given the row, and whether it has just been filled.
  constructor(kind, label, onDone) {
    this.onDone = onDone;
    this.element = make("div", { class: `row ${kind}`, role: "group", "aria-label": label, onkeydown: (event) => this.#onKey(event), oninput: () => {
      this.isTyped = this.#texts() !== this.#saved;
      this.#showStatus();
    } });
  }

  update(stamp) {
    this.#stamp = stamp;
    if (!this.isTyped && this.#seen !== stamp) this.#forgetTyping();
    else this.#showStatus();
  }

  focus() {
    this.chain[0].focus();
    this.chain[0].select();
    this.element.scrollIntoView({ block: "nearest" });
  }

  async nameIn(box) {
    const typed = box.value.trim(), here = state.night.players.map(({ name }) => name);
    if (!/\p{L}|\p{So}/u.test(typed)) throw new Slip(box, typed ? `“${typed}” is in a box for a name.` : "A name is missing.");
    if (here.includes(typed) || this.#meant.has(typed)) return typed;
    const { name, message, choices } = await checkName(typed, here);
    if (message) throw new Slip(box, message, choices);
    return name;
  }

  // `prepare` gives the action and its fields.
  send(prepare, answers) {
    const wasMissing = this.isMissing;
    holdingKeys(async () => {
      try {
        const [action, fields] = (await prepare(answers ?? {})) ?? [];
        if (action) await post(action, { seen: this.#seen, ...fields, ...answers });
        this.#forgetTyping();
        if (action !== "clear") this.onDone(this, wasMissing && Boolean(action));
        return true;
      } catch (refusal) {
        this.#refused(refusal, prepare, answers);
        return false;
      }
    });
  }

  #save() {
    this.send((answers) => this.request(answers));
  }

  async #refused(refusal, prepare, answers) {
    const { kind, message, box } = refusal;
    if (kind === "conflict") {
      this.#seen = this.#stamp;
      this.showSeats?.();
    }
    if (box) box.focus();
    else this.focus();
    const choices = kind === "question" ? [["Yes, that is right", { sure: true }]]
      : kind === "conflict" && this.isTyped ? [["Save mine instead", { instead: true }]]
      : refusal.choices ?? [];
    const answer = await question(message, choices, { title: `${this.title} is not saved`, back: "Go back to it", note: "Nothing typed after it was taken." });
    if (answer && box) this.#meant.add((box.value = answer));
    if (answer) this.send(prepare, box ? answers : { ...answers, ...answer });
  }

  #onKey(event) {
    if (event.key === "Escape") return this.#forgetTyping();
    if (event.key !== "Enter" || event.repeat || !event.target.matches("input")) return;
    event.preventDefault(); // Or it would press the button of a question that it opens.
    const at = this.chain.indexOf(event.target);
    if (at >= 0 && at + 1 < this.chain.length) this.chain[at + 1].focus();
    else if (this.isTyped || this.isInDoubt) this.#save();
    else this.onDone(this, false);
  }

  #forgetTyping() {
    this.isTyped = false;
    this.#seen = this.#stamp;
    this.showSaved();
    this.#saved = this.#texts();
    this.#showStatus();
    if (this.element.contains(document.activeElement)) document.activeElement.select?.();
  }

  #texts() {
    return JSON.stringify([...this.element.querySelectorAll("input")].map(({ value }) => value));
  }

  #showStatus() {
    const [kind, words] = this.isTyped ? ["typed", "Not saved"]
      : this.isSpare ? ["spare", this.spareWords]
      : this.isMissing ? ["missing", "Missing"]
      : this.savedWords();
    this.element.dataset.status = kind;
    refill(this.status, words, () => this.isTyped ? [words, button("Save", () => this.#save(), { tabindex: -1 })] : words);
  }
}
