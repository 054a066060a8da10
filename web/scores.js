// One board's scores, with its filters and chart.
import { chart } from "./chart.js";
import * as parts from "./parts.js";
import { fetchBoards, fetchHistogram, fetchScores } from "./service.js";
import { PAGE_SIZE, offsetOf } from "./state.js";

/** @import { Column, View } from "./parts.js" */
/** @import { Board, Score } from "./service.js" */
/** @import { State } from "./state.js" */

/** @type {Column<Score>[]} */
const COLUMNS = [
  { title: "Rank", style: "number rank", cell: (score) => score.rank.toLocaleString() },
  { title: "Player", style: "name", cell: parts.playerLink },
  ...parts.SCORE_COLUMNS,
];

/**
 * @param {Board[]} boards
 * @param {string} chosen
 */
function fillPicker(boards, chosen) {
  const groups = [...new Set(boards.map((board) => board.game))].map((game) => {
    const options = boards
      .filter((board) => board.game === game)
      .map((board) => {
        const label = `${parts.boardTitle(board)} (${board.count.toLocaleString()})`;
        return new Option(label, board.id, false, board.id === chosen);
      });
    return parts.element("optgroup", { label: parts.gameTitle(game) }, ...options);
  });
  parts.form("score-filters").board.replaceChildren(...groups);
}

/**
 * @param {State} state
 * @returns {Record<string, string>}
 */
function serviceQuery(state) {
  const { board, order, period, best, around } = state;
  const offset = around === "" ? String(offsetOf(state)) : "";
  const name = state.name.trim();
  return { board, order, period, best, around, offset, name, limit: String(PAGE_SIZE) };
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export async function scoresView(state, signal) {
  const boards = await fetchBoards(signal);
  if (boards.length === 0) {
    const invitation = "No scores yet. Choose this server in the game's Options, and be the first.";
    return { heading: "High scores", status: "", content: [parts.notice(invitation)] };
  }
  fillPicker(boards, state.board);
  const page = await fetchScores(serviceQuery(state), signal);
  fillPicker(boards, page.board);
  const heading = parts.fullBoardTitle(boards, page.board);
  const status = parts.counted(page.total, "score");
  if (page.total === 0) {
    return { heading, status, content: [parts.notice("No score matches.")] };
  }
  const { bins } = await fetchHistogram(page.board, signal);
  const marked = page.scores.find((score) => score.id === state.around);
  const list = parts.element(
    "section",
    { class: "panel" },
    parts.table(COLUMNS, page.scores, marked),
    parts.pager({ ...state, board: page.board }, page),
  );
  return { heading, status, content: bins.length > 0 ? [list, chart(bins)] : [list] };
}
