// One table's score in one round. What is being typed is never replaced by an update.

import { button, fill, make, refill } from "./elements.js";
import { holdingKeys } from "./held-keys.js";
import { post } from "./link.js";
import { question } from "./question.js";
import { counted, pair } from "./words.js";

export class TableRow {
  #table; // as the program last gave it
  #seen; // its stamp when the boxes were last filled

  constructor(round, number, onSaved) {
    Object.assign(this, { round, number, onSaved, isTyped: false });
    const box = (kind) => make("input", { class: kind, inputmode: "numeric", autocomplete: "off", onfocus: (event) => event.target.select() });
    this.points = [box("points"), box("points")];
    this.loners = [box("loners"), box("loners"), box("loners"), box("loners")];
    this.pairs = [make("span"), make("span")];
    this.names = this.loners.map(() => make("span"));
    this.status = make("div", { class: "status" });
    this.dispute = make("div", { class: "question" });
    this.element = make("div", { class: "table", role: "group", "aria-label": `Table ${number}`, oninput: () => this.#onInput(), onkeydown: (event) => this.#onKey(event) },
      make("b", { class: "number" }, number),
      [0, 1].map((side) => make("label", { class: `side side-${side}` }, this.pairs[side], this.points[side])),
      [0, 1].map((side) => make("div", { class: `alone side-${side}` }, "Loners:",
        [side, side + 2].map((seat) => make("label", {}, this.names[seat], this.loners[seat])))),
      this.status, this.dispute);
  }

  get isMissing() {
    return !this.#table.games.length;
  }

  show(table) {
    this.#table = table;
    if (!this.isTyped && this.#seen !== table.stamp) this.#showSaved();
    this.#showStatus();
    refill(this.dispute, table.games, () => this.#aboutGames());
  }

  #showSaved() {
    const [game] = this.#table.games;
    this.#seen = this.#table.stamp;
    this.#showSeats();
    this.points.forEach((box, side) => (box.value = game?.points[side] ?? ""));
    this.loners.forEach((box, seat) => (box.value = game?.loners[seat] || ""));
    if (this.element.contains(document.activeElement)) document.activeElement.select?.();
  }

  #showSeats() {
    const { seats } = this.#table;
    this.pairs.forEach((label, side) => fill(label, pair(seats, side)));
    this.names.forEach((label, seat) => fill(label, seats[seat]));
    this.loners.forEach((box, seat) => (box.ariaLabel = `Loners of ${seats[seat]}`));
  }

  #showStatus() {
    const { games } = this.#table;
    const [kind, words] = this.isTyped ? ["typed", "Not saved"]
      : !games.length ? ["missing", "Missing"]
      : games.length > 1 ? ["typed", "Two scores"]
      : ["saved", games[0].pulled ? `Device, ${counted(games[0].hands, "hand")}` : "Saved"];
    this.element.dataset.status = kind;
    refill(this.status, words, () => this.isTyped ? [words, button("Save", () => this.#save(), { tabindex: -1 })] : words);
  }

  #aboutGames() {
    const { games, stamp } = this.#table;
    const figures = ({ seats, points, loners }) => [0, 1].map((side) => `${pair(seats, side)} ${points[side]}`).join(", ")
      + (loners.some(Boolean) ? ` (loners: ${seats.flatMap((name, seat) => loners[seat] ? `${name} ${loners[seat]}` : []).join(", ")})` : "");
    if (games.length > 1) {
      return ["These disagree. The first counts until you choose.", games.map((game) =>
        button(`Keep the ${game.pulled ? "device’s" : "typed score"}: ${figures(game)}`, () => this.#send("choose", { game: game.id, seen: stamp })))];
    }
    return games.length > 0 && !games[0].as_drawn
      && `This counts for other players than were drawn: ${figures(games[0])}. If the drawn four played, type their score and press Enter.`;
  }

  #onInput() {
    this.isTyped = true;
    this.#showStatus();
  }

  #onKey(event) {
    if (event.key === "Escape") return this.#forgetTyping();
    if (event.key !== "Enter" || event.repeat || !event.target.matches("input")) return;
    event.preventDefault(); // Or it would press the button of a question that it opens.
    const [first, second] = this.points;
    if (event.target === first) second.focus();
    else if (this.isTyped || this.#table.games[0]?.as_drawn === false) this.#save();
    else this.onSaved(this, false);
  }

  #forgetTyping() {
    this.isTyped = false;
    this.#showSaved();
    this.#showStatus();
  }

  #save() {
    const typed = (boxes) => boxes.map((box) => box.value.trim());
    const points = typed(this.points), loners = typed(this.loners).map((count) => count || "0");
    if (!points.some(Boolean)) return this.isMissing ? this.#forgetTyping() : this.#send("clear", {});
    const wrong = [...points, ...loners].findIndex((text) => !/^\d+$/.test(text));
    if (wrong < 0) return this.#send("score", { points: points.map(Number), loners: loners.map(Number) });
    [...this.points, ...this.loners][wrong].focus();
    this.#stop(wrong < 2 ? "Type both scores, in figures. A side with no points has 0." : "Type loners in figures.");
  }

  #send(action, fields) {
    const wasMissing = this.isMissing;
    holdingKeys(async () => {
      try {
        await post(action, { round: this.round, table: this.number, seen: this.#seen, ...fields });
      } catch (refusal) {
        this.#refused(refusal, action, fields);
        return false;
      }
      this.#forgetTyping();
      if (action === "score") this.onSaved(this, wasMissing);
      return true;
    });
  }

  async #refused({ kind, message }, action, fields) {
    if (kind === "conflict") {
      this.#seen = this.#table.stamp;
      this.#showSeats();
    }
    const choices = kind === "question" ? [["Yes, that is right", { sure: true }]]
      : kind === "conflict" && action === "score" ? [["Save mine instead", { instead: true }]] : [];
    this.points[0].focus();
    const answer = await this.#stop(message, choices);
    if (answer) this.#send(action, { ...fields, ...answer });
  }

  #stop(message, choices = []) {
    return question(message, choices, {
      title: `Round ${this.round}, table ${this.number} is not saved`,
      back: "Go back to it",
      note: "Nothing typed after it was taken.",
    });
  }
}
