// A season's column for each night.

const [BESIDE_THE_TOTALS, IN_A_BLOCK] = [6, 10]; // nights that fit across the paper

function addNights(table, { dates, rows }, first, end) {
  for (const date of dates.slice(first, end)) {
    const heading = make("th", "by-night", make("small", "", date.slice(0, 4)), " ", date.slice(5));
    table.tHead.rows[0].append(Object.assign(heading, { scope: "col" }));
  }
  [...table.tBodies[0].rows].forEach((line, index) => {
    const scores = new Map(rows[index]);
    for (let night = first; night < Math.min(end, dates.length); night++) {
      const [, star, score] = (scores.get(night) ?? "–").match(/(★?)(.*)/);
      line.append(make("td", star ? "by-night star" : "by-night", score));
    }
  });
}

// Paper cannot scroll, so the nights that do not fit beside the totals follow in blocks.
function printedBlocks(totals, season) {
  const blocks = [totals.cloneNode(true)];
  addNights(blocks[0], season, 0, BESIDE_THE_TOTALS);
  const names = totals.cloneNode(true);
  for (const cell of names.querySelectorAll("tr > :not(:first-child)")) cell.remove();
  for (let first = BESIDE_THE_TOTALS; first < season.dates.length; first += IN_A_BLOCK) {
    blocks.push(names.cloneNode(true));
    blocks.at(-1).classList.add("by-night");
    addNights(blocks.at(-1), season, first, first + IN_A_BLOCK);
  }
  return blocks;
}

function showSeason(table, season) {
  const [totals, paper] = [table.cloneNode(true), make("div", "print-only")];
  addNights(table, season, 0, season.dates.length);
  table.parentElement.classList.add("screen-only");
  table.parentElement.after(paper);
  addEventListener("beforeprint", () => paper.replaceChildren(...printedBlocks(totals, season)));
  addEventListener("afterprint", () => paper.replaceChildren());
}
