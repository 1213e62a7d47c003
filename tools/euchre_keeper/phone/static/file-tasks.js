// What the Files and help sheet's scripts share: tasks in Python, and a word with the user.

import { make, one } from "./elements.js";
import { keeper, started } from "./phone.js";

const PARCEL = "/parcel";
const NOTHING = new Uint8Array();

export const isData = (name) => name.startsWith("data/");

// Runs one of board/file_tasks.py's tasks on `files`, which the keeper has just given. It returns
// the task's words and its own `files`, or throws with a sentence for the user.
export function runTask(name, files, details, parcel = NOTHING) {
  const { FS } = keeper.python;
  FS.writeFile(PARCEL, parcel);
  const request = JSON.stringify([[...files.keys()].filter(isData), details]);
  const { run } = keeper.python.pyimport("euchre_keeper.phone.board.file_tasks");
  const { refusal, words, sizes } = JSON.parse(run(name, request));
  const bytes = FS.readFile(PARCEL);
  FS.unlink(PARCEL);
  if (refusal) throw new Error(refusal);
  let at = 0;
  return { ...words, files: new Map(sizes.map(([n, size]) => [n, bytes.slice(at, (at += size))])) };
}

// A promise of the choice that the user touched, or of "". Without choices it only tells them
// something. It is kept during the touch, since only then may a page share or copy.
export function ask(words, ...choices) {
  const dialog = one("#asking");
  return new Promise((resolve) => {
    const button = (label, answer) => {
      const onclick = () => {
        dialog.close();
        resolve(answer);
      };
      return make("button", { onclick }, label);
    };
    one("#asked").textContent = words;
    one("#answers").replaceChildren(
      button(choices.length ? "Cancel" : "OK", ""),
      ...choices.map((choice) => button(choice, choice)),
    );
    dialog.onclose = () => dialog.open || resolve(""); // The last question's may come this late.
    dialog.showModal();
    dialog.scrollTop = 0; // Focusing a button has scrolled a long question to its end.
  });
}

let jobs = started.catch(() => {});

// Jobs take turns, so that one's question is never replaced by another's. What a job returns or
// throws is told to the user.
export function inTurn(job) {
  jobs = jobs.then(job).catch((error) => error.message).then((words) => words && ask(words));
}
