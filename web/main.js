// Shows the view that the address names, and turns links and filters into new addresses.
import { element, form } from "./parts.js";
import { playerView } from "./player.js";
import { scoresView } from "./scores.js";
import { standingsView } from "./standings.js";
import { currentState, queryOf } from "./state.js";

/** @import { View } from "./parts.js" */
/** @import { State } from "./state.js" */

const TYPING_PAUSE_MS = 150;

const VIEWS = new Map([
  ["standings", standingsView],
  ["player", playerView],
]);

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {State} state */
function showControls(state) {
  const isScores = !VIEWS.has(state.view);
  const filters = form("score-filters");
  filters.hidden = !isScores;
  form("standing-filters").hidden = state.view !== "standings";
  byId("scores-link").ariaCurrent = isScores ? "page" : null;
  byId("standings-link").ariaCurrent = state.view === "standings" ? "page" : null;
  for (const name of /** @type {const} */ (["name", "order", "period"])) {
    const control = /** @type {HTMLInputElement} */ (filters.elements.namedItem(name));
    if (control.value !== state[name]) {
      control.value = state[name];
    }
  }
  filters.best.checked = state.best === "1";
}

/** @param {View} view */
function showView({ heading, status, content }) {
  const results = byId("results");
  const focused = results.contains(document.activeElement) ? document.activeElement : null;
  document.title = `${heading} - HFB Arcade`;
  byId("heading").textContent = heading;
  byId("status").textContent = status;
  results.replaceChildren(...content);
  results.ariaBusy = "false";
  // What had the focus is gone. Keep a keyboard user on the same button, or else at the top.
  if (focused !== null) {
    const same = document.getElementById(focused.id);
    (same?.hasAttribute("href") ? same : byId("heading")).focus();
  }
}

/**
 * @param {unknown} error
 * @param {() => void} retry
 * @returns {View}
 */
function errorView(error, retry) {
  const button = element("button", { type: "button" }, "Try again");
  button.addEventListener("click", retry);
  const message = element("p", {}, error instanceof Error ? error.message : String(error));
  const box = element("div", { class: "notice error", role: "alert" }, message, button);
  return { heading: "High scores", status: "", content: [box] };
}

class Page {
  #loading = new AbortController();

  /** @param {number} [delay] Milliseconds to wait for more typing before asking the server. */
  async render(delay = 0) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const state = currentState();
    showControls(state);
    byId("status").textContent = "Loading…";
    byId("results").ariaBusy = "true";
    await new Promise((resolve) => setTimeout(resolve, delay));
    const view = await (VIEWS.get(state.view) ?? scoresView)(state, signal).catch((error) =>
      errorView(error, () => this.render()),
    );
    if (!signal.aborted) {
      showView(view);
    }
  }

  /** @param {MouseEvent} event */
  followLink(event) {
    const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (plain && href && href.startsWith("?")) {
      event.preventDefault();
      history.pushState(null, "", href);
      this.render();
    }
  }

  /** @param {Event} event */
  changeFilter(event) {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const value = control.type === "checkbox" && !control.checked ? "" : control.value;
    const before = currentState();
    // The default board is the last one played, which may change at any moment.
    const board = VIEWS.has(before.view) ? "" : form("score-filters").board.value || before.board;
    const address = queryOf({ ...before, board, page: "", around: "", [control.name]: value });
    const typing = control.type === "search";
    // Going back undoes a whole search, not one letter of it.
    if (typing && before.name !== "") {
      history.replaceState(null, "", address);
    } else {
      history.pushState(null, "", address);
    }
    this.render(typing ? TYPING_PAUSE_MS : 0);
  }
}

const page = new Page();
addEventListener("popstate", () => page.render());
addEventListener("click", (event) => page.followLink(event));
addEventListener("input", (event) => page.changeFilter(event));
addEventListener("submit", (event) => event.preventDefault());
page.render();
