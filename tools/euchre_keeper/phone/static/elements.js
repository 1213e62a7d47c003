// Finds and makes the page's elements. Words only ever go in as text.

const LINES = [1, 2, 3];
const RULER_PX = 100;
const measured = new Map();
let ids = 0;
const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `700 ${RULER_PX}px ${getComputedStyle(document.body).fontFamily}`;

export const one = (selector) => document.querySelector(selector);

// `kind` is a tag and its classes, such as "p.notice". Attributes that are null, undefined or
// false are left out, and so are children that are empty.
export function make(kind, attributes = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if ((value ?? false) !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

// Several screens are in the page at once, so none can have a fixed id.
export const newId = () => `made-${++ids}`;

export function suitSign(suit) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("class", `suit ${suit}`);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#${suit}`);
  svg.append(use);
  return svg;
}

// Words as large as their box allows. The style sheet is told how many ems wide they are on one,
// two and three lines, and picks the best for the box, so nothing is laid out twice.
export function fitted(kind, text, attributes = {}) {
  if (!measured.has(text)) {
    const widths = LINES.map((n) => `--on-${n}: ${narrowest(text.split(" "), n).toFixed(2)}`);
    measured.set(text, widths.join(";"));
  }
  return make(`${kind}.fitted`, attributes, make("span", { style: measured.get(text) }, text));
}

function narrowest(words, lines) {
  const width = (some) => ruler.measureText(some.join(" ")).width / RULER_PX;
  let best = width(words);
  for (let cut = 1; lines > 1 && cut < words.length; cut++) {
    const first = width(words.slice(0, cut));
    if (first >= best) break;
    best = Math.min(best, Math.max(first, narrowest(words.slice(cut), lines - 1)));
  }
  return Math.max(best, 0.1);
}
