// One browser's place at one table: the latest view, the seat's token, and the requests that change the table.

import { explain, isOutage, isProblem, Problem, randomKey, request, withRetries } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
import { forgetSeat, keepSeat, tokenFor } from "../lib/store.js";
import { watch } from "../lib/stream.js";
import { t } from "../lib/text.js";
import { dropWork, work } from "../lib/work.js";
import { toast } from "../parts/overlays.js";
import { refusal } from "../parts/refusal.js";
import { languageOf, sceneOf } from "./facts.js";

const MOST_RACES = 8;

/** @typedef {{ move: string } & Record<string, unknown>} Move */
/** Returns true if it has told the user itself. @typedef {(problem: Problem) => boolean} Refused */

export class Session {
  /** @type {View | null} */
  view = null;
  /** @type {House | null} */
  house = null;
  online = true;
  gone = false;
  unseated = false;
  /** Whether the last change was given up without an answer. */
  unmade = false;
  #underWay = 0;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();
  #closed = false;
  #houseVersion = -1;
  #receivedAt = 0;
  #lostAt = 0;
  #stopWatching = () => {};
  #token;
  #changed;

  /** @param {string} id @param {(view: View, before: View | null) => void} changed */
  constructor(id, changed) {
    this.id = id;
    this.#token = tokenFor(id);
    this.#changed = changed;
    this.#watch();
  }

  close() {
    this.#closed = true;
    this.#stopWatching();
  }

  get busy() {
    return this.#underWay > 0;
  }

  /** The rules for a seat's words. @param {number | null} seat @returns {Scope} */
  scope(seat = this.view?.seat ?? null) {
    return { language: this.view ? languageOf(this.view, seat) : "", house: this.house };
  }

  /** Work that lasts as long as the game or round. @template {Record<string, unknown>} T @param {string} name @param {T} defaults */
  work(name, defaults) {
    return work(`table.${this.id}.${name}`, defaults, this.view ? sceneOf(this.view) : "");
  }

  /** What is left now of a time that the view gave. It stands still while the server is out of reach. @param {number} seconds */
  left(seconds) {
    return Math.max(0, seconds - ((this.online ? performance.now() : this.#lostAt) - this.#receivedAt) / 1000);
  }

  #watch() {
    this.#stopWatching();
    if (this.#closed) return;
    this.#stopWatching = watch(this.id, this.#token, {
      view: (view) => this.#show(view),
      lost: () => {
        if (this.online) this.#lostAt = performance.now();
        this.online = false;
        redraw();
      },
      refused: ({ code }) => {
        this.#forget();
        this.gone = code === "no_such_table";
        this.unseated = !this.gone;
        if (this.unseated) this.#watch();
        redraw();
      },
    });
  }

  #forget() {
    forgetSeat(this.id);
    dropWork(`table.${this.id}.`);
    this.#token = null;
  }

  /** A move's answer and the stream race, so an older view may come after a newer. @param {View} view */
  #show(view) {
    redraw();
    const before = this.view;
    this.online = true;
    if (this.#closed || (before && view.version < before.version)) return;
    this.view = view;
    this.#receivedAt = performance.now();
    if (before && sceneOf(view) !== sceneOf(before)) dropWork(`table.${this.id}.`);
    if (view.phase !== before?.phase || view.seats.length !== before.seats.length) this.#keep();
    if (view.house_version !== this.#houseVersion) this.#loadHouse(view.house_version);
    this.#changed(view, before);
  }

  #keep() {
    if (!this.#token || !this.view) return;
    const { game, language, seats, seat, phase } = this.view;
    const names = seats.flatMap(({ name }, at) => (at === seat ? [] : [name]));
    keepSeat({ table: this.id, token: this.#token, game, language, names, over: phase === "over" });
  }

  /** @param {number} version */
  async #loadHouse(version) {
    this.#houseVersion = version;
    try {
      /** @type {House | null} */
      const house = await withRetries(() => request("GET", `tables/${this.id}/house`));
      if (version === this.#houseVersion) this.house = house;
    } catch {
      this.#houseVersion = -1; // the next view asks again
    }
    redraw();
  }

  /** @template T @param {string} method @param {string} path @returns {Promise<T>} */
  #request(method, path, options = {}) {
    return request(method, `tables/${this.id}${path}`, { token: this.#token, ...options });
  }

  async #refresh() {
    /** @type {View} */
    const view = await this.#request("GET", "");
    this.#show(view);
    return view;
  }

  /** Runs a change after those before it. Returns whether it was made; if not, the user is told why. @param {() => Promise<unknown>} change @param {Refused} [refused] */
  #queue(change, refused) {
    this.#underWay++;
    const done = this.#latest.then(async () => {
      toast("");
      try {
        await change();
        this.unmade = false;
        return true;
      } catch (error) {
        this.unmade = isOutage(error);
        if (!this.unmade && !(error instanceof Problem && refused?.(error))) toast(this.#explain(error));
        return false;
      } finally {
        this.#underWay--;
        redraw();
      }
    });
    this.#latest = done.catch(() => {}); // the caller gets a fault in the page; later changes go on
    return done;
  }

  /** A tap made while a change is under way was aimed at the table as it was, and is dropped. @param {() => Promise<unknown>} change @param {Refused} [refused] */
  async #act(change, refused) {
    return !this.busy && this.#queue(change, refused);
  }

