// The device's screen, with a button over each quarter. It needs only keys.js and screen.css, and
// knows nothing of where its pictures come from or where its key edges go.

import { watchKeys } from "./keys.js";

export const CORNERS = {
  TL: { name: "top left", letter: "Q" },
  TR: { name: "top right", letter: "W" },
  BL: { name: "bottom left", letter: "A" },
  BR: { name: "bottom right", letter: "S" },
};

const USUAL_LIGHT = 0.64; // The default brightness, which the monitor shows undimmed.
const GAMMA = 2.2; // The panel's brightness is light; the CSS filter scales sRGB values.
const WORTH_SHARPNESS = 0.95; // The part of its room that a screen of whole pixels must fill.
const ASLEEP = "Asleep. Press any key to wake it; that press enters nothing.";

export class Screen {
  #element;
  #canvas = document.createElement("canvas");
  #hint = document.createElement("p");
  #quarters = Object.keys(CORNERS).map(quarter);
  #keys;
  #room; // its box, as last measured
  #size;
  #picture;
  #latest;

  // Fills `element`. `send` gets the edges (see keys.js) of the quarters and of `otherKeys`.
  constructor(element, send, otherKeys = []) {
    this.#element = element;
    this.#keys = [...this.#quarters, ...otherKeys];
    this.#canvas.setAttribute("role", "img");
    this.#canvas.setAttribute("aria-label", "The device's screen");
    this.#hint.setAttribute("aria-live", "polite");
    element.classList.add("screen");
    element.append(this.#canvas, ...this.#quarters, this.#hint);
    watchKeys(this.#keys, send);
  }

  // Keeps the screen as large as fits the size of the element `room`. That is measured only when
  // it changes, since measuring makes the browser lay out the page there and then.
  fitWithin(room) {
    new ResizeObserver(() => {
      this.#room = room.getBoundingClientRect();
      this.#paint();
    }).observe(room);
  }

  // `size` is the panel's [width, height], and `brightness` is from 0 to 1. `labels` and `held`
  // name keys as they are wired. A `hint` is written over the picture.
  show({ size, brightness, labels, held = [], hint = "" }) {
    this.#size = size;
    const dimming = (brightness / USUAL_LIGHT) ** (1 / GAMMA);
    this.#canvas.style.filter = dimming < 1 ? `brightness(${dimming})` : ""; // Any filter costs time.
    write(this.#hint, hint || (brightness ? "" : ASLEEP));
    for (const button of this.#quarters) {
      const { key } = button.dataset;
      button.dataset.label = labels[key] ?? "";
      button.setAttribute("aria-label", labels[key] || CORNERS[key].name);
    }
    for (const button of this.#keys) {
      button.classList.toggle("grounded", held.includes(button.dataset.key));
    }
  }

  // Takes anything that a canvas can draw, or a promise of it. The picture given last wins.
  async draw(picture) {
    this.#latest = picture;
    const ready = await picture;
    if (this.#latest !== picture) return;
    this.#picture = ready;
    this.#paint();
  }

  // The canvas has a whole number of pixels for each of the panel's. Where that many do not fit the
  // room, the browser shrinks it smoothly, so that strokes keep an even width.
  #paint() {
    if (!this.#size || !this.#picture || !this.#room) return;
    const [width, height] = this.#size;
    const room = this.#room;
    const most = devicePixelRatio * Math.min(room.width / width, room.height / height);
    const scale = Math.floor(most) >= WORTH_SHARPNESS * most ? Math.floor(most) : most;
    this.#element.style.width = `${(width * scale) / devicePixelRatio}px`;
    this.#element.style.height = `${(height * scale) / devicePixelRatio}px`;
    const canvas = this.#canvas;
    const [wide, high] = [width * Math.ceil(scale), height * Math.ceil(scale)];
    // Setting even the same size makes a new canvas.
    if (canvas.width !== wide || canvas.height !== high) [canvas.width, canvas.height] = [wide, high];
    const context = canvas.getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#picture, 0, 0, wide, high);
  }
}

// A live region is read out whenever it is written, even with the same words.
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function quarter(key) {
  const button = document.createElement("button");
  button.dataset.key = key;
  button.setAttribute("aria-label", CORNERS[key].name);
  button.setAttribute("aria-description", CORNERS[key].name);
  button.setAttribute("aria-keyshortcuts", CORNERS[key].letter);
  return button;
}
