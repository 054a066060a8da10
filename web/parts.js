// The pieces that the views are built from. Text only ever becomes a text node, never markup.
import { PAGE_SIZE, queryOf } from "./state.js";

/** @import { Board, Score } from "./service.js" */
/** @import { State } from "./state.js" */

/**
 * What a view gives the page.
 * @typedef {{heading: string, status: string, content: Node[]}} View
 */

/**
 * @template Row
 * @typedef {{title: string, style: string, cell: (row: Row) => Node | string}} Column
 */

/** @type {Record<string, string | undefined>} */
const GAME_TITLES = {
  td: "Tower Defense",
  "4dtris": "4DTris",
  droids: "Droids",
  sling: "Shape Sling",
};

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string} Such as "1 score" or "1,200 scores".
 */
export function counted(count, noun) {
  return `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {string} game
 * @returns {string}
 */
export function gameTitle(game) {
  return game === "" ? "Other games (unverified)" : (GAME_TITLES[game] ?? game);
}

/**
 * @param {Board} board
 * @returns {string} Its name within its game.
 */
export function boardTitle(board) {
  if (board.game === "") {
    return board.id;
  }
  const notes = [board.assisted ? "assisted" : "", board.current ? "" : "earlier rules"];
  return [board.date || board.map, board.mode, ...notes].filter(Boolean).join(" · ");
}

/**
 * @param {Board[]} boards
 * @param {string} id
 * @returns {string}
 */
export function fullBoardTitle(boards, id) {
  const board = boards.find((candidate) => candidate.id === id);
  return board?.game ? `${gameTitle(board.game)} · ${boardTitle(board)}` : id;
}

/**
 * @param {string} message
 * @returns {HTMLElement}
 */
export function notice(message) {
  return element("p", { class: "notice" }, message);
}

/**
 * @param {{name: string}} row
 * @returns {HTMLElement}
 */
export function playerLink({ name }) {
  return element("a", { href: queryOf({ view: "player", player: name }) }, name);
}

/**
 * @param {Score} score
 * @returns {HTMLElement} Its badge and, if it has one, the link to its replay.
 */
function proof(score) {
  if (!score.verified) {
    const title = "Sent with a signature, which cannot prove how it was made";
    return element("span", { class: "badge", title }, "Unverified");
  }
  const title = "The server replayed this run";
  const replay = { href: `replays/${score.id}`, download: `${score.id}.hfbr` };
  return element(
    "span",
    {},
    element("span", { class: "badge verified", title }, "Verified"),
    " ",
    element("a", replay, "Replay"),
  );
}

/** @type {Column<Score>[]} The last columns of any table of scores. */
export const SCORE_COLUMNS = [
  { title: "Score", style: "number value", cell: (score) => score.value.toLocaleString() },
  {
    title: "Date",
    style: "minor",
    cell: ({ time }) =>
      element("time", { datetime: time, title: time }, new Date(time).toLocaleDateString()),
  },
  { title: "Proof", style: "links", cell: proof },
];

/**
 * @template {{rank: number}} Row
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {Row} [marked]
 * @returns {HTMLElement}
 */
export function table(columns, rows, marked) {
  const headings = columns.map(({ title, style }) =>
    element("th", { scope: "col", class: style }, title),
  );
  const lines = rows.map((row) => {
    const cells = columns.map(({ style, cell }) => element("td", { class: style }, cell(row)));
    const line = element("tr", {}, ...cells);
    line.classList.toggle("first", row.rank === 1);
    line.classList.toggle("marked", row === marked);
    return line;
  });
  const head = element("thead", {}, element("tr", {}, ...headings));
  return element("table", {}, head, element("tbody", {}, ...lines));
}

/**
 * @param {State} state
 * @param {{offset: number, total: number}} shown
 * @returns {HTMLElement}
 */
export function pager(state, { offset, total }) {
  const last = Math.max(Math.ceil(total / PAGE_SIZE), 1);
  // A page centred on one score can start between two pages.
  const place = offset / PAGE_SIZE + 1;
  /** @type {(id: string, label: string, page: number) => HTMLElement} */
  const link = (id, label, page) => {
    const href = queryOf({ ...state, around: "", page: page > 1 ? String(page) : "" });
    return element("a", page >= 1 && page <= last ? { id, href } : { id }, label);
  };
  return element(
    "nav",
    { class: "pager", "aria-label": "Pages" },
    link("previous", "Previous", Math.min(Math.ceil(place) - 1, last)),
    `Page ${Math.round(place).toLocaleString()} of ${last.toLocaleString()}`,
    link("next", "Next", Math.floor(place) + 1),
  );
}

/**
 * @param {string} id
 * @returns {HTMLFormElement}
 */
export function form(id) {
  return /** @type {HTMLFormElement} */ (document.getElementById(id));
}
