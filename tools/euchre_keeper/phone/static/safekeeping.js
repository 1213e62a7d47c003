// Where the browser may erase the games, offers at the end of a game to save them or to install.

import { save } from "./backups.js";
import { one } from "./elements.js";
import { keeper } from "./phone.js";

const LAST_OFFER = `${keeper.name} last-offer-1`;
const QUIET_MS = 6 * 24 * 60 * 60_000; // Safari may erase a site that is not visited for seven days.

const offer = one("#offer");
const install = one("#offer-install");
let view;
let isOffered = false;

// False also where that cannot be remembered, or the offer would follow every game.
function claimTurn() {
  try {
    if (Math.abs(Date.now() - localStorage.getItem(LAST_OFFER)) < QUIET_MS) return false;
    localStorage.setItem(LAST_OFFER, Date.now());
    return true;
  } catch {
    return false;
  }
}

const isSafe = async () => navigator.standalone || navigator.storage?.persisted?.();

// It goes in the middle of the screen, so that no key moves, and stays until it is answered or play
// goes on.
keeper.addEventListener("report", async ({ detail }) => {
  view = detail.view;
  if (view.screen === "over") {
    isOffered ||= !(await isSafe()) && view === detail.view && claimTurn();
    if (isOffered) one(".screen:not([hidden]) .news")?.append(offer);
  } else if (view.depth === 0) {
    isOffered = false;
  }
  offer.hidden = !isOffered;
});

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // or the browser would ask in the middle of a hand
  Object.assign(install, { hidden: false, onclick: () => event.prompt() });
});
one("#offer-save").onclick = save;
offer.onclick = ({ target }) => {
  isOffered = !target.matches("button");
  offer.hidden = !isOffered;
};
