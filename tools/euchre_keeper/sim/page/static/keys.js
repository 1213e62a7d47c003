// Turns mice, fingers and the keyboard into key edges. What makes a tap or a hold is the firmware's
// business.
//
// Each button has a `data-key`, and may have a letter in `aria-keyshortcuts`. Several may share a
// key. `send` is given { key, down, at, cancelled }, with `at` in milliseconds. A key is
// `cancelled` if it came up because the browser took the touch or the focus away.

const LETTING_GO = ["pointerup", "keyup", "click"];

export function watchKeys(buttons, send) {
  const holders = new Map(); // a pointer or a keyboard key: the key that it holds down
  const isHeld = (key) => [...holders.values()].includes(key);

  function report(key, down, event) {
    for (const button of buttons) {
      if (button.dataset.key === key) button.classList.toggle("down", down);
    }
    send({ key, down, at: event.timeStamp, cancelled: !down && !LETTING_GO.includes(event.type) });
  }

  function press(holder, button, event) {
    if (holders.has(holder)) return;
    const { key } = button.dataset;
    if (!isHeld(key)) report(key, true, event);
    holders.set(holder, key);
  }

  function release(holder, event) {
    const key = holders.get(holder);
    holders.delete(holder);
    if (key && !isHeld(key)) report(key, false, event);
  }

  function releaseAll(event) {
    for (const holder of holders.keys()) release(holder, event);
  }

  for (const button of buttons) {
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      button.setPointerCapture(event.pointerId);
      press(event.pointerId, button, event);
    });
    for (const type of ["pointerup", "lostpointercapture"]) {
      button.addEventListener(type, (event) => release(event.pointerId, event));
    }
    // A long touch is a hold, not a call for the browser's menu.
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // The click that follows a touch would land on whatever the press has just opened.
    button.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    // Screen readers and voice control click with no pointer.
    button.addEventListener("click", (event) => {
      if (event.detail !== 0 || event.pointerType) return;
      press("click", button, event);
      release("click", event);
    });
  }

  addEventListener("keydown", (event) => {
    if (event.target.closest?.("dialog")) return; // Letters there are for typing.
    const activates = event.key === " " || event.key === "Enter";
    const button = buttons.find((button) =>
      activates ? button === event.target : isShortcut(event, button),
    );
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) press(event.code, button, event);
  });
  addEventListener("keyup", (event) => {
    if (holders.has(event.code)) event.preventDefault(); // Or Space would click as well.
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.key === "Meta") releaseAll(event);
    else release(event.code, event);
  });
  addEventListener("blur", releaseAll);
  addEventListener("pagehide", releaseAll);
  document.addEventListener("visibilitychange", releaseAll);
}

export function isShortcut(event, button) {
  if (event.ctrlKey || event.metaKey || event.altKey || button.hidden) return false;
  return event.key.toUpperCase() === button.getAttribute("aria-keyshortcuts");
}
