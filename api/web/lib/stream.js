// A table's live views. `fetch` reads the event stream, as EventSource cannot send the seat's token.

import { bearer, Problem, problemOf } from "./api.js";

const SILENCE = 35_000; // the server sends a comment every 15 seconds
const FIRST_PAUSE = 400;
const LONGEST_PAUSE = 8000;

/** @typedef {{ view: (view: View) => void, lost: () => void, refused: (problem: Problem) => void }} Listener */

/**
 * Stays connected until the server refuses for good, or the returned function is called.
 * @param {string} table @param {string | null} token @param {Listener} listener
 */
export function watch(table, token, listener) {
  const watching = new AbortController();
  let connection = new AbortController();
  let pause = FIRST_PAUSE;
  let timer = 0;

  /** @param {number} delay */
  function connectIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  async function connect() {
    connection.abort();
    connection = new AbortController();
    const { signal } = connection;
    const failure = await read(signal).catch((error) => error);
    if (signal.aborted) return;
    if (failure instanceof Problem && ["no_seat", "no_such_table"].includes(failure.code)) {
      stop();
      listener.refused(failure);
      return;
    }
    listener.lost();
    connectIn(pause * (0.75 + Math.random() / 2));
    pause = Math.min(pause * 2, LONGEST_PAUSE);
  }

  /** @param {AbortSignal} signal */
  async function read(signal) {
    expectSound();
    const response = await fetch(`v1/tables/${table}/events`, { headers: bearer(token), cache: "no-store", signal });
    if (!response.ok || !response.body) throw await problemOf(response);
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
      expectSound();
      pause = FIRST_PAUSE;
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) listener.view(JSON.parse(line.slice("data:".length)));
    }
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
  }

  // A phone that slept holds a dead connection and a stopped clock, and cannot tell.
  const wake = () => document.hidden || connectIn(0);
  const { signal } = watching;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
  addEventListener("offline", wake, { signal });
  connect();
  return stop;
}
