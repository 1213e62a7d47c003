"""The browser's database, as seen from outside the page."""

from host_tests.needs import ROOT

SHELF_1 = ROOT / "host_tests/samples/phone-shelf-1.json"

# These two use nothing of the page's, and give a file as its text.
PUT_SHELF = """({ name, version, stores }) => new Promise((resolve) => {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [storeName, entries] of Object.entries(stores)) {
      const store = request.result.createObjectStore(storeName);
      for (const [key, text] of Object.entries(entries)) {
        store.put(storeName === "files" ? new TextEncoder().encode(text) : text, key);
      }
    }
  };
  request.onsuccess = () => resolve(request.result.close());
})"""
GET_SHELF = """async () => {
  const result = (request) => new Promise((to) => (request.onsuccess = () => to(request.result)));
  const [{ name, version }] = await indexedDB.databases();
  const database = await result(indexedDB.open(name));
  const stores = {};
  for (const storeName of database.objectStoreNames) {
    const store = database.transaction(storeName).objectStore(storeName);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    const texts = storeName === "files" ? values.map((v) => new TextDecoder().decode(v)) : values;
    stores[storeName] = Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  }
  database.close();
  return { name, version, stores };
}"""
# While `isFull` is set, a transaction fails after its first file, as on a disk that has filled up.
FILLING_UP = """
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...details) {
  const request = put.apply(this, details);
  if (window.isFull) request.onsuccess = () => this.transaction.abort();
  return request;
};
const { commit } = IDBTransaction.prototype;
IDBTransaction.prototype.commit = function () { if (!window.isFull) commit.call(this); };
"""


def put_shelf(phone, host, shelf):
    page = phone.new_page()
    page.goto(host.address)
    page.evaluate(PUT_SHELF, shelf)
    return page
