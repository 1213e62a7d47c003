// Spells out the data that script_data.py and story.py wrote in short.

const FIRST_CODE = "#".codePointAt(0);
const decoded = (letters) => [...letters].map((letter) => letter.codePointAt(0) - FIRST_CODE);

// `played`, `scores` and `chances` begin before the first hand, so they are one longer than `hands`.
// A result without hands has only its final `scores`.
function unfoldGame(data, [label, date, seating, players, winner, letters, chances, rare = {}], index) {
  const [sides, codes] = [seating.split(" "), decoded(letters)];
  const game = {
    ...{ label: label || String(index + 1), date: data.dates[date], sides, winner },
    seats: Object.fromEntries([...sides.join("")].map((seat, at) => [seat, data.names[players[at]]])),
    ...{ hands: [], deals: [], played: [0], legs: [], notes: [], unnamed: "", ...rare },
    scores: sides.map((_, side) => [rare.final?.[side] ?? 0]),
    chances: decoded(chances).map((percent) => (percent < 0 ? null : percent)),
  };
  for (let at = 0; at < codes.length; at += 2) {
    const [line, points, counts] = data.plays[codes[at]];
    game.hands.push(line);
    game.deals.push(data.deals[codes[at + 1]]);
    game.played.push(game.played.at(-1) + counts);
    game.scores.forEach((score, side) => score.push(score.at(-1) + points[side]));
  }
  return game;
}

function unfold(data) {
  return {
    seasons: data.seasons,
    games: data.games.map((game, index) => unfoldGame(data, game, index)),
    players: data.players.map(([name, layout, figures]) => ({
      name: data.names[name],
      record: figures.split(" ").map((figure, at) => [data.layouts[layout][at], figure]),
    })),
    tables: data.tables.map((rows) =>
      rows.map(([place, figures, ...who]) => ({
        place,
        name: who.map((name) => data.names[name]).join(" & "),
        figures: figures.split(" "),
      })),
    ),
  };
}
