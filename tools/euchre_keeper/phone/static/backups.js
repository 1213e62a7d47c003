// Saves, shares and restores backups. The computer's `import` reads the same file.

import { today } from "./device.js";
import { make, one } from "./elements.js";
import { ask, inTurn, isData, runTask } from "./file-tasks.js";
import { keeper } from "./phone.js";

// Tells this phone from the club's other devices. It is outside data/, so no backup carries it off.
const ID_FILE = "id";
const ID_BYTES = 6;
const TEXT = "text/plain";
const CAN_SHARE = navigator.canShare?.({ files: [new File(["a"], "a.txt", { type: TEXT })] });
const LINK_LIFE_MS = 60_000;

const hex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
const newId = crypto.getRandomValues(new Uint8Array(ID_BYTES));

async function makeBackup() {
  if (!(await keeper.readFiles()).has(ID_FILE)) {
    // A phone whose storage has failed needs its backup most of all.
    await keeper.replaceFiles((files) => new Map([[ID_FILE, newId], ...files])).catch(() => {});
  }
  const files = await keeper.readFiles();
  const id = hex(files.get(ID_FILE) ?? newId);
  const day = today();
  const made = runTask("make backup", files, [id, Date.now() / 1000, day]);
  const name = `euchre-${day}-${id.slice(0, 4)}.txt`;
  return [new File([made.files.get("text")], name, { type: TEXT }), made];
}

function download(file, { summary, warning }) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  return `Look for ${file.name} in your downloads. It has ${summary}.\n\n${warning}`.trim();
}

// A browser shares only just after a touch, and making a large file can take longer than that.
async function share(file, words, isFirstTry = true) {
  try {
    await navigator.share({ files: [file] });
    return words.warning;
  } catch (error) {
    if (error.name === "AbortError") return ""; // The user thought better of it.
    if (isFirstTry) return (await ask("The file is ready.", "Go on")) && share(file, words, false);
    return `This browser would not share the file. ${download(file, words)}`;
  }
}

// An iPhone's installed copy may ignore a download. Its sheet for sharing has Save to Files.
export function save() {
  const handOver = navigator.standalone && CAN_SHARE ? share : download;
  inTurn(async () => handOver(...(await makeBackup())));
}

async function restore(file) {
  runTask("weigh backup", new Map(), [file.name, file.size]);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const backup = runTask("open backup", await keeper.readFiles(), [file.name], bytes);
  if (backup.question && !(await ask(backup.question, "Replace"))) return "";
  const own = (files) => [...files].filter(([name]) => !isData(name));
  await keeper.replaceFiles((files) => new Map([...own(files), ...backup.files]));
  one("#more").close();
  return `Restored ${backup.summary}.`;
}

one("#save").onclick = save;
one("#share").onclick = () => inTurn(async () => share(...(await makeBackup())));
one("#share").hidden = !CAN_SHARE;
one("#restore").onclick = () => one("#backup-file").click();
one("#backup-file").onchange = ({ target }) => {
  const [file] = target.files;
  target.value = ""; // or choosing the same file again would go unnoticed
  if (file) inTurn(() => restore(file));
};
