// A line chart. It is laid out in percentages, so it fits any width, on paper too.

const MARKS = ["●", "■", "▲"]; // With its dashes, a side's mark tells it apart without colour.

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function multiples(step, least, most) {
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

// Each of the `lines` has a value, or null, for each of the `hands`.
function lineChart(hands, lines, { least, most, step, unit = "" }) {
  const x = (hand) => `${(100 * hand) / (hands.at(-1) || 1)}%`;
  const y = (value) => `${(100 * (most - value)) / (most - least || 1)}%`;
  const grid = multiples(step, least, most).flatMap((value) => [
    shape("line", { class: "grid", x2: "100%", y1: y(value), y2: y(value) }),
    shape("text", { class: "ytick", x: -12, y: y(value) }, value + unit),
  ]);
  const ticks = multiples(Math.ceil((hands.at(-1) + 1) / 6), 0, hands.at(-1)).map((hand) =>
    shape("text", { class: "xtick", x: x(hand), y: "100%", dy: 22 }, hand),
  );
  const traces = lines.map((values, side) => {
    const points = values.map((value, at) => (value === null ? null : { x: x(hands[at]), y: y(value) }));
    const parts = points.flatMap((point, at) => {
      const from = points[at - 1];
      if (!point) return [];
      const dot = shape("text", { class: "point", ...point }, MARKS[side]);
      return from ? [shape("line", { x1: from.x, y1: from.y, x2: point.x, y2: point.y }), dot] : [dot];
    });
    return shape("g", { class: `trace line-${side}` }, ...parts);
  });
  const title = shape("text", { x: "50%", y: "100%", dy: 44 }, "Hand");
  const label = { role: "img", "aria-label": "A chart of the table below" };
  return make("div", "chart", shape("svg", label, ...grid, ...ticks, title, ...traces));
}
