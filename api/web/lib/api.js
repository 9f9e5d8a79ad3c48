// Requests to the public HTTP API. Addresses are relative, so the page works under any path of a proxy.

import { coded } from "./text.js";

const TIMEOUT = 12_000;
const RETRY_AFTER = [300, 800, 1500, 3000, 5000];

/** A problem document, or with the code `network` no usable answer at all. */
export class Problem extends Error {
  /** @param {string} code @param {number} status @param {Verdict | null} verdict */
  constructor(code, status = 0, verdict = null) {
    super(code);
    this.code = code;
    this.status = status;
    this.verdict = verdict;
  }
}

/** @param {Response} response */
export async function problemOf(response) {
  const body = await response.json().catch(() => null);
  return new Problem(body?.code ?? "network", response.status, body?.verdict);
}

/** What to tell the user. Anything but a `Problem` is a fault in the page, and is thrown on. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Problem)) throw error;
  return coded(`problem.${error.code}`);
}

/** @param {unknown} error @param {string} code */
export function isProblem(error, code) {
  return error instanceof Problem && error.code === code;
}

/** @param {string | null | undefined} token @returns {Record<string, string>} */
export function bearer(token) {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/**
 * @template T @param {string} method @param {string} path
 * @param {{ body?: object, token?: string | null, key?: string }} options @returns {Promise<T>}
 */
export async function request(method, path, { body, token, key } = {}) {
  const headers = bearer(token);
  if (body) headers["Content-Type"] = "application/json";
  if (key) headers["Idempotency-Key"] = key;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT);
  try {
    const response = await fetch(`v1/${path}`, { method, headers, body: JSON.stringify(body), signal: stop.signal });
    if (!response.ok) throw await problemOf(response);
    return JSON.parse((await response.text()) || "null");
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("network");
  } finally {
    clearTimeout(timer);
  }
}

/** For requests that are safe to repeat. @template T @param {() => Promise<T>} attempt */
export async function withRetries(attempt) {
  for (const pause of RETRY_AFTER) {
    try {
      return await attempt();
    } catch (error) {
      if (!["network", "busy", "database_down"].some((code) => isProblem(error, code))) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return attempt();
}

/** Not `crypto.randomUUID`: plain http on a home network lacks it. */
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Only the latest of several overlapping look-ups may show its answer. */
export function latestOnly() {
  let latest = 0;
  return () => {
    const own = ++latest;
    return () => own === latest;
  };
}
