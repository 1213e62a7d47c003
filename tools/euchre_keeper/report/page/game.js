// One game: its line in a list, its charts and its hands.

const mark = (side) => make("span", `mark-${side}`, MARKS[side]);
const sideName = (game, side) => [...game.sides[side]].map((seat) => game.seats[seat]).join(" & ");
// A seat's letter, or the number of a side that stands for one of its players.
const whoIs = (game, key) => game.seats[key] ?? (game.sides[key] && sideName(game, key));

function deal(game, [dealer, defender, trump]) {
  const facts = [
    trump && [trump[0].toUpperCase() + trump.slice(1)],
    dealer && [named(game.seats[dealer]), " dealt"],
    defender && [named(whoIs(game, defender)), " defended alone"],
  ].filter(Boolean);
  return make("small", "deal", ...facts.flatMap((fact, index) => (index ? [" · ", ...fact] : fact)));
}

function scoresheet(game) {
  const chance = game.chances.length ? [make("th", "", "Chance for ", mark(0))] : [];
  for (const heading of chance) heading.ariaLabel = `Chance for ${sideName(game, 0)}`;
  const marks = game.sides.map((_, side) => {
    const heading = make("th", "", mark(side));
    heading.ariaLabel = sideName(game, side);
    return heading;
  });
  const rows = game.hands.map((line, index) => {
    const [player, result, after] = [whoIs(game, line[0]), line.slice(1), index + 1];
    const figures = game.scores.map((score) => score[after]);
    if (chance.length) figures.push(game.chances[after] === null ? "–" : `${game.chances[after]}%`);
    // A hand that was thrown in has no number, and nor has an adjustment.
    const count = game.played[after] > game.played[index] ? `${game.played[after]}. ` : "";
    const who = player ? [named(player), ": "] : [];
    return row([count, ...who, result, deal(game, game.deals[index])], figures);
  });
  const headings = [make("th", "", "Hand"), ...marks, ...chance];
  const whose = ["The chance of winning is for ", mark(0), " ", named(sideName(game, 0)), "."];
  const caption = chance.length ? [make("caption", "note", ...whose)] : [];
  const head = make("thead", "", make("tr", "", ...headings));
  return make("table", "hands", ...caption, head, make("tbody", "", ...rows));
}

function open(details, game) {
  if (!game.hands.length) {
    return details.append(make("p", "note", game.winner ? "No hands were recorded." : "No hand was finished."));
  }
  const charts = make("div", "charts");
  details.append(charts, scoresheet(game));
  const draw = (title, lines, axis) =>
    charts.append(make("div", "", make("h4", "", ...title), lineChart(game.played, lines, axis)));
  const [least, most] = [Math.min(...game.scores.flat()), Math.max(...game.scores.flat())];
  draw(["Score"], game.scores, { least, most, step: Math.ceil((most - least) / 6) || 1 });
  if (game.chances.length) {
    const title = ["Chance of winning for ", named(sideName(game, 0))];
    draw(title, [game.chances], { least: 0, most: 100, step: 25, unit: "%" });
  }
}

function about(game) {
  const outcome = { "": "unfinished", tie: "tied", none: "tally card" }[game.winner];
  const label = /^\d+$/.test(game.label) ? `Game ${game.label}` : game.label;
  const legs = game.legs.length && `legs ${game.legs.join("–")}`;
  return [label, game.date, legs, outcome, ...game.notes].filter(Boolean).join(" · ");
}

function entry(game) {
  const sides = game.sides.map((seats, side) => {
    const won = seats === game.winner;
    const score = make("span", "score", won ? "won " : "", game.scores[side].at(-1));
    return make("span", won ? "side won" : "side", mark(side), named(sideName(game, side)), score);
  });
  const details = make("details", "", make("summary", "", make("span", "about", about(game)), ...sides));
  details.addEventListener("toggle", () => open(details, game), { once: true });
  return details;
}
