// What the page asks of the browser. Over plain HTTP a browser offers none of it.

let wakeLock; // a promise of one, while it is wanted
let willKeep; // a promise of the browser's answer

// A browser takes the lock away from a hidden page, and may give it only after a touch.
export function stayAwake(isWanted) {
  if (isWanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

async function askAgainIfLost() {
  const asked = wakeLock;
  const lock = await asked;
  if (!asked || asked !== wakeLock || (lock && !lock.released)) return;
  wakeLock = undefined;
  stayAwake(true);
}

addEventListener("pointerup", askAgainIfLost);
document.addEventListener("visibilitychange", askAgainIfLost);

// Each of these two says in the element `note` what came of it.

// Firefox puts the question to the user, so it is asked once a visit, and not before a press.
export async function askToKeepStorage(note) {
  willKeep ??= navigator.storage?.persist?.();
  if (await willKeep) {
    note.textContent = "Your games are in this browser, which has agreed to keep them.";
  }
}

export async function workOffline(note) {
  if (!navigator.serviceWorker) return;
  note.textContent = "This page is not yet ready to work without a network.";
  navigator.serviceWorker.register("worker.js").catch(() => {}); // It is tried at the next visit.
  const { scope } = await navigator.serviceWorker.ready;
  if (scope === new URL(".", location).href) note.textContent = "This page works without a network.";
}
