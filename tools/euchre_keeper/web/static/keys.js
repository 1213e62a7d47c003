// Turns mice, fingers and the keyboard into key edges. What makes a tap or a hold is the firmware's
// business.

export function watchKeys(buttons, send) {
  const holders = new Map(); // a pointer or a keyboard key: the button that it holds down
  const isHeld = (button) => [...holders.values()].includes(button);

  function report(button, down, event) {
    button.classList.toggle("down", down);
    send({ key: button.dataset.key, down, at: event.timeStamp });
  }

  function press(holder, button, event) {
    if (holders.has(holder)) return;
    if (!isHeld(button)) report(button, true, event);
    holders.set(holder, button);
  }

  function release(holder, event) {
    const button = holders.get(holder);
    holders.delete(holder);
    if (button && !isHeld(button)) report(button, false, event);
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
    // Screen readers and voice control click with no pointer.
    button.addEventListener("click", (event) => {
      if (event.detail !== 0 || event.pointerType) return;
      press("click", button, event);
      release("click", event);
    });
  }

  addEventListener("keydown", (event) => {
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
