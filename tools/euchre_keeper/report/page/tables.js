// Tables that sort, and long lists that open in full.

// Only the screen hides the rest. Call it again when the rows change.
function shorten(list) {
  const rows = [...list.children];
  const shown = list.opened ? rows.length : Number(list.dataset.shown);
  rows.forEach((each, index) => each.classList.toggle("rest", index >= shown));
  list.button?.remove();
  if (rows.length <= shown) return;
  list.button = make("button", "show-all", `Show all ${number(rows.length)}`);
  list.button.onclick = () => {
    list.opened = true;
    shorten(list);
  };
  (list.closest("table") ?? list).after(list.button);
}

function sortBy(heading) {
  const table = heading.closest("table");
  const [body, column] = [table.tBodies[0], heading.cellIndex];
  // Figures begin with the greatest, and names with A. A third press restores the first order.
  const turns = column ? ["descending", "ascending"] : ["ascending", "descending"];
  const direction = turns[turns.indexOf(heading.ariaSort) + 1];
  body.unsorted ??= [...body.rows];
  forgetSort(table);
  const rows = [...body.unsorted];
  if (direction) {
    heading.ariaSort = direction;
    const sign = direction === "ascending" ? 1 : -1;
    const name = (each) => each.querySelector("bdi").textContent;
    const figure = (each) => parseFloat(each.cells[column].textContent);
    const byName = (a, b) => sign * name(a).localeCompare(name(b), "en", { numeric: true });
    const dashesLast = (a, b) => isNaN(figure(a)) - isNaN(figure(b));
    rows.sort(column ? (a, b) => dashesLast(a, b) || sign * (figure(a) - figure(b)) || 0 : byName);
  }
  body.append(...rows);
  if (body.dataset.shown) shorten(body);
}

function forgetSort(table) {
  for (const heading of table.tHead.rows[0].cells) heading.ariaSort = null;
}

function makeSortable(table) {
  for (const heading of table.tHead.rows[0].cells) {
    heading.append(make("button", "", ...heading.childNodes));
    heading.onclick = () => sortBy(heading);
  }
}

function fill(body, lines) {
  const key = body.parentElement.querySelector("thead .key")?.cellIndex;
  for (const { place, name, figures } of lines) {
    const badge = place ? [make("b", place === 1 ? "place first" : "place", place), " "] : [];
    body.appendChild(row([...badge, named(name)], figures)).cells[key]?.classList.add("key");
  }
}

function refill(table, rows) {
  const body = table.tBodies[0];
  body.replaceChildren(...rows);
  body.unsorted = rows;
  forgetSort(table);
  shorten(body);
}