  /** @param {unknown} error */
  #explain(error) {
    const verdict = error instanceof Problem && error.code === "word_refused" && error.verdict;
    if (verdict && this.view) return refusal(verdict, this.view.game, this.house, "", true);
    return isProblem(error, "bad_call") ? t("play.impossible") : explain(error);
  }

  /** The key makes it safe to send a move again when its answer is lost. @param {Move} body */
  async #send(body) {
    const key = randomKey();
    this.#show(await withRetries(() => this.#request("POST", "/moves", { body, key })));
  }

  /** @param {Move} move @param {Refused} [refused] */
  move(move, refused) {
    return this.#act(() => this.#send(move), refused);
  }

  /**
   * Makes a move only at the moment for which it was meant, however long it travels and whoever else moves.
   * @template {View} V @param {Move} move @param {V} seen @param {(view: V) => string} momentOf
   */
  moveAt(move, seen, momentOf) {
    return this.#act(async () => {
      for (let view = seen, races = 0; ; races++) {
        try {
          return await this.#send({ ...move, version: view.version });
        } catch (error) {
          if (!isProblem(error, "stale_version") || races === MOST_RACES) throw error;
          view = /** @type {V} */ (await this.#refresh());
          if (view.game !== seen.game || momentOf(view) !== momentOf(seen)) throw error;
        }
      }
    });
  }

  /** The key outlasts a reload, so a lost answer never costs a second seat. @param {string} name @param {string} [language] */
  join(name, language) {
    const body = { name, language, votes: true };
    const { key } = work(`joining.${this.id}`, { key: randomKey() }, JSON.stringify(body));
    /** @type {() => Promise<{ token: string }>} */
    const sit = () => this.#request("POST", "/seats", { body, key });
    return this.#act(async () => {
      // Another tab may have joined since this one opened.
      this.#token = this.#token ?? tokenFor(this.id) ?? (await withRetries(sit)).token;
      dropWork(`joining.${this.id}`);
      this.unseated = false;
      this.#keep();
      this.#watch();
    });
  }

  /** @param {Level} bot */
  addBot(bot) {
    const key = randomKey();
    return this.#act(() => withRetries(() => this.#request("POST", "/seats", { body: { bot }, key })));
  }

  /** Seats move up, so the seat is found by name at the last moment. @param {string} name */
  remove(name) {
    return this.#queue(async () => {
      const seat = (await this.#refresh()).seats.findIndex((sitter) => sitter.name === name && !sitter.removed);
      if (seat < 0) throw new Problem("no_such_seat");
      await this.#request("DELETE", `/seats/${seat}`);
      await this.#refresh();
    });
  }

  /** Changes the next game, or with a path one seat. @param {object} body */
  arrange(body, path = "") {
    return this.#queue(async () => this.#show(await withRetries(() => this.#request("PATCH", path, { body }))));
  }

  /** @param {"start" | "skip"} action */
  order(action) {
    return this.#queue(async () => this.#show(await this.#request("POST", `/${action}`)));
  }

  leave() {
    return this.#queue(async () => {
      this.#stopWatching();
      try {
        const { seat } = await this.#refresh(); // the seat's number now, not when the stream last spoke
        await this.#request("DELETE", `/seats/${seat}`);
      } catch (error) {
        this.#watch();
        throw error;
      }
      this.#forget();
      location.hash = "#/play";
    });
  }
}
