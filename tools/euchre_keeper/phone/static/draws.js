// Takes a table's draw from the end of a link, which no browser sends to the page's host.

import { make, one } from "./elements.js";
import { ask, inTurn, runTask } from "./file-tasks.js";
import { keeper } from "./phone.js";

const [TAKE, COPY] = ["Take the draw", "Copy the link"];
const LOOK_EVERY_MS = 200;
// An iPhone's camera opens Safari, which shares nothing with an installed copy but the clipboard.
const MAY_BE_THE_WRONG_COPY = navigator.standalone === false && navigator.clipboard;
const HINT = "\n\nIf you play in the copy on your Home Screen, copy the link for it instead.";

async function copy(link) {
  await navigator.clipboard.writeText(link);
  return "Now open Euchre Keeper from your Home Screen. In Files and help, choose Paste the link.";
}

async function take(link, offersCopy = false) {
  // A message may have wrapped the link, or put words and a full stop around it.
  const [, fragment = ""] = link.replace(/\s/g, "").match(/#(draw[\w=-]*)/) ?? [];
  const takeOn = (files) => runTask("take draw", files, [fragment]);
  const { question, files: changes } = takeOn(await keeper.readFiles());
  const choices = [offersCopy && COPY, changes.size && TAKE].filter(Boolean);
  const choice = await ask(question + (offersCopy ? HINT : ""), ...choices);
  if (choice !== TAKE) return choice && copy(link);
  // Worked out again, since another tab may have played on while the question was open.
  await keeper.replaceFiles((files) => new Map([...files, ...takeOn(files).files]));
  one("#more").close();
}

function takeFromAddress() {
  const { href, hash, pathname, search } = location;
  if (!hash.startsWith("#draw")) return;
  // The link goes once it is answered, or a reload next week would offer it again.
  const forget = () =>
    location.hash === hash && history.replaceState(history.state, "", pathname + search);
  inTurn(() => take(href, MAY_BE_THE_WRONG_COPY).finally(forget));
}

function paste() {
  // It is read at once, because a browser allows that only during the touch.
  const link = navigator.clipboard.readText().catch(() => null);
  const refused = "The browser would not paste. Hold a finger on the Link box and paste it there.";
  inTurn(async () => ((await link) === null ? refused : take(await link)));
}

async function scan() {
  const dialog = one("#scanning");
  const detector = new BarcodeDetector({ formats: ["qr_code"] });
  const camera = await navigator.mediaDevices
    .getUserMedia({ video: { facingMode: "environment" } })
    .catch(() => null);
  if (!camera) return "This page may not use the camera. Scan the code with the camera app.";
  // It is made only now, because a video in the page slows every start.
  const video = Object.assign(make("video", { autoplay: "", playsinline: "" }), { muted: true });
  video.srcObject = camera;
  dialog.prepend(video);
  dialog.showModal();
  let code;
  while (dialog.open && !code) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    [code] = await detector.detect(video).catch(() => []); // It fails until there is a picture.
  }
  camera.getTracks().forEach((track) => track.stop());
  video.remove();
  dialog.close();
  return code && take(code.rawValue);
}

Object.assign(one("#paste"), { onclick: paste, hidden: !navigator.clipboard?.readText });
Object.assign(one("#scan"), { onclick: () => inTurn(scan), hidden: !window.BarcodeDetector });
addEventListener("hashchange", takeFromAddress);
takeFromAddress();
one("#pasting").onsubmit = (event) => {
  event.preventDefault();
  const link = one("#link").value;
  event.target.reset();
  inTurn(() => take(link));
};
