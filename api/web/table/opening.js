// Opening a table. Each request has a key that outlasts a reload, so trying again never makes a second table or bot.

import { isProblem, randomKey, request, withRetries } from "../lib/api.js";
import { tableHouse } from "../lib/house.js";
import { keepSeat } from "../lib/store.js";
import { wordLanguage } from "../lib/words.js";
import { dropWork, work } from "../lib/work.js";

/** @param {{ game: Game, name: string, options: TableOptions }} given @param {Level[]} bots @param {boolean} start */
export async function openTable(given, bots, start) {
  const language = wordLanguage();
  const body = { ...given, language, house: tableHouse(language) };
  const { key } = work("opening", { key: randomKey() }, JSON.stringify([body, bots, start]));
  /** @type {{ table: string, token: string }} */
  const { table, token } = await withRetries(() => request("POST", "tables", { body, key }));
  for (const [number, bot] of bots.entries()) {
    await withRetries(() =>
      request("POST", `tables/${table}/seats`, { token, body: { bot }, key: `${key}-${number}` }),
    );
  }
  if (start) {
    await withRetries(() => request("POST", `tables/${table}/start`, { token })).catch((error) => {
      if (!isProblem(error, "already_started")) throw error;
    });
  }
  keepSeat({ table, token, game: given.game, language });
  dropWork("opening");
  location.hash = `#/table/${table}`;
}
