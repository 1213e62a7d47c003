// The changes that IndexedDB had not yet taken when a page was left. It takes none without first
// answering, for which such a page cannot wait. docs/phone.md describes the stored form.

const keyOf = (name) => `${name} leftovers-1`;

// They count only while the store's stamp is one of `stamps`.
export function leave(name, stamps, changes) {
  const files = [...changes].map(([file, bytes]) => [file, bytes && [...bytes]]);
  try {
    localStorage.setItem(keyOf(name), JSON.stringify({ stamps, files }));
  } catch {
    // There is nowhere else, and the write to IndexedDB may yet go through.
  }
}

// A Map of files, with null for one to remove.
export function pickUp(name, stamp) {
  try {
    const left = JSON.parse(localStorage.getItem(keyOf(name)));
    localStorage.removeItem(keyOf(name));
    const files = left?.stamps.includes(stamp ?? null) ? left.files : [];
    return new Map(files.map(([file, bytes]) => [file, bytes && Uint8Array.from(bytes)]));
  } catch {
    return new Map(); // Storage is switched off.
  }
}
