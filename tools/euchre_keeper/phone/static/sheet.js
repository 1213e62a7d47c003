// Draws what covers the game: a menu, a table, a question or a form.

import { make, newId } from "./elements.js";
import { nameForm } from "./name-form.js";
import { extras, notices, table } from "./parts.js";

// A question stays on the corner keys if it needs all four, or if they point at players.
export function isSheet({ screen, keys, rows }) {
  if (screen === "start") return rows.length > 0; // Six players outnumber the corners.
  if (screen === "ask")
    return keys.includes(null) && keys.every((key) => (key?.side ?? null) === null);
  return screen === "menu" || screen === "form";
}

export function sheet(view, press, submit) {
  const isQuestion = view.screen === "ask";
  const [title, lines] = titleAndLines(view);
  const notes = [view.headline, view.aside, lines.join(isQuestion ? " " : "\n"), view.prompt];
  const heading = make("h1", { id: newId(), tabindex: -1 }, title);
  const content = make(
    "section.scroller",
    { tabindex: 0, "aria-labelledby": heading.id },
    notes.map((words) => words && words !== title && make("p.note", {}, words)),
    view.form && nameForm(view.form, press, submit),
    view.table && table(view.table, press),
    view.rows.length > 0 && list(view.rows, press),
    isQuestion && view.keys.some(Boolean) && answers(view.keys, press),
  );
  return make("div.sheet", {}, heading, content, notices(view), extras(view, press));
}

// A question has no title. It comes in lines, and any after its question or cry explain it.
function titleAndLines({ title, headline, lines }) {
  if (title || headline) return [title || headline, lines];
  const upTo = (mark) => lines.findIndex((line) => line.endsWith(mark)) + 1;
  const end = upTo("?") || upTo("!") || lines.length;
  return [lines.slice(0, end).join(" "), lines.slice(end)];
}

function answers(keys, press) {
  const buttons = keys
    .filter(Boolean)
    .map(({ id, label, detail, erases }) =>
      make(
        "button",
        { "aria-label": label, "data-erases": erases, onclick: () => press(id) },
        label,
        detail && make("small", {}, detail),
      ),
    );
  return make("div.answers", {}, buttons);
}

function list(rows, press) {
  const hasTicks = rows.some((row) => row.chosen);
  const draw = (row, at) =>
    row.choices?.length ? setting(row, at, press) : item(row, at, hasTicks, press);
  return make(
    "ul.rows",
    {},
    rows.map((row, at) => make("li", {}, draw(row, at))),
  );
}

function item({ id, label, value, chosen, erases }, at, hasTicks, press) {
  const valueId = value ? newId() : null;
  const words = [
    make("span.label", {}, label),
    value && make("span.value", { id: valueId }, value),
  ];
  if (id === null) return make("div.row", {}, words);
  const attributes = {
    "aria-label": label,
    "aria-describedby": valueId,
    "aria-pressed": hasTicks && String(Boolean(chosen)),
    "data-place": `row ${at}`,
    "data-erases": erases,
    onclick: () => press(id),
  };
  return make("button.row", attributes, words);
}

function setting({ label, choices }, at, press) {
  const buttons = choices.map(({ id, label, chosen }, choice) => {
    const state = { "aria-pressed": String(chosen), "data-place": `choice ${at} ${choice}` };
    return make("button", { ...state, onclick: () => press(id) }, label);
  });
  return make("fieldset", {}, make("legend", {}, label), make("div.buttons", {}, buttons));
}
