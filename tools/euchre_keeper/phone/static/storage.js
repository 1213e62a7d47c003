// Where the device's files are kept between visits. docs/phone.md describes the stored form.
//
// It is IndexedDB because that can write through to the disk, and because its transactions span
// tabs even over plain HTTP, where a page has no locks.

const VERSION = 1;
const STORES = ["files", "marks"];

// Another tab has stored something since this one last read or wrote.
export class Overtaken extends Error {}

export class FileStore {
  stamp; // that of the last save which this tab knows of
  nextStamp = ""; // that of its latest write, which may be under way
  #name;
  #database;

  constructor(name) {
    this.#name = name;
  }

  // A Map from each file's name to its bytes.
  async read() {
    let names, contents, stamp;
    await this.#transact("readonly", (files, marks) => {
      [names, contents, stamp] = [files.getAllKeys(), files.getAll(), marks.get("stamp")];
    });
    this.stamp = stamp.result;
    return new Map(names.result.map((name, index) => [name, contents.result[index]]));
  }

  async isOvertaken() {
    let stamp;
    await this.#transact("readonly", (_, marks) => (stamp = marks.get("stamp")));
    return this.#isAnothers(stamp.result);
  }

  // Makes all of `changes` or none: a Map of files, with null for one to remove. `everything`
  // returns every file, in case the browser has emptied its storage under a running page.
  async write(changes, everything) {
    const stamp = (this.nextStamp = crypto.getRandomValues(new Uint32Array(2)).join("-"));
    let isOvertaken;
    await this.#transact("readwrite", (files, marks) => {
      marks.get("stamp").onsuccess = ({ target: { result: found } }) => {
        isOvertaken = this.#isAnothers(found);
        if (isOvertaken) return;
        for (const [name, bytes] of found ? changes : [...everything(), ...changes]) {
          if (bytes) files.put(bytes, name);
          else files.delete(name);
        }
        marks.put(stamp, "stamp");
        marks.transaction.commit(); // From here it no longer needs the page to stay alive.
      };
    });
    if (isOvertaken) throw new Overtaken();
    this.stamp = stamp;
  }

  #isAnothers(stamp) {
    return stamp !== undefined && stamp !== this.stamp;
  }

  // Browsers close the database of a page that was in the background, so it is opened again if so.
  async #transact(mode, work) {
    const begin = () => this.#database.transaction(STORES, mode, { durability: "strict" });
    let transaction;
    try {
      transaction = begin();
    } catch {
      this.#database = await this.#open();
      transaction = begin();
    }
    work(...STORES.map((name) => transaction.objectStore(name)));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => {
        this.#database.close();
        reject(transaction.error);
      };
    });
  }

  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, VERSION);
      request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    });
  }
}
