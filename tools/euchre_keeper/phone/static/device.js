// The firmware, running on MicroPython, with its files in memory. board/phone.py is the other half.

import { loadMicroPython } from "./micropython.js";

const FLASH = "/flash";
const STACK_WORDS = 16384;
const NEWLINE = 10;

const beside = (name) => new URL(name, import.meta.url).href;

// The day where the phone is, as YYYY-MM-DD.
export function today() {
  const now = new Date();
  return new Date(now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

// Keyboards differ in how they spell accents, spaces and apostrophes, which must not make two names
// of one. Half of a surrogate pair is no text at all.
function tidy(_, value) {
  if (typeof value !== "string") return value;
  return value.normalize().replace(/[‘’]/g, "'").replace(/\s/g, " ").replace(/[\p{Cs}\p{Cc}]/gu, "");
}

// Throws unless a device can start on these. Once stored, they would stop it at every visit.
export function checkFiles(files) {
  if (!(files instanceof Map)) throw new TypeError("The files must be a Map.");
  for (const [name, bytes] of files) {
    if (!(bytes instanceof Uint8Array)) throw new TypeError(`${name} must be a Uint8Array.`);
    const parts = name.split("/");
    const isInAFile = parts.some((_, depth) => files.has(parts.slice(0, depth).join("/")));
    if (isInAFile || parts.some((part) => /^\.{0,2}$|\0/.test(part))) {
      throw new Error(`No file can be called ${name}, so nothing has changed.`);
    }
  }
}

// Every import looks for files that are not there. The runtime's own error records a stack trace for
// each, which was a tenth of the time to start.
class FileError {
  name = "ErrnoError";
  constructor(errno) {
    this.errno = errno;
    this.message = `File error ${errno}.`;
  }
}

export class Device {
  python; // MicroPython's own interface, on which the firmware can be imported
  #phone;
  #names = new Set(); // of the files in FLASH
  #folders = new Set(); // that are known to exist

  static async load() {
    const [python, firmware] = await Promise.all([
      loadMicroPython({ url: beside("micropython.wasm"), pystack: STACK_WORDS }),
      fetchPack(beside("firmware.bin")),
    ]);
    return new Device(python, firmware);
  }

  constructor(python, firmware) {
    this.python = python;
    python.FS.ErrnoError = FileError;
    for (const [name, bytes] of firmware) this.#write(`/lib/${name}`, bytes);
    python.FS.mkdir(FLASH);
    python.runPython(`
from euchre_keeper.phone.board.phone import Phone
phone = Phone("${FLASH}")`);
    this.#phone = python.globals.get("phone");
  }

  // A Map from each file's name, such as data/game, to its bytes.
  files() {
    return new Map([...this.#names].map((name) => [name, this.#read(name)]));
  }

  // Starts afresh with just these files. It returns what `call` does.
  powerOn(files) {
    this.#empty(FLASH);
    this.#folders.clear();
    for (const [name, bytes] of files) this.#write(`${FLASH}/${name}`, bytes);
    this.#names = new Set(files.keys());
    return this.call("power_on");
  }

  // Calls a method of Phone, and returns its report. To that it adds `changes`: a Map of files,
  // with null for one that is gone.
  call(method, ...details) {
    const report = JSON.parse(this.#phone.call(JSON.stringify([method, details, today()], tidy)));
    const changes = new Map(report.changed.map((name) => [name, this.#read(name)]));
    for (const [name, bytes] of changes) this.#names[bytes ? "add" : "delete"](name);
    return { ...report, changes };
  }

  #read(name) {
    const { FS } = this.python;
    return FS.analyzePath(`${FLASH}/${name}`).exists ? FS.readFile(`${FLASH}/${name}`) : null;
  }

  #empty(folder) {
    const { FS } = this.python;
    for (const name of FS.readdir(folder).filter((name) => name !== "." && name !== "..")) {
      const path = `${folder}/${name}`;
      if (FS.isDir(FS.stat(path).mode)) {
        this.#empty(path);
        FS.rmdir(path);
      } else {
        FS.unlink(path);
      }
    }
  }

  #write(path, bytes) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!this.#folders.has(folder)) this.python.FS.mkdirTree(folder); // It is slow to find one there.
    this.#folders.add(folder);
    this.python.FS.writeFile(path, bytes);
  }
}

// site.py describes the pack.
async function fetchPack(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave ${response.status}`);
  const pack = new Uint8Array(await response.arrayBuffer());
  let at = pack.indexOf(NEWLINE) + 1;
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  return index.map(([name, size]) => [name, pack.subarray(at, (at += size))]);
}
