// Makes one touch one click, for every button of the page and its dialogs.

const DOUBLE_TAP_MS = 300; // from lifting a finger to putting it down again; Android's own figure
const SAME_SPOT_PX = 48;
const SLOW_PRESS_MS = 400; // After about this long, a phone may send no click.

let touch; // the latest: when and where it began, on which button, and whether it has clicked
let last; // the latest touch that clicked, with the time of the click and the button's box

function isEcho({ at, x, y }) {
  if (!last || at - last.clickedAt > DOUBLE_TAP_MS) return false;
  const { left, right, top, bottom } = last.box;
  const isOnTheButton = left <= x && x <= right && top <= y && y <= bottom;
  return isOnTheButton || Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
}

function begin({ timeStamp: at, clientX: x, clientY: y, target }) {
  touch = { at, x, y, button: target.closest("button") };
}

function accept(button, { timeStamp }) {
  last = { ...touch, clickedAt: timeStamp, box: button.getBoundingClientRect() };
}

// A lifted finger presses its button at once, ahead of the browser's own click. Where things scroll
// that click is awaited, since only the browser knows a tap from a touch that stops the scrolling.
function lift(event) {
  if (!touch?.button || isEcho(touch)) return;
  const isSlow = event.timeStamp - touch.at > SLOW_PRESS_MS;
  if (!isSlow && touch.button.closest(".scroller, dialog")) return;
  const [{ clientX, clientY }] = event.changedTouches;
  if (!touch.button.contains(document.elementFromPoint(clientX, clientY))) return;
  if (event.cancelable) event.preventDefault(); // so that the browser sends no click of its own
  accept(touch.button, event);
  touch.button.click();
}

function filter(event) {
  const isFromAPointer = event.detail > 0 && touch; // and not a keyboard, a script or a label
  if (!isFromAPointer) return;
  const button = event.target.closest("button");
  if (isEcho(touch)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (button) {
    accept(button, event);
  }
}

export function steadyTouches() {
  addEventListener("pointerdown", begin, true);
  addEventListener("pointercancel", () => (touch = undefined), true);
  addEventListener("touchend", lift, { capture: true, passive: false });
  addEventListener("click", filter, true);
  // A screen reader's click may come with no pointer, and must not be taken for the last touch's.
  addEventListener("pointerup", () => {
    const ended = touch;
    setTimeout(() => touch === ended && (touch = undefined), DOUBLE_TAP_MS);
  });
  addEventListener(
    "contextmenu",
    (event) => event.target.closest("button") && event.preventDefault(),
  );
}
