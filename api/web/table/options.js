// The options of a game, as fields. The Play screen and the host's panel both show them.

import { range } from "../lib/letters.js";
import { t } from "../lib/text.js";
import { field, select } from "../parts/controls.js";
import { clockText, FACTS } from "./facts.js";

/** @type {[number, "slow" | "normal" | "fast"][]} */
const PACES = [
  [3, "slow"],
  [1.5, "normal"],
  [0.4, "fast"],
];

/** @param {Game} game */
export function defaultOptions(game) {
  return {
    clock: FACTS[game].clocks[0],
    bot_pace: 1.5,
    ...(game === "password" ? { least_length: 2 } : { first_scribe: 0 }),
  };
}

/**
 * @param {Game} game @param {TableOptions} chosen @param {string[]} scribes a label for each seat
 * @param {(change: TableOptions) => unknown} change
 */
export function optionFields(game, chosen, scribes, change) {
  const options = { ...defaultOptions(game), ...chosen };
  /**
   * A value that another front end set is listed too.
   * @template {number | null} V @param {"clock" | "least_length" | "first_scribe" | "bot_pace"} name @param {V[]} values
   * @param {(value: V) => string} label
   */
  const option = (name, values, label) => {
    const value = /** @type {V} */ (options[name]);
    const listed = [...new Set([...values, value])].map((each) => /** @type {[V, string]} */ ([each, label(each)]));
    return field(
      t(`option.${name}`),
      select(value, listed, (picked) => change({ [name]: picked }), { name }),
    );
  };
  const paces = new Map(PACES.map(([seconds, name]) => [seconds, t(`pace.${name}`)]));
  return [
    option("clock", [...FACTS[game].clocks, null], clockText),
    game === "password"
      ? option("least_length", range(2, 10), (count) => t("cards.count", { count }))
      : option("first_scribe", [...scribes.keys()], (seat) => scribes[seat] ?? t("seat.number", { number: seat + 1 })),
    option("bot_pace", [...paces.keys()], (seconds) => paces.get(seconds) ?? clockText(seconds)),
  ];
}
