// Requests to the public HTTP API. Addresses are relative, so the page works under any path of a proxy.

import { coded, t } from "./text.js";

const TIMEOUT = 12_000;
const RETRY_AFTER = [300, 800, 1500, 3000, 5000];
const LONGEST_WAIT = 10; // seconds of a 429's Retry-After that are sat out without a word
const WAITS = 2;

/** A problem document, or with the code `network` no usable answer at all. */
export class Problem extends Error {
  /** @param {string} code @param {{ verdict?: Verdict, can_insist?: boolean }} details @param {number} retryAfter in seconds, after a 429 */
  constructor(code, details = {}, retryAfter = 0) {
    super(code);
    this.code = code;
    this.verdict = details.verdict;
    this.canInsist = details.can_insist ?? false;
    this.retryAfter = retryAfter;
  }
}

/** @param {Response} response */
export async function problemOf(response) {
  const body = await response.json().catch(() => null);
  if (response.status !== 429) return new Problem(body?.code ?? "network", body ?? {});
  // A proxy's 429 has no problem document, and its Retry-After may be a date.
  const header = response.headers.get("Retry-After") ?? "";
  const seconds = Number(header) || (Date.parse(header) - Date.now()) / 1000 || 1;
  return new Problem(body?.code ?? "too_many_requests", {}, Math.max(1, Math.ceil(seconds)));
}

/** What to tell the user. Anything but a `Problem` is a fault in the page, and is thrown on. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Problem)) throw error;
  const { code, retryAfter } = error;
  if (!retryAfter) return coded(`problem.${code}`);
  const wait =
    retryAfter > 90
      ? t("wait.minutes", { count: Math.ceil(retryAfter / 60) })
      : t("wait.seconds", { count: retryAfter });
  return `${coded(`problem.${code}`)} ${wait}`;
}

/** @param {unknown} error @param {string} code */
export function isProblem(error, code) {
  return error instanceof Problem && error.code === code;
}

/** @param {string | null | undefined} token @returns {Record<string, string>} */
export function bearer(token) {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @typedef {{ body?: object, token?: string | null, key?: string }} Options */

/**
 * A request that gets a 429 was not carried out, so after a short wait it is sent again.
 * @template T @param {string} method @param {string} path @param {Options} options @returns {Promise<T>}
 */
export async function request(method, path, options = {}) {
  for (let waits = 0; ; waits++) {
    try {
      return await send(method, path, options);
    } catch (error) {
      const wait = error instanceof Problem ? error.retryAfter : 0;
      if (!wait || wait > LONGEST_WAIT || waits === WAITS) throw error;
      await sleep(wait * 1000);
    }
  }
}

/** @param {string} method @param {string} path @param {Options} options */
async function send(method, path, { body, token, key }) {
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

/** Whether the server never got to decide. @param {unknown} error */
export function isOutage(error) {
  return ["network", "busy", "database_down"].some((code) => isProblem(error, code));
}

/** For requests that are safe to repeat. @template T @param {() => Promise<T>} attempt */
export async function withRetries(attempt) {
  for (const pause of RETRY_AFTER) {
    try {
      return await attempt();
    } catch (error) {
      if (!isOutage(error)) throw error;
    }
    await sleep(pause);
  }
  return attempt();
}

/** Not `crypto.randomUUID`: plain http on a home network lacks it. */
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
