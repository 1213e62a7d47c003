// Keys typed while a score is being saved wait for the answer. Until it comes, nobody knows
// which box they belong in, or whether they belong in any.

let held = null;

addEventListener("keydown", (event) => {
  if (!held || !event.isTrusted || event.metaKey || (event.ctrlKey && !event.altKey)) return; // Both are AltGr.
  event.preventDefault();
  event.stopPropagation();
  held.push(event);
}, { capture: true });

// `work` gives true if the typing may go on. Otherwise the keys are dropped.
export async function holdingKeys(work) {
  if (held) return; // a second click
  const keys = (held = []);
  const goesOn = await work().finally(() => (held = null));
  while (goesOn && keys.length && !held) press(keys.shift());
  if (goesOn) held?.push(...keys); // One of them began the next save.
}

// A browser does nothing of its own for a key that a script sends.
function press({ key, shiftKey, repeat }) {
  const box = document.activeElement;
  const isFree = box.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, repeat, bubbles: true, cancelable: true }));
  if (!isFree || !box.matches("input")) return;
  if (key === "Tab") {
    const boxes = [...document.querySelectorAll("main input")].filter((each) => each.offsetParent);
    boxes[boxes.indexOf(box) + (shiftKey ? -1 : 1)]?.focus();
  } else if (key === "Backspace" || [...key].length === 1) {
    const { selectionStart: start, selectionEnd: end } = box, rubsOut = key === "Backspace";
    box.setRangeText(rubsOut ? "" : key, rubsOut && start === end ? Math.max(0, start - 1) : start, end, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
