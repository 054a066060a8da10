// One game's overall table, from each player's best rank on each board.
import * as parts from "./parts.js";
import { fetchBoards, fetchStandings } from "./service.js";
import { PAGE_SIZE, offsetOf } from "./state.js";

/** @import { Column, View } from "./parts.js" */
/** @import { Standing } from "./service.js" */
/** @import { State } from "./state.js" */

/** @type {Column<Standing>[]} */
const COLUMNS = [
  { title: "Rank", style: "number rank", cell: (row) => row.rank.toLocaleString() },
  { title: "Player", style: "name", cell: parts.playerLink },
  { title: "Boards", style: "number minor", cell: (row) => row.boards.toLocaleString() },
  { title: "Firsts", style: "number", cell: (row) => row.firsts.toLocaleString() },
  { title: "Points", style: "number value", cell: (row) => row.points.toLocaleString() },
];

/**
 * @param {State} state
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export async function standingsView(state, signal) {
  const boards = await fetchBoards(signal);
  const games = [...new Set(boards.map((board) => board.game))].filter(Boolean);
  const game = state.game || games[0];
  const options = games.map((id) => new Option(parts.gameTitle(id), id, false, id === game));
  parts.form("standing-filters").game.replaceChildren(...options);
  const empty = [parts.notice("Standings come from verified runs, and there are none yet.")];
  if (game === undefined) {
    return { heading: "Standings", status: "", content: empty };
  }
  const query = { game, limit: String(PAGE_SIZE), offset: String(offsetOf(state)) };
  const page = await fetchStandings(query, signal);
  const list = parts.element(
    "section",
    { class: "panel" },
    parts.table(COLUMNS, page.standings),
    parts.pager(state, page),
  );
  return {
    heading: `${parts.gameTitle(game)} standings`,
    status: `${parts.counted(page.total, "player")}, by their best rank on each board`,
    content: page.total > 0 ? [list] : empty,
  };
}
