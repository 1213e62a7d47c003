// What the scoreboard and the sheets both draw. `press` takes the id of what was touched.
//
// `data-place` names a spot on the screen, so that the focus can stay there when it is redrawn.

import { make } from "./elements.js";

const LONGEST_ON_A_LINE = 24; // letters; past that, a side is known by its place and colour

export function notices({ correcting, notices }) {
  return [
    correcting && make("p.notice.correcting", {}, correcting),
    notices.length > 0 && make("p.notice", {}, notices.join(" · ")),
  ];
}

export function extras(view, press) {
  const buttons = view.extras.map(({ id, label, side }, at) =>
    make(
      "button",
      { "data-side": side, "data-place": `extra ${at}`, onclick: () => press(id) },
      stressed(label),
    ),
  );
  if (view.share) buttons.push(shareButton(view.share));
  return buttons.length > 0 && make("div.buttons.extras", {}, buttons);
}

// A label such as "Ann & Cy +2" as its name and its points, or else alone.
export const withPoints = (label) => label.match(/^(.+) (\+\d+)$/)?.slice(1) ?? [label];

function stressed(label) {
  const [name, points] = withPoints(label);
  return points
    ? [
        make(name.length > LONGEST_ON_A_LINE ? "small.spoken" : "small", {}, name),
        " ",
        make("b", {}, points),
      ]
    : label;
}

function shareButton(text) {
  async function onclick({ currentTarget: button }) {
    try {
      if (navigator.share) return await navigator.share({ text });
    } catch (error) {
      if (error.name === "AbortError") return; // The user thought better of it.
    }
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // Over plain HTTP there is neither sharing nor a clipboard.
      const box = make("textarea", { readonly: "", rows: 3, "aria-label": "Result to copy" }, text);
      button.replaceWith(box);
      box.focus();
      box.select();
    }
  }
  return make("button", { onclick }, navigator.share ? "Share result" : "Copy result");
}

// A row that can be opened has a button in its first cell, which stretches over the row.
export function table({ columns, rows }, press) {
  const isNumeric = columns.map(
    (_, at) => at > 0 && rows.every(({ cells }) => !/\p{L}/u.test(cells[at] ?? "")),
  );
  const cell = (tag, at, scope, content) =>
    make(isNumeric[at] ? `${tag}.number` : tag, { scope }, content);

  function line({ id, cells }, row) {
    const opener = {
      "aria-label": cells.filter(Boolean).join(", "),
      "data-place": `line ${row}`,
      onclick: () => press(id),
    };
    const [first, ...rest] = cells;
    return make(
      id === null ? "tr" : "tr.opens",
      {},
      cell(
        first ? "th" : "td",
        0,
        first ? "row" : null,
        id === null ? first : make("button", opener, first),
      ),
      rest.map((words, at) => cell("td", at + 1, null, words)),
    );
  }

  const heads = columns.map((words, at) => (words ? cell("th", at, "col", words) : make("td")));
  return make(
    "table",
    {},
    columns.some(Boolean) && make("thead", {}, make("tr", {}, heads)),
    make("tbody", {}, rows.map(line)),
  );
}
