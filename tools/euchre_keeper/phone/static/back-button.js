// Keeps an entry in the browser's history for each open menu, question and dialog, so that Back
// closes one. An entry is added as its menu opens, since Chrome skips those added without a touch.

const openDialogs = () => [...document.querySelectorAll("dialog[open]")];

// `depth` gives the number of open menus, and `back` closes one. Call the result when that changes.
export function followBackButton(depth, back) {
  let level = history.state?.level ?? 0;
  let isRewinding = false;

  function match() {
    if (isRewinding) return;
    const wanted = depth() + openDialogs().length;
    for (; level < wanted; level++) {
      // A draw's link moves up to the new entry, or closing its question would open it again.
      const { href, pathname, search } = location;
      history.replaceState({ level }, "", pathname + search);
      history.pushState({ level: level + 1 }, "", href);
    }
    if (level > wanted) {
      isRewinding = true;
      history.go(wanted - level);
    }
  }

  addEventListener("popstate", ({ state }) => {
    const steps = isRewinding || !state ? 0 : level - state.level; // A new link has no state.
    level = state?.level ?? 0;
    isRewinding = true;
    for (let step = 0; step < steps; step++) {
      const dialog = openDialogs().at(-1);
      if (dialog) dialog.close();
      else back();
    }
    isRewinding = false;
    match();
  });
  new MutationObserver(match).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  return match;
}
