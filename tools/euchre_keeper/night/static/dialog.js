// A form over the page. It stays open, with the reason, if what it asks for is refused.

import { button, make } from "./elements.js";

// A double click does a thing once, and its second half answers nothing that the first brought up.
addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

export function ask(title, body, label, submit) {
  const refusal = make("p", { role: "alert", class: "refusal" });
  const go = make("button", { class: "main" }, label);
  const dialog = make("dialog", { "aria-label": title, onclose: () => dialog.remove() },
    make("form", { onsubmit },
      make("h2", {}, title), body, refusal,
      make("p", { class: "buttons" }, go, button("Cancel", () => dialog.close()))));

  // `submit` returns false to stay open.
  async function onsubmit(event) {
    event.preventDefault();
    go.disabled = true;
    refusal.textContent = "";
    try {
      if ((await submit(event.target.elements)) !== false) dialog.close();
    } catch (error) {
      refusal.textContent = error.message;
    }
    go.disabled = false;
  }

  document.body.append(dialog);
  dialog.showModal();
  document.activeElement.select?.(); // What is typed replaces what the box had.
  return dialog;
}
