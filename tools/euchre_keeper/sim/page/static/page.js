// Shows what the server says, and tells it what the user does.

import { isShortcut } from "./keys.js";
import { CORNERS, Screen, write } from "./screen.js";

const RETRY_MS = 1000;
const GONE = "The simulator has stopped. Start it again, and the game will carry on from here.";
const OFF = "Switched off. Press Power to switch on.";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const keys = all(".key");
const power = one("#power");
const screen = new Screen(one("#screen"), send, keys);
let socket;
let state;

function connect() {
  socket = new WebSocket(`ws://${location.host}/device`);
  socket.onmessage = (event) => {
    state = JSON.parse(event.data);
    show();
  };
  socket.onclose = () => {
    showLink(false, GONE);
    setTimeout(connect, RETRY_MS);
  };
}

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function show() {
  document.body.dataset.screen = state.screen ?? "off";
  document.body.dataset.board = state.board;
  power.setAttribute("aria-checked", state.on);
  write(one("#words"), state.words);
  write(one("#notice"), state.notice);
  showLink(true, state.fault);
  showPanel();
  all(".case .key").forEach(showKey);
  all("[data-hold]").forEach(showHold);
  if (state.on) all("[data-place]").forEach(showPlace);
  showBoards();
}

function showLink(alive, trouble) {
  one("#device").inert = one("#help").inert = !alive;
  write(one("#trouble"), trouble);
}

function showPanel() {
  const { size, brightness, labels, held } = state;
  const picture = new Image();
  picture.src = state.picture;
  screen.show({ size, brightness, labels, held, hint: state.on ? "" : OFF });
  screen.draw(picture.decode().then(() => picture));
  const led = one("#led");
  led.hidden = !state.led;
  if (state.led) led.style.color = `color(srgb-linear ${state.led.join(" ")})`;
}

function showKey(button) {
  const { key } = button.dataset;
  write(one(".label", button), state.labels[key] ?? "");
  if (state.on) button.dataset.side = state.places[key]?.side ?? "";
}

function showHold(help) {
  const corner = CORNERS[state.holds[help.dataset.hold]];
  help.classList.toggle("empty", !corner);
  if (!corner) return;
  write(one(".corner", help), corner.name);
  write(one("kbd", help), corner.letter);
}

function showPlace(element) {
  const place = state.places[element.dataset.place];
  element.classList.toggle("empty", !place);
  if (!place) return;
  element.dataset.side = place.side;
  if (element instanceof SVGElement) {
    write(one("text", element), place.name[0]);
  } else {
    write(one(".name", element), place.name);
    one(".deals", element).hidden = !place.deals;
  }
}

function showBoards() {
  const picker = one("#boards");
  picker.hidden = state.boards.length < 2;
  if (!picker.children.length) picker.append(...state.boards.map(boardChoice));
  for (const radio of all("#boards input")) radio.checked = radio.value === state.board;
}

function boardChoice(board) {
  const radio = document.createElement("input");
  Object.assign(radio, { type: "radio", name: "board", value: board });
  radio.addEventListener("change", () => send({ board }));
  const label = document.createElement("label");
  label.append(radio, board);
  return label;
}

power.addEventListener("click", () => send({ power: !state?.on }));
addEventListener("keydown", (event) => {
  if (isShortcut(event, power) && !event.repeat) power.click();
});
screen.fitWithin(one("#room"));
connect();
