// Makes the pages' elements. A string is always added as text, never as HTML.

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

// A child that is false or missing is left out, so that `test && child` can be written.
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return element;
}

// Like `fill`, but only when `facts` have changed, so that an update does not take the focus away.
const drawnFrom = new WeakMap();
export function refill(element, facts, children) {
  const text = JSON.stringify(facts);
  if (drawnFrom.get(element) !== text) fill(element, children());
  drawnFrom.set(element, text);
}

export const byId = (id) => document.getElementById(id);

export const button = (label, onclick, attributes = {}) =>
  make("button", { type: "button", onclick, ...attributes }, label);

export const field = (label, control) => make("label", { class: "field" }, make("span", {}, label), control);

// Each choice is a value and its label.
export function select(name, choices, chosen) {
  const options = choices.map(([value, label]) => make("option", { value, selected: value === chosen }, label));
  return make("select", { name }, options);
}

// Round buttons. Each choice is a value, its label and perhaps a hint.
export const options = (title, name, choices, chosen) => make("fieldset", {}, make("legend", {}, title),
  choices.map(([value, label, hint]) => make("label", {},
    make("input", { type: "radio", name, value, checked: value === chosen }),
    make("span", {}, label, hint && make("small", { class: "hint" }, hint)))));
