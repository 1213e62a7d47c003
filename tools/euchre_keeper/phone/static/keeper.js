// Runs the device, and keeps its files and the store's the same.
//
// Of several tabs, the one that was last pressed stores its files, and the others follow it.

import { checkFiles, Device } from "./device.js";
import { idle } from "./idle.js";
import { leave, pickUp } from "./leftovers.js";
import { Overtaken, FileStore } from "./storage.js";

const NOT_SAVED =
  "Not being saved! The browser's storage is full or switched off. Keep this page open.";
const TOO_NEW = "These games were saved by a newer version of this page. Go online and reload it.";
const OVERTAKEN = "This browser had already saved something else, so that press was not entered.";
const STOPPED = "Something went wrong. Reload the page to carry on from the last saved press.";

// It sends a "report" event with each new `view`, which board/describing.py sets out, an "ahead"
// event with each view that the next touch may bring, and a "trouble" event with a sentence for the
// user, which is empty when the trouble is over. Each is in `detail`.
export class Keeper extends EventTarget {
  name;
  #device;
  #store;
  #tabs;
  #timer;
  #leads = false;
  #touchedAt = 0;
  #isStopped = false;
  #unsaved = new Map();
  #saving = new Map(); // taken from #unsaved, and on its way to the store
  #jobs = Promise.resolve(); // the store's, which are done one at a time

  // Pages with the same `name` share their games.
  constructor(name) {
    super();
    this.name = name;
    this.#store = new FileStore(name);
    this.#tabs = new BroadcastChannel(name);
  }

  // It is the first job, so that readFiles and replaceFiles wait for it.
  start() {
    return this.#queue(() => this.#start());
  }

  async #start() {
    const [device, files] = await Promise.all([Device.load(), this.#firstRead()]);
    this.#device = device;
    const leftovers = pickUp(this.name, this.#store.stamp);
    for (const [name, bytes] of leftovers) files[bytes ? "set" : "delete"](name, bytes);
    this.#powerOn(files);
    this.#unsaved = new Map([...leftovers, ...this.#unsaved]);
    this.#leads = leftovers.size > 0;
    this.#tabs.onmessage = () => this.#follow();
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#leave() : this.#follow(),
    );
    addEventListener("pageshow", () => this.#follow());
    addEventListener("pagehide", () => this.#leave());
    addEventListener("beforeunload", (event) => {
      if (this.#leads && this.#unsaved.size) event.preventDefault(); // The browser asks first.
    });
    if (this.#leads) this.#queue(() => this.#save());
    else this.#queue(() => this.#catchUp()); // Another tab may have saved while this one loaded.
  }

  // Something that the user did: a method of board/phone.py's Phone, and its arguments.
  // As on a Pico, the picture comes first and then the saving.
  act(method, ...details) {
    if (!this.#device) return;
    this.#leads = true;
    this.#touchedAt = performance.now();
    this.#call(method, ...details);
    this.#queue(async () => {
      await idle();
      this.#call("save");
      await this.#save();
    });
  }

  // MicroPython's own interface, on which the firmware's modules can be imported.
  get python() {
    return this.#device.python;
  }

  // Resolves when the store has nothing more to do.
  settled() {
    return this.#jobs;
  }

  // A promise of the device's files: a Map from names, such as data/game, to Uint8Arrays.
  readFiles() {
    return this.#queue(async () => {
      await this.#catchUp();
      return this.#device.files();
    });
  }

  // `change` is given the files as readFiles gives them, and returns all that there are to be.
  // Those are stored, and the device starts again on them. If `change` throws, or they cannot be
  // stored, the promise is rejected and nothing has changed. `change` cannot be async, so that no
  // press falls between its reading and its writing.
  replaceFiles(change) {
    return this.#queue(async () => {
      await this.#catchUp();
      const before = this.#device.files();
      const after = change(new Map(before));
      checkFiles(after);
      const gone = [...before.keys(), ...this.#unsaved.keys()].map((name) => [name, null]);
      try {
        await this.#store.write(new Map([...gone, ...after]), () => after);
      } catch (cause) {
        throw new Error("The browser would not store that, so nothing has changed.", { cause });
      }
      this.#tabs.postMessage("saved");
      this.#powerOn(after);
      this.#warn("");
    });
  }

  // Without storage a game can still be played. If it comes back, the store's stamp keeps this
  // blank device from being written over what is there.
  async #firstRead() {
    try {
      return await this.#store.read();
    } catch (error) {
      if (error?.name === "VersionError") throw new Error(TOO_NEW);
      this.#warn(NOT_SAVED);
      return new Map();
    }
  }

  #powerOn(files) {
    this.#leads = this.#isStopped = false;
    this.#unsaved = new Map();
    this.#take(this.#device.powerOn(files));
  }

  // The firmware catches its own faults, so one that gets this far has broken the runtime.
  #call(method, ...details) {
    if (this.#isStopped) return;
    try {
      this.#take(this.#device.call(method, ...details));
    } catch (error) {
      console.error(error);
      this.#isStopped = true;
      this.#warn(STOPPED);
    }
  }

  #take(report) {
    const isWaiting = this.#unsaved.size > 0;
    for (const [name, bytes] of report.changes) this.#unsaved.set(name, bytes);
    if (this.#leads && (report.changes.size || isWaiting)) this.#queue(() => this.#save());
    if (report.view) this.#tell("report", report);
    if (report.ahead) this.#tell("ahead", report.ahead);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => idle().then(() => this.#tick()), report.wait);
  }

  #tick() {
    if (!document.hidden) this.#call("tick", Math.round(performance.now() - this.#touchedAt));
  }

  async #save() {
    if (!this.#unsaved.size) return;
    [this.#saving, this.#unsaved] = [this.#unsaved, new Map()];
    try {
      await this.#store.write(this.#saving, () => this.#device.files());
      this.#tabs.postMessage("saved");
      this.#warn("");
    } catch (error) {
      this.#unsaved = new Map([...this.#saving, ...this.#unsaved]);
      if (error instanceof Overtaken && (await this.#catchUp())) this.#warn(OVERTAKEN);
      else this.#warn(error?.name === "VersionError" ? TOO_NEW : NOT_SAVED);
    }
    this.#saving = new Map();
  }

  // A hidden page may be ended with no more notice.
  #leave() {
    if (!this.#leads) return;
    this.#call("save");
    const changes = new Map([...this.#saving, ...this.#unsaved]);
    if (changes.size) leave(this.name, [this.#store.stamp, this.#store.nextStamp], changes);
  }

  #follow() {
    if (document.hidden) return;
    this.#queue(() => this.#catchUp());
    this.#tick();
  }

  // True if the device had to start again, on what another tab has stored.
  async #catchUp() {
    const newer = async () => (await this.#store.isOvertaken()) && this.#store.read();
    const files = await newer().catch(() => null); // The next save tells of a store in trouble.
    if (files) this.#powerOn(files);
    return Boolean(files);
  }

  #queue(job) {
    const done = this.#jobs.then(job);
    this.#jobs = done.catch(() => {});
    return done;
  }

  #warn(words) {
    this.#tell("trouble", this.#isStopped ? STOPPED : words);
  }

  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
