// Sending the draw to a device, and pulling its games.

import { ask } from "./dialog.js";
import { button, field, make, select } from "./elements.js";
import { state } from "./link.js";
import { postAsking } from "./question.js";

const talk = async (action, fields) => (await postAsking(action, fields))?.told ?? "Nothing was changed.";

export function deviceList(night, tell) {
  const onDevice = (action, fields) => async ({ target }) => {
    target.disabled = true;
    tell("Talking to the device…");
    tell(await talk(action, fields).catch(({ message }) => message));
    target.disabled = false;
  };
  return night.devices.map(({ table, folder, behind }) => make("li", { class: behind && "question" },
    `Table ${table}, ${folder ? "a simulator" : "on USB"}${behind ? ", needs the new draw" : ""}. `,
    button("Pull", onDevice("pull", { folder }), { "aria-label": `Pull table ${table}` }),
    button("Send again", onDevice("send", { table, folder, again: true }), { "aria-label": `Send table ${table} again` })));
}

export function whereFields(simulator = state.simulator) {
  const kind = select("kind", [["usb", "a Pico on USB"], ["folder", "a simulator’s folder"]]);
  const folder = field("Folder", make("input", { name: "folder", value: simulator }));
  kind.onchange = () => (folder.hidden = kind.value === "usb");
  kind.onchange();
  return [field("The device is", kind), folder];
}

export const folderIn = ({ kind, folder }) => (kind.value === "usb" ? "" : folder.value);

export function sending(tell) {
  const { most_tables, devices } = state.night;
  const numbers = Array.from({ length: most_tables }, (_, at) => at + 1);
  const free = numbers.find((number) => !devices.some(({ table }) => table === number));
  ask("Send the draw to a device", [
    field("As", select("table", numbers.map((number) => [number, `Table ${number}`]), free)), whereFields(),
    make("p", { class: "hint" }, "Plug in one Pico at a time. Its Next round will then seat the right four."),
  ], "Send", async (controls) => tell(await talk("send", { table: Number(controls.table.value), folder: folderIn(controls) })));
}

export function pulling(tell) {
  ask("Pull a device’s games", whereFields(), "Pull", async (controls) => tell(await talk("pull", { folder: folderIn(controls) })));
}
