// The score service, as plain objects. Scores are 64-bit, so they are BigInts.
import { queryOf } from "./state.js";

/**
 * @typedef {object} Score
 * @property {string} id
 * @property {number} rank
 * @property {string} name
 * @property {bigint} value
 * @property {string} time
 * @property {boolean} verified
 *
 * @typedef {Score & {board: string, total: number, runs: number}} Best
 *
 * @typedef {object} Board
 * @property {string} id
 * @property {string} game Empty for a board of signed scores.
 * @property {string} map
 * @property {string} mode
 * @property {string} date
 * @property {boolean} assisted
 * @property {boolean} current
 * @property {number} count
 *
 * @typedef {{from: string, to: string, count: number}} Bin
 * @typedef {{rank: number, name: string, points: number, boards: number, firsts: number}} Standing
 */

/**
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
async function request(path, query, signal) {
  try {
    return await fetch(path + queryOf(query), { signal });
  } catch (cause) {
    throw new Error("The server cannot be reached.", { cause });
  }
}

/**
 * @param {Response} response
 * @param {string | null | undefined} message The server's own, if it gave one.
 * @returns {Error}
 */
function failure(response, message) {
  return new Error(message ?? `The server failed (HTTP ${response.status}).`);
}

/**
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {AbortSignal} signal
 * @returns {Promise<Element>}
 */
async function getXml(path, query, signal) {
  const response = await request(path, query, signal);
  const root = new DOMParser().parseFromString(await response.text(), "text/xml").documentElement;
  if (root.getAttribute("status") !== "ok") {
    throw failure(response, root.getAttribute("message"));
  }
  return root;
}

/**
 * @template T
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
async function getJson(path, query, signal) {
  const response = await request(path, query, signal);
  const body = await response.json().catch(() => ({}));
  if (body.status !== "ok") {
    throw failure(response, body.message);
  }
  return body;
}

/**
 * @param {Element} element
 * @param {string} name
 * @returns {string}
 */
function text(element, name) {
  return element.getAttribute(name) ?? "";
}

/**
 * @param {Element} row
 * @returns {Score}
 */
function readScore(row) {
  return {
    id: text(row, "id"),
    rank: Number(text(row, "rank")),
    name: text(row, "name"),
    value: BigInt(text(row, "value")),
    time: text(row, "time"),
    verified: text(row, "verified") === "true",
  };
}

/**
 * @param {Record<string, string>} query
 * @param {AbortSignal} signal
 * @returns {Promise<{board: string, total: number, offset: number, scores: Score[]}>}
 */
export async function fetchScores(query, signal) {
  const root = await getXml("scores.xml", query, signal);
  return {
    board: text(root, "board"),
    total: Number(text(root, "total")),
    offset: Number(text(root, "offset")),
    scores: [...root.children].map(readScore),
  };
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Board[]>}
 */
export async function fetchBoards(signal) {
  const root = await getXml("boards.xml", {}, signal);
  return [...root.children].map((board) => ({
    id: text(board, "id"),
    game: text(board, "game"),
    map: text(board, "map"),
    mode: text(board, "mode"),
    date: text(board, "date"),
    assisted: text(board, "assisted") === "true",
    current: text(board, "current") !== "false",
    count: Number(text(board, "count")),
  }));
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<Best[]>}
 */
export async function fetchPlayer(name, signal) {
  const root = await getXml("player.xml", { name }, signal);
  return [...root.children].map((row) => ({
    ...readScore(row),
    board: text(row, "board"),
    total: Number(text(row, "total")),
    runs: Number(text(row, "runs")),
  }));
}

/**
 * @param {string} board
 * @param {AbortSignal} signal
 * @returns {Promise<{bins: Bin[]}>}
 */
export function fetchHistogram(board, signal) {
  return getJson("histogram.json", { board }, signal);
}

/**
 * @param {Record<string, string>} query
 * @param {AbortSignal} signal
 * @returns {Promise<{total: number, offset: number, standings: Standing[]}>}
 */
export function fetchStandings(query, signal) {
  return getJson("standings.json", query, signal);
}
