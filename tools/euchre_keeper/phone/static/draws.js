// Takes a table's draw from the end of a link, which no browser sends to the page's host.

import { ask, inTurn, one, runTask } from "./file-tasks.js";
import { keeper } from "./phone.js";

async function take(link) {
  // A message may have wrapped the link, or put words and a full stop around it.
  const [, fragment = ""] = link.replace(/\s/g, "").match(/#(draw[\w=-]*)/) ?? [];
  const takeOn = (files) => runTask("take draw", files, [fragment]);
  const { question, files: changes } = takeOn(await keeper.readFiles());
  if (changes.size === 0) return question;
  if (!(await ask(question, "Take the draw"))) return "";
  // Worked out again, since another tab may have played on while the question was open.
  await keeper.replaceFiles((files) => new Map([...files, ...takeOn(files).files]));
  one("#more").close();
}

function takeFromAddress() {
  const { hash, pathname, search } = location;
  if (!hash.startsWith("#draw")) return;
  // The link goes once it is answered, or a reload next week would offer it again.
  const forget = () => location.hash === hash && history.replaceState(null, "", pathname + search);
  inTurn(() => take(hash).finally(forget));
}

addEventListener("hashchange", takeFromAddress);
takeFromAddress();
one("#pasting").onsubmit = (event) => {
  event.preventDefault();
  const link = one("#link").value;
  event.target.reset();
  inTurn(() => take(link));
};
