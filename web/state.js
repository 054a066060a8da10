// What the page shows is all in its address, so that any view can be linked to.

const NAMES = /** @type {const} */ ([
  "view",
  "board",
  "name",
  "order",
  "period",
  "best",
  "page",
  "around",
  "game",
  "player",
]);

/** @typedef {Record<(typeof NAMES)[number], string>} State An empty string is the default. */

export const PAGE_SIZE = 20;

/** @returns {State} */
export function currentState() {
  const query = new URLSearchParams(location.search);
  const entries = NAMES.map((name) => [name, query.get(name) ?? ""]);
  return /** @type {State} */ (Object.fromEntries(entries));
}

/**
 * @param {Record<string, string>} values
 * @returns {string} "?name=value&…", without the empty ones.
 */
export function queryOf(values) {
  return `?${new URLSearchParams(Object.entries(values).filter(([, value]) => value !== ""))}`;
}

/**
 * @param {State} state
 * @returns {number} How many rows come before its page.
 */
export function offsetOf(state) {
  const page = Number(state.page);
  return Number.isSafeInteger(page) && page > 1 ? (page - 1) * PAGE_SIZE : 0;
}
