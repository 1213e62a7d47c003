// Shows what the server says, and tells it what the user does.

import { isShortcut, watchKeys } from "./keys.js";

const RETRY_MS = 1000;
const USUAL_LIGHT = 0.64; // The default brightness, which the monitor shows undimmed.
const GAMMA = 2.2; // The panel's brightness is light; the CSS filter scales sRGB values.
const GONE = "The simulator has stopped. Start it again, and the game will carry on from here.";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const keys = all(".key");
const power = one("#power");
const screen = one("#screen");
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

// A live region is read out whenever it is written, even with the same words.
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function show() {
  document.body.dataset.screen = state.screen ?? "off";
  document.body.dataset.board = state.board;
  power.setAttribute("aria-checked", state.on);
  write(one("#words"), state.words);
  write(one("#notice"), state.notice);
  showLink(true, state.fault);
  showPanel();
  keys.forEach(showKey);
  if (state.on) all("[data-place]").forEach(showPlace);
  showBoards();
}

function showLink(alive, trouble) {
  one("#device").inert = !alive;
  write(one("#trouble"), trouble);
}

function showPanel() {
  if (screen.src !== state.picture) screen.src = state.picture;
  screen.style.filter = `brightness(${Math.min(1, state.brightness / USUAL_LIGHT) ** (1 / GAMMA)})`;
  const led = one("#led");
  led.hidden = !state.led;
  if (state.led) led.style.color = `color(srgb-linear ${state.led.join(" ")})`;
  fitScreen();
}

// Each of the panel's pixels gets the same whole number of the monitor's.
function fitScreen() {
  if (!state) return;
  const [width, height] = state.size;
  const room = getComputedStyle(one("main"));
  const fit = Math.min(parseFloat(room.getPropertyValue("--room-across")) / width,
    parseFloat(room.getPropertyValue("--room-down")) / height);
  const scale = Math.max(1, Math.floor(fit * devicePixelRatio)) / devicePixelRatio;
  document.body.style.setProperty("--screen-width", `${width * scale}px`);
  document.body.style.setProperty("--screen-height", `${height * scale}px`);
}

function showKey(button) {
  const { key, corner } = button.dataset;
  button.hidden = !state.keys.includes(key);
  button.classList.toggle("grounded", state.held.includes(key));
  if (!corner) return;
  const label = state.labels[key] ?? "";
  write(one(".label", button), label);
  button.setAttribute("aria-label", label ? `${label}, ${corner}` : corner);
  if (state.on) button.dataset.side = state.places[key]?.side ?? "";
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
addEventListener("resize", fitScreen);
watchKeys(keys, send);
connect();
