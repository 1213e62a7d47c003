// One player's total for the night. The spare row takes any name, since cards come in any order.

import { fill, make } from "./elements.js";
import { box, figureIn, Row } from "./row.js";

export class CardRow extends Row {
  spareWords = "Any card";
  #night;
  #card;

  constructor(night, name, onDone) {
    super("card", name || "Any card", onDone);
    this.isSpare = !name;
    this.title = name ? `The card of ${name}` : "This card";
    this.who = box("who", { list: "unseated", "aria-label": "Name", placeholder: "Name on the card" });
    this.points = box("points", { "aria-label": "Total" });
    this.loners = box("loners", { "aria-label": "Loners", inputmode: "numeric" });
    this.chain = [this.isSpare && this.who, this.points, night.has_loners && this.loners].filter(Boolean);
    fill(this.element, this.isSpare ? this.who : make("b", {}, name),
      make("label", {}, "Total", this.points), night.has_loners && make("label", {}, "Loners", this.loners), this.status);
  }

  get isMissing() {
    return this.#card.points === null;
  }

  show(night, card) {
    [this.#night, this.#card] = [night, card];
    this.update(card.stamp);
    return this;
  }

  showSaved() {
    this.who.value = "";
    this.points.value = this.#card.points ?? "";
    this.loners.value = this.#card.loners || "";
  }

  savedWords() {
    return ["saved", "Saved"];
  }

  // A pair's card goes by either partner's name.
  async #holder() {
    const { cards, pairs } = this.#night, typed = this.who.value.trim();
    const name = cards.some((card) => card.name === typed) ? typed : await this.nameIn(this.who);
    return pairs.find((pair) => pair.includes(name))?.join(" & ") ?? name;
  }

  // A second card under one name may be a second John, so the spare row replaces none unasked.
  async request({ instead }) {
    if (!this.chain.some((each) => each.value.trim())) return this.isMissing ? null : ["card", { name: this.#card.name, points: null, loners: 0 }];
    const name = this.isSpare ? await this.#holder() : this.#card.name;
    return ["card", {
      name,
      points: figureIn(this.points, "Type the total in figures."),
      loners: figureIn(this.loners, "Type loners in figures.", 0),
      ...(this.isSpare && instead && { seen: this.#night.cards.find((card) => card.name === name)?.stamp ?? "" }),
    }];
  }
}
