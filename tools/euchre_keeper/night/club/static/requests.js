// Asks the program to do something, and shows its answer, with a button for each way on.

import { button, byId, fill, make } from "/static/elements.js";

const LOST = "The program is not answering. Start it again: everything that was saved is safe.";
const TYPED = { date: ["The day", "date"], columns: ["The columns, in order", null] };

let afterChange = () => {};
let busy = false;

// `draw` fills the page now, and again after each change.
export function keepDrawn(draw) {
  afterChange = () => draw().catch(tellFault);
  return afterChange();
}

class Refused extends Error {
  constructor(notes, isQuestion) {
    super(notes.map(({ text }) => text).join("\n"));
    Object.assign(this, { notes, isQuestion });
  }
}

export async function fetched(path, options) {
  const response = await fetch(path, { cache: "no-store", ...options }).catch(() => Promise.reject(new Error(LOST)));
  if (response.ok) return response;
  const { notes, message } = await response.json().catch(() => ({}));
  if (notes) throw new Refused(notes, response.status === 422);
  throw new Error(message ?? `The program could not do that (${response.status}).`);
}

export const read = async (path) => (await fetched(path)).json();

export function post(path, fields) {
  return fetched(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) });
}

function upload(path, fields, file) {
  const body = new FormData();
  body.append("fields", JSON.stringify(fields));
  body.append("file", file);
  return fetched(path, { method: "POST", body });
}

export async function act(action, fields = {}, file = null) {
  if (busy) return;
  busy = true;
  tell("Working…");
  const again = (more) => act(action, joined(fields, more), file);
  try {
    const response = await (file ? upload : post)(`/club/${action}`, fields, file);
    show((await response.json()).notes, "question", again);
  } catch (error) {
    tellFault(error, again);
  }
  await afterChange();
  busy = false;
}

export async function download(path) {
  try {
    const response = await fetched(path);
    const name = response.headers.get("Content-Disposition").match(/filename="?([^";]+)/)[1];
    const href = URL.createObjectURL(await response.blob());
    make("a", { href, download: name }).click();
    tell(`Your browser is saving ${name} with its downloads.`);
  } catch (error) {
    tellFault(error);
  }
}

export const tell = (text) => show([{ text, offers: [] }]);

export function tellFault(error, again) {
  show(error.notes ?? [{ text: error.message, is_warning: true, offers: [] }], error.isQuestion ? "question" : "refusal", again);
}

// A list grows, since each answer is given with those before it.
function joined(fields, more) {
  const grown = Object.entries(more).map(([name, value]) => [name, Array.isArray(value) ? [...(fields[name] ?? []), ...value] : value]);
  return { ...fields, ...Object.fromEntries(grown) };
}

function show(notes, warningClass, again) {
  const boxes = [];
  for (const { text, is_warning, offers } of notes) {
    if (!(text.startsWith("  ") && boxes.length)) boxes.push({ lines: [], is_warning, offers });
    boxes.at(-1).lines.push(make("p", {}, text));
  }
  const cancel = warningClass === "question" && notes.length === 1 && button("Cancel", () => tell("Nothing was changed."));
  fill(byId("told"), boxes.map(({ lines, is_warning, offers }) =>
    make("div", { class: is_warning ? warningClass : "note" }, lines,
      offers.length > 0 && make("div", { class: "buttons" }, offers.map((offer) => offered(offer, again)), cancel))));
  byId("told").focus(); // On the words and not a button, so that a key typed ahead answers nothing.
}

function offered({ label, fields, action, typed }, again) {
  const box = typed && make("input", { "aria-label": TYPED[typed][0], type: TYPED[typed][1], value: fields[typed], required: true });
  function onsubmit(event) {
    event.preventDefault();
    if (action) act(action, fields);
    else again(box ? { ...fields, [typed]: box.value } : fields);
  }
  return make("form", { onsubmit }, box, make("button", {}, label));
}
