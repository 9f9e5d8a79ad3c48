// One browser's place at one table: the latest view, the seat's token, and the requests that change the table.

import { explain, isProblem, Problem, randomKey, request, withRetries } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
import { forgetSeat, keepSeat, tokenFor } from "../lib/store.js";
import { watch } from "../lib/stream.js";
import { t } from "../lib/text.js";
import { toast } from "../parts/overlays.js";
import { refusal } from "../parts/refusal.js";

export class Session {
  /** @type {View | null} */
  view = null;
  /** @type {House | null} */
  house = null;
  online = true;
  gone = false;
  unseated = false;
  busy = false;
  #closed = false;
  #houseAsked = false;
  #receivedAt = 0;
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

  /** @returns {Scope} */
  get scope() {
    return { language: this.view?.language ?? "", house: this.house };
  }

  /** What is left now of a time that the view gave. @param {number} seconds */
  left(seconds) {
    return Math.max(0, seconds - (performance.now() - this.#receivedAt) / 1000);
  }

  #watch() {
    this.#stopWatching();
    if (this.#closed) return;
    this.#stopWatching = watch(this.id, this.#token, {
      view: (view) => {
        this.online = true;
        this.#show(view);
      },
      lost: () => {
        this.online = false;
        redraw();
      },
      refused: ({ code }) => {
        forgetSeat(this.id);
        this.#token = null;
        this.gone = code === "no_such_table";
        this.unseated = !this.gone;
        if (this.unseated) this.#watch();
        redraw();
      },
    });
  }

  /** A move's answer and the stream race, so an older view may come after a newer. @param {View} view */
  #show(view) {
    redraw();
    const before = this.view;
    if (this.#closed || (before && view.version < before.version)) return;
    this.view = view;
    this.#receivedAt = performance.now();
    if (view.phase !== before?.phase) this.#keep();
    if (view.has_house && !this.#houseAsked) this.#loadHouse();
    this.#changed(view, before);
  }

  #keep() {
    if (!this.#token || !this.view) return;
    keepSeat({ table: this.id, token: this.#token, game: this.view.game, language: this.view.language });
  }

  async #loadHouse() {
    this.#houseAsked = true;
    try {
      this.house = await withRetries(() => this.#request("GET", "/house"));
    } catch {
      this.#houseAsked = false;
    }
    redraw();
  }

  /** @template T @param {string} method @param {string} path @returns {Promise<T>} */
  #request(method, path, options = {}) {
    return request(method, `tables/${this.id}${path}`, { token: this.#token, ...options });
  }

  /** One change at a time. Returns whether it was made; if not, the user is told why. @param {() => Promise<unknown>} work */
  async #act(work) {
    if (this.busy) return false;
    this.busy = true;
    toast("");
    try {
      await work();
      return true;
    } catch (error) {
      const verdict = error instanceof Problem && error.code === "word_refused" && error.verdict;
      toast(verdict && this.view ? refusal(verdict, this.view.game, this.house) : explain(error));
      return false;
    } finally {
      this.busy = false;
      redraw();
    }
  }

  /** The key makes it safe to send a move again when its answer is lost. @param {object} body */
  async #send(body) {
    const key = randomKey();
    this.#show(await withRetries(() => this.#request("POST", "/moves", { body, key })));
  }

  /** @param {{ move: string } & Record<string, unknown>} move */
  move(move) {
    return this.#act(() => this.#send(move));
  }

  /** Buys the step after those that `seen` shows, and no other, however many guessers press at once. @param {GetoutofixView} seen */
  buy(seen) {
    return this.#act(async () => {
      try {
        await this.#send({ move: "buy", version: seen.version });
      } catch (error) {
        if (!isProblem(error, "stale_version")) throw error;
        /** @type {GetoutofixView} */
        const fresh = await this.#request("GET", "");
        this.#show(fresh);
        if (fresh.round !== seen.round || fresh.steps !== seen.steps || !fresh.moves.includes("buy")) throw error;
        await this.#send({ move: "buy", version: fresh.version });
      }
    });
  }

  /** @param {string} name */
  join(name) {
    return this.#act(async () => {
      // Another tab may have joined since this one opened.
      /** @type {() => Promise<{ token: string }>} */
      const sit = () => this.#request("POST", "/seats", { body: { name } });
      this.#token = this.#token ?? tokenFor(this.id) ?? (await sit()).token;
      this.unseated = false;
      this.#keep();
      this.#watch();
    });
  }

  /** @param {Level} bot */
  addBot(bot) {
    return this.#act(() => this.#request("POST", "/seats", { body: { bot } }));
  }

  /** @param {number} seat */
  remove(seat) {
    return this.#act(async () => {
      await this.#request("DELETE", `/seats/${seat}`);
      this.#show(await this.#request("GET", "")); // seats may have moved up; a second tap must see that
    });
  }

  start() {
    return this.#act(async () => {
      try {
        this.#show(await this.#request("POST", "/start"));
      } catch (error) {
        if (!isProblem(error, "bad_call")) throw error;
        toast(t("play.impossible"));
      }
    });
  }

  leave() {
    return this.#act(async () => {
      this.#stopWatching();
      try {
        /** @type {View} */
        const { seat } = await this.#request("GET", ""); // the seat's number now, not when the stream last spoke
        await this.#request("DELETE", `/seats/${seat}`);
      } catch (error) {
        this.#watch();
        throw error;
      }
      forgetSeat(this.id);
      location.hash = "#/play";
    });
  }
}
