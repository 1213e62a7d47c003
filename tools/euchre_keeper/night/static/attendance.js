// Who is here: ticks, and names that are typed or pasted. A name in doubt waits with its
// question while the typing goes on, so that nobody is lost.

import { button, field, fill, make } from "./elements.js";
import { post, state } from "./link.js";
import { checkName } from "./name-box.js";
import { beep } from "./question.js";
import { listed } from "./words.js";

const DRAFT = "attendance"; // in this tab's storage, so that a reload loses no names

export class Attendance {
  #known;
  #doubts; // each with a message, and choices of the names to add; or with text to retype
  #queue = Promise.resolve(); // Names are added one after another, so that a quick typist can run ahead.
  #ticks = make("div", { class: "ticks" });
  #questions = make("div", { role: "alert" });
  #notes = make("p", { role: "status", class: "note" });
  #box = make("input", { autocomplete: "off", onkeydown: (event) => this.#onKey(event), onpaste: (event) => this.#onPaste(event) });

  constructor(names, onChange) {
    const draft = names ? { names } : JSON.parse(sessionStorage.getItem(DRAFT) ?? "{}");
    this.names = draft.names ?? [];
    this.onChange = onChange;
    this.#doubts = draft.doubts ?? [];
    this.#known = new Set([...state.known, ...this.names]);
    this.element = make("div", {},
      make("p", { class: "hint" }, this.#known.size ? "Tick them, and add anyone new." : "Type each name and press Enter, or paste a list."),
      make("div", { class: "adding" }, field("Add a player", this.#box), button("Add", () => this.#addTyped())),
      this.#notes, this.#questions, this.#ticks);
    this.#showTicks();
    this.#showDoubts();
  }

  // Whether every name is settled. One that was typed but not added is meant too.
  async isSettled() {
    await this.#addTyped();
    this.#questions.scrollIntoView({ block: "nearest" });
    return !this.#doubts.length;
  }

  swap(one, other) {
    [this.names[one], this.names[other]] = [this.names[other], this.names[one]];
    this.#changed();
  }

  forget() {
    sessionStorage.removeItem(DRAFT);
  }

  #changed() {
    sessionStorage.setItem(DRAFT, JSON.stringify({ names: this.names, doubts: this.#doubts }));
    this.onChange();
  }

  #tick(name, isHere) {
    this.#known.add(name);
    this.names = this.names.filter((other) => other !== name || isHere);
    if (isHere && !this.names.includes(name)) this.names.push(name);
    this.#changed();
  }

  #showTicks() {
    fill(this.#ticks, [...this.#known].sort((one, other) => one.localeCompare(other)).map((name) => make("label", {},
      make("input", { type: "checkbox", checked: this.names.includes(name), onchange: (event) => this.#tick(name, event.target.checked) }),
      name)));
  }

  #showDoubts() {
    fill(this.#questions, this.#doubts.map((doubt) => {
      const answer = (label, act) => button(label, () => {
        this.#doubts = this.#doubts.filter((other) => other !== doubt);
        act();
        this.#changed();
        this.#showTicks();
        this.#showDoubts();
        this.#box.focus({ preventScroll: true });
      });
      return make("p", { class: "question" }, doubt.message,
        doubt.choices.map(([label, meant]) => answer(label, () => Array.isArray(meant) ? this.#add(() => meant) : this.#tick(meant, true))),
        doubt.retype && answer(doubt.retype[0], () => {
          this.#addTyped();
          this.#box.value = doubt.retype[1];
        }));
    }));
  }

  #doubt(message, choices, retype) {
    this.#doubts.push({ message, choices, retype });
    this.#changed();
    this.#showDoubts();
    beep();
  }

  #onKey(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    this.#addTyped();
  }

  #onPaste(event) {
    const text = event.clipboardData.getData("text");
    if (!/[\r\n,]/.test(text.trim())) return;
    event.preventDefault();
    this.#add(() => this.#listIn(text), { isPasted: true });
  }

  #addTyped() {
    const typed = this.#box.value.trim();
    this.#box.value = "";
    return typed ? this.#add(() => this.#namesIn(typed)) : this.#queue;
  }

  // A single comma may be a name's own, as in Lee, Ann.
  async #namesIn(typed) {
    const parts = typed.split(",").map((part) => part.trim()).filter(Boolean);
    if (parts.length > 2) return this.#listIn(typed);
    if (parts.length < 2) return parts;
    if (this.#known.has(typed)) return [typed];
    this.#doubt(`Is “${typed}” one person?`, [[`No: ${listed(parts)}`, parts], ["Yes, one person", [typed]]]);
    return [];
  }

  async #listIn(text) {
    try {
      const { names, notes } = await post("list", { text });
      this.#notes.append(...notes.map((note) => `${note} `));
      return names;
    } catch ({ message }) {
      this.#doubt(message, [["Leave the list out", []]], !/[\r\n]/.test(text) && ["Type it again", text]);
      return [];
    }
  }

  // The names of one list are different people, however alike. A list may be pasted twice.
  #add(read, { isPasted = false } = {}) {
    return (this.#queue = this.#queue.then(async () => {
      const among = [...new Set([...this.names, ...lastNights()])], taken = new Set(isPasted ? [] : this.names);
      for (const typed of await read()) await this.#addOne(typed, among, taken);
      this.#showTicks();
    }));
  }

  async #addOne(typed, among, taken) {
    try {
      const { name, message, choices } = await checkName(typed, [...among, ...this.names.filter((each) => isSame(each, typed))]);
      if (taken.has(name)) this.#doubt(`${name} is already here.`, [[`It is the same ${name}`, []]], [`It is another ${name}: add an initial`, `${name} `]);
      else if (message) this.#doubt(message, choices);
      else this.#tick(name, true);
      taken.add(name);
    } catch ({ message }) {
      this.#doubt(`“${typed}” was not added. ${message}`, [["Leave it out", []]], ["Type it again", typed]);
    }
  }
}

const lastNights = () => state.night?.players.map(({ name }) => name) ?? [];
const isSame = (one, other) => one.localeCompare(other, "en", { sensitivity: "base" }) === 0;
