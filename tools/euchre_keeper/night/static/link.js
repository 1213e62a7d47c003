// The line to the program, which holds the night. A page only shows what it is sent.

const POLL_MS = 1000;
const LOST = "The program is not answering. Start it again: every saved score is safe.";

export class Refusal extends Error {
  // `kind` is "error", "conflict", or "question" if sending it again as `sure` would be accepted.
  // A "choice" comes with its `choices`.
  constructor({ kind, message, choices }) {
    super(message);
    Object.assign(this, { kind, choices });
  }
}

let show;
let last = "";
let changes = 0;
export let state;

async function request(path, options) {
  let response, answer;
  try {
    response = await fetch(path, options);
    answer = await response.json();
  } catch {
    throw new Refusal({ kind: "error", message: response ? `The program could not do that (${response.status}).` : LOST });
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

function take(news) {
  const text = JSON.stringify(news);
  if (text === last) return;
  [last, state] = [text, news];
  show(state);
}

// With no night in its address, a page follows the latest.
export async function refresh() {
  const before = changes;
  const answer = await request(`/state${location.search}`, { cache: "no-store" });
  if (changes === before) take(answer.state); // Otherwise it may be older than what is on show.
}

export async function post(action, fields) {
  const body = JSON.stringify({ night: state.night?.id, ...fields });
  try {
    const answer = await request(`/${action}`, { method: "POST", headers: { "Content-Type": "application/json" }, body });
    if (answer.state) {
      changes += 1;
      take(answer.state);
    }
    return answer;
  } catch (refusal) {
    if (refusal.kind === "conflict") await refresh();
    throw refusal;
  }
}

export async function follow(onState, trouble) {
  show = onState;
  for (;;) {
    try {
      await refresh();
      trouble.textContent = "";
    } catch (error) {
      if (!(error instanceof Refusal)) reportError(error);
      trouble.textContent = error.message;
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
