// Holds the screens in <main>. Those that a touch may bring are laid out ahead of it, hidden, so
// the touch has only to uncover one. `draw` makes a view's element.

import { one } from "./elements.js";
import { idle } from "./idle.js";

const main = one("main");
const waiting = new Map(); // elements, by the stamps of their views

export function layOutAhead(view, draw) {
  const screen = Object.assign(draw(view), { hidden: true });
  waiting.set(view.stamp, main.appendChild(screen));
  screen.firstElementChild.getBoundingClientRect(); // What is hidden is laid out only if asked.
}

// Returns the view's element.
export function uncover(view, draw) {
  const screen = waiting.get(view.stamp) ?? main.appendChild(draw(view));
  waiting.clear();
  const others = [...main.children].filter((each) => each !== screen);
  for (const each of main.children) each.toggleAttribute("hidden", each !== screen);
  idle().then(() => others.forEach((each) => each.remove()));
  return screen;
}
