// Who sits where in a round, for the board.

import { make } from "./elements.js";

export function seatCards(night, tables, byes, name) {
  return [
    tables.map((table) => tableCard(table, night.sides, name)),
    byes.length > 0 && make("p", { class: "byes" }, make("b", {}, "Sitting out"), byes.map(name)),
  ];
}

// A table that comes with a `code`, the address of a picture such as a QR code, shows it.
function tableCard({ number, seats, code }, sides, name) {
  return make("section", { class: "seats", "aria-label": `Table ${number}` },
    make("h2", {}, number),
    make("div", {}, sides.map((side) => make("p", {}, side.map((seat) => name(seats[seat]))))),
    code && make("img", { class: "code", src: code, alt: `Table ${number}’s code` }));
}
