// A table's live views. `fetch` reads the event stream, as EventSource cannot send the seat's token.
//
// A browser has six connections to a host for all its tabs. So a hidden tab, and a finished game at which nothing
// happens, give theirs up and ask for the view now and then.

import { bearer, Problem, problemOf, request } from "./api.js";

const SILENCE = 35_000; // the server sends a comment every 15 seconds
const FIRST_PAUSE = 400;
const LONGEST_PAUSE = 4000;
const LINGER = 60_000;
const ASK_HIDDEN = 15_000;
const ASK_FINISHED = 3000;

/** @typedef {{ view: (view: View) => void, lost: () => void, refused: (problem: Problem) => void }} Listener */

/** @param {View} view */
const isIdle = ({ phase }) => phase === "lobby" || phase === "over";

/**
 * Keeps up with a table until the server refuses for good, or the returned function is called.
 * @param {string} table @param {string | null} token @param {Listener} listener
 */
export function watch(table, token, listener) {
  const watching = new AbortController();
  let connection = new AbortController();
  let pause = FIRST_PAUSE;
  let version = 0;
  let idle = false;
  let resting = false;
  let timer = 0;
  let restTimer = 0;

  /** @param {number} delay */
  function connectIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  async function connect() {
    connection.abort();
    connection = new AbortController();
    const { signal } = connection;
    const failure = await (document.hidden || resting ? ask(signal) : read(signal)).catch((error) => error);
    if (signal.aborted || !failure) return;
    if (failure instanceof Problem && ["no_seat", "no_such_table"].includes(failure.code)) {
      stop();
      listener.refused(failure);
      return;
    }
    listener.lost();
    connectIn(Math.max(pause * (0.75 + Math.random() / 2), (failure.retryAfter ?? 0) * 1000));
    pause = Math.min(pause * 2, LONGEST_PAUSE);
  }

  /** @param {View} view */
  function receive(view) {
    pause = FIRST_PAUSE;
    idle = isIdle(view);
    if (view.version !== version) {
      version = view.version;
      resting = false;
      clearTimeout(restTimer);
      if (view.phase === "over") restTimer = setTimeout(rest, LINGER);
    }
    listener.view(view);
  }

  function rest() {
    resting = true;
    connect();
  }

  /** @param {AbortSignal} signal */
  async function ask(signal) {
    clearTimeout(timer);
    // A request with the token says "I am here", and a host in a hidden tab must not keep the others waiting.
    /** @type {View | null} */
    const unseen = document.hidden && idle ? await request("GET", `tables/${table}`) : null;
    if (!unseen || !isIdle(unseen)) {
      const view = await request("GET", `tables/${table}`, { token });
      if (!signal.aborted) receive(view);
    }
    if (signal.aborted) return;
    if (!document.hidden) connectIn(resting ? ASK_FINISHED : 0);
    else connectIn(resting ? LINGER : ASK_HIDDEN);
  }

  /** Ends only by failing. @param {AbortSignal} signal */
  async function read(signal) {
    expectSound();
    const response = await fetch(`v1/tables/${table}/events`, { headers: bearer(token), cache: "no-store", signal });
    if (!response.ok || !response.body) throw await problemOf(response);
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
      expectSound();
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) receive(JSON.parse(line.slice("data:".length)));
    }
    throw new Problem("network");
  }

  function expectSound() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      listener.lost();
      connect();
    }, SILENCE);
  }

  function stop() {
    watching.abort();
    connection.abort();
    clearTimeout(timer);
    clearTimeout(restTimer);
  }

  // A phone that slept holds a dead connection and a stopped clock, and cannot tell.
  const { signal } = watching;
  document.addEventListener("visibilitychange", connect, { signal });
  addEventListener("online", connect, { signal });
  addEventListener("offline", connect, { signal });
  addEventListener("pageshow", (event) => event.persisted && connect(), { signal });
  connect();
  return stop;
}
