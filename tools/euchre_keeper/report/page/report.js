// Each league's list of games and what is printed, and the start of it all.

const MOST_PRINTED = 1000; // games; a longer list prints the page that is on the screen

// Returns a function that lists the games that it is given.
function gameList(section, perPage) {
  const [list, newer, status, older] = section.querySelectorAll(".list, .newer, [role=status], .older");
  let [games, first] = [[], 0];

  function turnTo(start) {
    first = start;
    const last = Math.min(first + perPage, games.length);
    list.replaceChildren(...games.slice(first, last).map(entry));
    status.textContent = last ? `${number(first + 1)}–${number(last)} of ${number(games.length)}` : "None found";
    newer.disabled = !first;
    older.disabled = last === games.length;
  }

  for (const [button, step] of [[newer, -perPage], [older, perPage]]) {
    button.onclick = () => {
      turnTo(first + step);
      list.previousElementSibling.scrollIntoView();
    };
  }

  addEventListener("beforeprint", () => {
    if (!games.length || games.length > MOST_PRINTED) return;
    const [before, after] = [games.slice(0, first).map(entry), games.slice(first + perPage).map(entry)];
    list.prepend(...before);
    list.append(...after);
    status.hidden = true;
    const restore = () => {
      for (const each of [...before, ...after]) each.remove();
      status.hidden = false;
    };
    addEventListener("afterprint", restore, { once: true });
  });

  return (chosen) => {
    games = chosen;
    turnTo(0);
  };
}

addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll(".nights details:not([open])");
  for (const night of closed) night.open = true;
  addEventListener("afterprint", () => closed.forEach((night) => (night.open = false)), { once: true });
});

// The club's page calls this too. A page of one night is brief already.
function printResults() {
  if (!document.body.matches(".brief")) {
    document.body.classList.add("brief");
    addEventListener("afterprint", () => document.body.classList.remove("brief"), { once: true });
  }
  print();
}

document.documentElement.classList.add("has-scripts");
document.querySelector(".print")?.addEventListener("click", printResults);
for (const league of document.querySelectorAll("article")) {
  const { games, players, tables, seasons } = unfold(JSON.parse(league.querySelector("script").textContent));
  for (const body of league.querySelectorAll("[data-table]")) fill(body, tables[body.dataset.table]);
  for (const table of league.querySelectorAll("[data-season]")) showSeason(table, seasons[table.dataset.season]);
  league.querySelectorAll("[data-shown]").forEach(shorten);
  league.querySelectorAll(".figures, .season").forEach(makeSortable);
  games.reverse().sort((a, b) => (a.date < b.date) - (a.date > b.date));
  const listGames = gameList(league.querySelector(".games"), 20);
  league.querySelector("input").oninput = ({ target }) => listGames(find(games, target.value));
  listGames(games);
  if (players.length) showPlayers(league, players, games);
}
