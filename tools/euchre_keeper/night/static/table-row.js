// One table's score in one round, with its names if the players seat themselves.

import { button, fill, make, refill } from "./elements.js";
import { box, figureIn, Row } from "./row.js";
import { counted, sideName } from "./words.js";

export class TableRow extends Row {
  spareWords = "If needed";
  #night;
  #table;

  constructor(night, round, number, onDone) {
    super("table", `Table ${number}`, onDone);
    const { sides } = night, seats = sides.flat();
    this.place = { round: round.number, table: number };
    this.title = `${round.title}, table ${number}`;
    this.points = sides.map(() => box("points"));
    this.loners = seats.map(() => box("loners", { inputmode: "numeric" }));
    this.names = night.settings.seating === "tables" && !round.stage
      ? seats.map((_, seat) => box("who", { list: "unseated", "aria-label": `Name ${seats.indexOf(seat) + 1}`, placeholder: "Name" })) : [];
    this.sideLabels = sides.map(() => make("span"));
    this.lonerLabels = seats.map(() => make("span"));
    this.dispute = make("div", { class: "question" });
    const namesAt = (side) => side.flatMap((seat) => this.names[seat] ?? []);
    this.chain = sides.flatMap((side, at) => [...namesAt(side), this.points[at]]);
    this.element.classList.toggle("facing", sides.length === 2 && !this.names.length);
    this.element.style.setProperty("--sides", sides.length);
    fill(this.element,
      make("b", { class: "number" }, number),
      sides.map((side, at) => this.names.length
        ? make("div", { class: "side" }, namesAt(side), this.points[at])
        : make("label", { class: `side side-${at}` }, this.sideLabels[at], this.points[at])),
      night.has_loners && sides.map((side, at) => make("div", { class: `alone side-${at}` }, "Loners:",
        side.map((seat) => make("label", {}, this.lonerLabels[seat], this.loners[seat])))),
      this.status, this.dispute);
  }

  get isMissing() {
    return !this.#table.games.length;
  }

  get isInDoubt() {
    return this.#table.games[0]?.as_drawn === false;
  }

  show(night, table, isSpare) {
    [this.#night, this.#table, this.isSpare] = [night, table, isSpare];
    if (!this.isTyped) this.showSeats();
    this.update(table.stamp);
    refill(this.dispute, table.games, () => this.#aboutGames());
    return this;
  }

  showSaved() {
    const { seats, games: [game] } = this.#table;
    this.showSeats();
    this.names.forEach((each, seat) => (each.value = seats[seat] ?? ""));
    this.points.forEach((each, side) => (each.value = game?.points[side] ?? ""));
    this.loners.forEach((each, seat) => (each.value = game?.loners[seat] || ""));
  }

  showSeats() {
    const { seats } = this.#table, who = (seat) => seats[seat] ?? this.names[seat].ariaLabel;
    this.#night.sides.forEach((side, at) => {
      if (this.names.length) this.points[at].ariaLabel = `Score of ${side.map(who).join(" & ")}`;
      else fill(this.sideLabels[at], sideName(this.#night, seats, side));
    });
    this.lonerLabels.forEach((label, seat) => fill(label, who(seat)));
    this.loners.forEach((each, seat) => (each.ariaLabel = `Loners of ${who(seat)}`));
  }

  savedWords() {
    const [{ pulled, hands }, other] = this.#table.games;
    return other ? ["typed", "Two scores"] : ["saved", pulled ? `Device, ${counted(hands, "hand")}` : "Saved"];
  }

  async request() {
    const emptied = this.isMissing ? this.chain : this.points;
    if (!emptied.some((each) => each.value.trim())) return this.isMissing ? null : ["clear", this.place];
    const seats = [];
    for (const each of this.names) seats.push(await this.nameIn(each));
    return ["score", {
      ...this.place,
      ...(seats.length > 0 && { seats }),
      points: this.points.map((each) => figureIn(each, "Type each side’s score, in figures. A side with no points has 0.")),
      loners: this.loners.map((each) => figureIn(each, "Type loners in figures.", 0)),
    }];
  }

  #aboutGames() {
    const { games, stamp } = this.#table;
    const figures = ({ seats, points, loners }) => this.#night.sides.map((side, at) => `${sideName(this.#night, seats, side)} ${points[at]}`).join(", ")
      + (loners.some(Boolean) ? ` (loners: ${seats.flatMap((name, seat) => loners[seat] ? `${name} ${loners[seat]}` : []).join(", ")})` : "");
    if (games.length > 1) {
      return ["These disagree. The first counts until you choose.", games.map((game) =>
        button(`Keep the ${game.pulled ? "device’s" : "typed score"}: ${figures(game)}`,
          () => this.send(() => ["choose", { ...this.place, game: game.id, seen: stamp }]), { tabindex: -1 }))];
    }
    return this.isInDoubt
      && `This counts for other players than were drawn: ${figures(games[0])}. If the drawn four played, type their score and press Enter.`;
  }
}
