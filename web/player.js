// One player's best score on each board.
import * as parts from "./parts.js";
import { fetchBoards, fetchPlayer } from "./service.js";
import { queryOf } from "./state.js";

/** @import { Column, View } from "./parts.js" */
/** @import { Best, Board } from "./service.js" */
/** @import { State } from "./state.js" */

/**
 * @param {Board[]} boards
 * @returns {Column<Best>[]}
 */
function columns(boards) {
  /** @type {(best: Best) => HTMLElement} */
  const boardLink = ({ board, id }) => {
    const href = queryOf({ board, best: "1", around: id });
    return parts.element("a", { href }, parts.fullBoardTitle(boards, board));
  };
  return [
    { title: "Rank", style: "number rank", cell: (best) => best.rank.toLocaleString() },
    { title: "Of", style: "number minor", cell: (best) => best.total.toLocaleString() },
    { title: "Board", style: "name", cell: boardLink },
    { title: "Runs", style: "number minor", cell: (best) => best.runs.toLocaleString() },
    ...parts.SCORE_COLUMNS,
  ];
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export async function playerView(state, signal) {
  const [boards, bests] = await Promise.all([
    fetchBoards(signal),
    fetchPlayer(state.player, signal),
  ]);
  const list = parts.element("section", { class: "panel" }, parts.table(columns(boards), bests));
  return {
    heading: state.player,
    status: `Best scores on ${parts.counted(bests.length, "board")}`,
    content: [bests.length > 0 ? list : parts.notice("Nobody of this name has a score here.")],
  };
}
