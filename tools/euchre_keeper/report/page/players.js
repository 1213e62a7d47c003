// The record of the player who is chosen, with their partners, opponents and games.

// A line for each partner and each opponent: the name, and the games played, won, lost and tied.
// Against an opponent, a third side's win is neither's.
function company(name, games, known) {
  const [partners, opponents] = [new Map(), new Map()];
  for (const game of games.filter(({ winner }) => winner && winner !== "none")) {
    const sides = game.sides.map((seats) => namedIn(game, seats).filter((each) => known.has(each)));
    const scores = game.scores.map((score) => score.at(-1));
    const won = (side) => game.sides[side] === game.winner;
    const tied = (side) => game.winner === "tie" && scores[side] === Math.max(...scores);
    const ours = sides.findIndex((side) => side.includes(name));
    sides.forEach((side, theirs) => {
      const [lines, results] =
        theirs === ours
          ? [partners, [1, won(ours), !won(ours) && !tied(ours), tied(ours)]]
          : [opponents, [1, won(ours), won(theirs), tied(ours) && tied(theirs)]];
      for (const other of side.filter((each) => each !== name)) {
        lines.set(other, results.map((result, at) => (lines.get(other)?.[at] ?? 0) + result));
      }
    });
  }
  const mostPlayedFirst = (a, b) => b[1][0] - a[1][0] || a[0].localeCompare(b[0], "en");
  return [partners, opponents].map((lines) => [...lines].sort(mostPlayedFirst));
}

// An unnamed seat is shown as North or the like, which may also be someone's name.
const namedIn = (game, seats) => [...seats].filter((seat) => !game.unnamed.includes(seat)).map((seat) => game.seats[seat]);

// The address says who is chosen, so Back, a reload and a link all show the right player.
function showPlayers(league, players, games) {
  const section = league.querySelector(".player");
  const [select, chosen, record] = section.querySelectorAll("select, .chosen, dl");
  const listGames = gameList(section, 10);
  const address = (name) => `#${section.id}/${encodeURIComponent(name)}`;
  const known = new Set(players.map((player) => player.name));

  function link(within) {
    for (const name of within.querySelectorAll("tbody th > bdi")) {
      if (!known.has(name.textContent)) continue;
      const anchor = Object.assign(make("a"), { href: address(name.textContent) });
      name.replaceWith(anchor);
      anchor.append(name);
    }
  }

  function show(player) {
    select.selectedIndex = players.indexOf(player) + 1;
    chosen.hidden = !player;
    if (!player) return listGames([]);
    const figure = ([label, value]) => make("div", "", make("dt", "", label), make("dd", "", value));
    record.replaceChildren(...player.record.map(figure));
    const own = games.filter((game) => namedIn(game, game.sides.join("")).includes(player.name));
    const [partners, opponents] = company(player.name, own, known);
    for (const [kind, lines] of [[".partners", partners], [".rivals", opponents]]) {
      const part = section.querySelector(kind);
      part.hidden = !lines.length;
      refill(part.querySelector("table"), lines.map(([name, figures]) => row([named(name)], figures)));
      link(part);
    }
    listGames(own);
  }

  function follow() {
    const player = players.find(({ name }) => location.hash === address(name));
    if (!player) return;
    show(player);
    section.scrollIntoView();
  }

  for (const { name } of players) select.add(new Option(name));
  select.onchange = () => {
    const player = players[select.selectedIndex - 1];
    history.replaceState(null, "", player ? address(player.name) : `#${section.id}`);
    show(player);
  };
  // A link to the player who is already chosen does not change the address.
  league.addEventListener("click", ({ target }) => target.closest("a")?.hash === location.hash && follow());
  addEventListener("hashchange", follow);
  link(league);
  follow();
}
