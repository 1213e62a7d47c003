// Draws the screens of a game: four corner keys, and a middle that only shows things.

import { fitted, make, newId, suitSign } from "./elements.js";
import { extras, notices, table, withPoints } from "./parts.js";

const CORNERS = ["TL", "TR", "BR", "BL"];
const CORNER_WORDS = { TL: "top left", TR: "top right", BR: "bottom right", BL: "bottom left" };
const LONG_NAME = 24; // letters
const LONGEST_DETAIL = 30; // letters; any more would crowd out the key's label

export function scoreboard(view, press) {
  const middle = make(
    "div.middle",
    {},
    make("div.news", {}, notices(view)),
    make("div.call", {}, heading(view), view.trump && trumpSign(view.trump)),
    view.scores.length > 0 && scores(view),
    details(view),
    make("div.foot", {}, figures(view, press), extras(view, press)),
  );
  const keys = view.keys.map((key, at) => cornerKey(key, CORNERS[at], view, press));
  const isWordy = view.scores.some(({ name }) => name.length * view.scores.length > 2 * LONG_NAME);
  const shape = {
    "data-wordy": isWordy,
    "data-trump": Boolean(view.trump),
    "data-two-keys": !keys[2] && !keys[3],
  };
  return make("div.scoreboard", shape, middle, keys);
}

const headline = (view) => view.headline || view.lines.join(" ") || view.title;

function heading(view) {
  return fitted("h1", headline(view), { "data-side": view.side });
}

function trumpSign(trump) {
  return make(
    "div.trump",
    { role: "img", "aria-label": `Trump: ${trump}` },
    suitSign(trump),
    trump,
  );
}

function scores(view) {
  const digits = Math.max(...view.scores.map(({ points }) => String(points).length));
  const sides = view.scores.map(({ name, points, gain, side }) =>
    make(
      "li",
      { "data-side": side },
      make("span.name", {}, name),
      make("span.points", {}, make("b", {}, signed(points, ""))),
      gain !== 0 && make("span.gain", { "aria-hidden": "true" }, signed(gain, "+")),
    ),
  );
  const attributes = { "aria-label": "Score", style: `--digits: ${digits}` };
  return make("ul.scores", attributes, sides);
}

const signed = (number, plus) => (number < 0 ? `−${-number}` : plus + number);

function details(view) {
  const isInHand = view.screen === "trump" || view.screen === "play";
  const facts = [
    isInHand && view.dealer && `${view.dealer} dealt`,
    view.left_bower && [
      "Left bower: jack",
      make("span.spoken", {}, ` of ${view.left_bower}`),
      suitSign(view.left_bower),
    ],
    view.aside,
    !view.table && (view.prompt.endsWith("?") ? make("strong", {}, view.prompt) : view.prompt),
  ].filter(Boolean);
  return [
    view.headline && view.lines.length > 0 && make("p.lines", {}, view.lines.join("\n")),
    facts.length > 0 &&
      make(
        "p.facts",
        {},
        facts.map((fact) => make("span", {}, fact)),
      ),
  ];
}

function figures(view, press) {
  const cells = view.table ?? tallies(view);
  const attributes = { tabindex: 0, "aria-label": "This game" };
  return cells && make("section.figures", attributes, table(cells, press));
}

function tallies({ tallies, scores }) {
  if (tallies.length === 0) return null;
  return {
    columns: ["", ...tallies.map(([label]) => label)],
    rows: scores.map(({ name }, side) => ({
      id: null,
      cells: [name, ...tallies.map(([, counts]) => String(counts[side]))],
    })),
  };
}

function cornerKey(key, corner, view, press) {
  if (!key) return null;
  const isDealer = key.is_dealer && view.screen === "deal" && key.label === view.dealer;
  const hasTwin = view.keys.some((other) => other !== key && other?.label === key.label);
  const detail = isDealer ? "Dealer" : key.detail || (hasTwin ? CORNER_WORDS[corner] : "");
  const [name, points] = view.screen === "deal" ? withPoints(key.label) : [key.label];
  const isShown = detail.length <= LONGEST_DETAIL;
  const detailId = detail ? newId() : null;
  return make(
    `button.key.${corner}`,
    {
      "aria-label": key.label,
      "aria-describedby": detailId,
      "aria-pressed": key.lit && "true",
      "data-key": corner,
      "data-place": corner,
      "data-side": key.side,
      "data-dealer": isDealer,
      "data-erases": key.erases,
      onclick: () => press(key.id),
    },
    key.suit && suitSign(key.suit),
    points && name.length <= LONGEST_DETAIL && fitted("span.whose", name),
    fitted("span", points ?? key.label),
    detail && make(isShown ? "small" : "small.spoken", { id: detailId }, detail),
  );
}

// The same in a line, for a screen reader.
export function inWords(view) {
  return [
    view.correcting,
    ...view.notices,
    headline(view),
    view.trump && `Trump: ${view.trump}`,
    view.scores.map(({ name, points }) => `${name} ${points}`).join(", "),
    ...(view.headline ? view.lines : []),
    view.aside,
    view.prompt,
  ]
    .filter(Boolean)
    .join(" · ");
}
