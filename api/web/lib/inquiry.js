// An answer that belongs to its question. A screen passes its question each time it draws, and gets the answer to that
// very question or none yet, so nothing stale can show.

import { explain } from "./api.js";
import { redraw } from "./dom.js";

/** @template A @typedef {{ answer: A | null, fault: string }} Outcome */

/**
 * @template Q, A @param {(question: Q) => Promise<A>} ask
 * @param {(answer: A, question: Q) => void} [arrived] called only if the question still stands
 */
export function inquiry(ask, arrived) {
  /** @type {(Outcome<A> & { key: string }) | null} */
  let current = null;

  /** @param {Q} question @param {Outcome<A>} outcome */
  async function settle(question, outcome) {
    try {
      outcome.answer = await ask(question);
      if (outcome === current) arrived?.(outcome.answer, question);
    } catch (error) {
      outcome.fault = explain(error);
    }
    redraw();
  }

  return {
    /** @param {Q} question @returns {Outcome<A>} */
    about(question) {
      const key = JSON.stringify(question);
      if (current?.key !== key) {
        current = { key, answer: null, fault: "" };
        settle(question, current);
      }
      return current;
    },
    forget() {
      current = null;
    },
  };
}
