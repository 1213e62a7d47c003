// Names reach the page only as text nodes.

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

const named = (name) => make("bdi", "", name);
const number = (count) => count.toLocaleString("en");

function row(heading, figures) {
  const first = make("th", "", ...heading);
  first.scope = "row";
  return make("tr", "", first, ...figures.map((figure) => make("td", "", figure)));
}
