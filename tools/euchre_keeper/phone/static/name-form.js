// The form for one name, or for a name at every seat.

import { make, newId } from "./elements.js";

const MOST_TO_TOUCH = 12; // The keyboard suggests the rest.

export function nameForm(form, press, submit) {
  const list = newId();
  const inputs = form.fields.map(({ label, value }, at) =>
    make("input", {
      name: label,
      value,
      list,
      dir: "auto",
      autocomplete: "off",
      autocapitalize: "words",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: at + 1 < form.fields.length ? "next" : "done",
      "data-place": `field ${at}`,
      onkeydown: (event) => moveOn(event, inputs[at + 1]),
    }),
  );

  function onsubmit(event) {
    event.preventDefault();
    submit(
      form.id,
      inputs.map((input) => input.value.normalize()),
    );
  }

  const known = inputs.length > 1 ? form.known.slice(0, MOST_TO_TOUCH) : [];
  const offers = known.map((name) =>
    make("button", { type: "button", onclick: () => seat(name) }, name),
  );

  function seat(name) {
    inputs.find((input) => !input.value).value = name;
    offerTheUnseated();
  }

  function offerTheUnseated() {
    const names = inputs.map((input) => input.value);
    offers.forEach(
      (offer, at) => (offer.disabled = names.includes(known[at]) || !names.includes("")),
    );
  }

  offerTheUnseated();
  return make(
    "form",
    { onsubmit, oninput: offerTheUnseated },
    inputs.length > 2 && make("p.note", {}, "Go clockwise round the table."),
    make(
      "div.fields",
      {},
      form.fields.map(({ label, side }, at) =>
        make("label", { "data-side": side }, label, inputs[at]),
      ),
    ),
    make(
      "datalist",
      { id: list },
      form.known.map((value) => make("option", { value })),
    ),
    offers.length > 0 &&
      make("div.buttons.known", { role: "group", "aria-label": "Known names" }, offers),
    make(
      "div.buttons.ending",
      {},
      form.error && make("p.notice", { id: "refusal", role: "alert" }, form.error),
      make("button.chief", { "data-place": "submit" }, form.submit),
      form.skip &&
        make("button", { type: "button", onclick: () => press(form.skip.id) }, form.skip.label),
    ),
  );
}

// Enter also ends the composing of a Chinese or Japanese word, and then it means only that.
function moveOn(event, next) {
  if (event.key !== "Enter" || event.isComposing || !next) return;
  event.preventDefault();
  next.focus();
}
