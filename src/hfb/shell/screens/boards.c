// The chosen server's boards for one game, and the replay of any score on them.
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

enum {
    PAGE_SIZE = 10
};

typedef enum errand {
    BOARDS,
    PAGE,
    REPLAY
} errand;

// The task's alone while it runs.
typedef struct request {
    errand errand;
    hfb_server server;
    const char *game;
    hfb_page_query query;
    uint64_t id;

    bool done;
    hfb_error error;
    hfb_online_boards boards;
    hfb_online_page page;
    hfb_replay replay;
} request;

typedef struct boards_screen {
    hfb_shell *shell;
    const hfb_game *game;
    char map[HFB_MAP_NAME_SIZE]; // The board to open on.
    char mode[HFB_ID_SIZE];
    hfb_task *task;
    request request;
    hfb_online_boards boards;
    uint32_t board;
    uint32_t page_number;
    hfb_online_page page;
    char failure[256];
} boards_screen;

static void run_request(void *context, const atomic_bool *cancelled)
{
    request *job = context;
    if (job->errand == BOARDS) {
        job->done = hfb_fetch_boards(&job->server, job->game, cancelled, &job->boards, &job->error);
    } else if (job->errand == PAGE) {
        job->done = hfb_fetch_page(&job->server, &job->query, cancelled, &job->page, &job->error);
    } else {
        job->done = hfb_fetch_replay(&job->server, job->id, cancelled, &job->replay, &job->error);
    }
}

static void drop_request(boards_screen *self)
{
    hfb_task_end(&self->task);
    free(self->request.boards.items);
    hfb_replay_free(&self->request.replay);
    self->request = (request){.server = self->shell->online.server, .game = self->game->rules->id};
}

static void start(boards_screen *self, errand wanted, uint64_t id)
{
    drop_request(self);
    self->failure[0] = '\0';
    self->request.errand = wanted;
    self->request.id = id;
    if (wanted == PAGE) {
        self->page.count = 0;
        self->request.query = (hfb_page_query){self->boards.items[self->board].id, PAGE_SIZE,
                                               .offset = (uint64_t)self->page_number * PAGE_SIZE};
    }
    self->task = hfb_task_start(run_request, &self->request);
}

static void take_boards(boards_screen *self)
{
    free(self->boards.items);
    self->boards = self->request.boards;
    self->request.boards = (hfb_online_boards){0};
    self->board = 0;
    for (uint32_t i = 0; i < self->boards.count; i++) {
        const hfb_online_board *board = &self->boards.items[i];
        if (board->current && !board->assisted && strcmp(board->map, self->map) == 0 &&
            strcmp(board->mode, self->mode) == 0) {
            self->board = i;
        }
    }
    if (self->boards.count > 0) {
        start(self, PAGE, 0);
    }
}

static bool is_signed(const boards_screen *self)
{
    return self->game->rules->secret != NULL;
}

// A server cannot tell which signed boards are a game's, so only the one to open on is shown.
static void list_boards(boards_screen *self)
{
    if (!is_signed(self)) {
        start(self, BOARDS, 0);
        return;
    }
    hfb_online_board board = {.current = true};
    hfb_replay_header header = {.setup.seed = hfb_seed_for(self->game->rules, self->mode, 0)};
    hfb_text_copy(board.map, sizeof board.map, self->map);
    hfb_text_copy(board.mode, sizeof board.mode, self->mode);
    hfb_text_copy(header.setup.map, sizeof header.setup.map, self->map);
    hfb_text_copy(header.setup.mode, sizeof header.setup.mode, self->mode);
    hfb_error unranked;
    if (hfb_board_of(self->game->rules, &header, false, &board.id, &unranked)) {
        self->request.boards = (hfb_online_boards){hfb_alloc(1, sizeof board), 1};
        self->request.boards.items[0] = board;
        take_boards(self);
    }
}

static void watch_replay(boards_screen *self)
{
    const hfb_run_desc desc = {
        .rules = self->game->rules, .workers = self->shell->library->workers, .seekable = true};
    hfb_error error;
    hfb_run *run = hfb_run_open(&desc, &self->request.replay, self->request.server.url, &error);
    if (!hfb_show_replay(self->shell, self->game, run, &error)) {
        hfb_show_error(self->shell, "The replay cannot be shown", &error);
    }
}

static void take_answer(boards_screen *self)
{
    const request *job = &self->request;
    if (!job->done && job->errand == REPLAY) {
        hfb_show_error(self->shell, "The replay cannot be fetched", &job->error);
    } else if (!job->done) {
        hfb_text_copy(self->failure, sizeof self->failure, job->error.message);
    } else if (job->errand == BOARDS) {
        take_boards(self);
    } else if (job->errand == PAGE) {
        self->page = job->page;
    } else {
        watch_replay(self);
    }
}

static void choose_page(boards_screen *self, hfb_ui *ui, hfb_page *page)
{
    const hfb_online_board *board = &self->boards.items[self->board];
    char title[HFB_BOARD_SIZE];
    hfb_text_format(title, sizeof title, "%s · %s%s%s",
                    board->date[0] != '\0' ? board->date : board->map, board->mode,
                    board->assisted ? " · assisted" : "", board->current ? "" : " · earlier rules");
    const bool other_board = hfb_ui_choice(ui, hfb_cut_top(&page->body, 44, 16), "Board", title,
                                           self->boards.count, &self->board);
    const uint32_t before = self->page_number;
    self->page_number = other_board ? 0 : before;
    hfb_ui_pager(ui, hfb_cut_left(&page->footer, 260, 24),
                 (uint32_t)HFB_MIN(self->page.total, UINT32_MAX), PAGE_SIZE, &self->page_number);
    if (other_board || self->page_number != before) {
        start(self, PAGE, 0);
    }
}

static void score_rows(boards_screen *self, hfb_ui *ui, hfb_rect area)
{
    for (uint32_t i = 0; i < self->page.count; i++) {
        const hfb_online_row *row = &self->page.rows[i];
        const hfb_widget_desc desc = {
            .id = "score", .index = (int)i, .rect = hfb_grid_cell(area, 1, PAGE_SIZE, 6, i)};
        if (hfb_ui_card(ui, &desc, 0, false).clicked && !is_signed(self)) {
            start(self, REPLAY, row->id);
        }
        hfb_score_line line = hfb_line_of_online_row(row);
        line.own = strcmp(row->name.text, self->shell->profile.settings.name.text) == 0;
        hfb_score_row(ui, desc.rect, &line);
    }
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    boards_screen *self = screen;
    hfb_page page = hfb_page_begin(self->shell, "Online scores", self->game->title);
    const hfb_button_desc refresh = {.label = "Refresh"};
    const bool again = hfb_ui_button(ui, hfb_cut_right(&page.corner, 130, 0), &refresh);
    if (again && self->boards.count > 0) {
        start(self, PAGE, 0);
    } else if (again) {
        list_boards(self);
    }
    if (self->boards.count > 0) {
        choose_page(self, ui, &page);
    }
    score_rows(self, ui, page.body);
    const bool empty = self->page.count == 0;
    const char *about =
        is_signed(self) ? "These scores are unverified" : "Choose a score to watch it";
    const char *note = empty ? "Nobody has a score here yet" : about;
    const bool failed = self->failure[0] != '\0';
    const hfb_text_style style = {
        .color = failed ? HFB_RED : HFB_DIM, .align = HFB_CENTRE, .max_width = page.body.w};
    hfb_draw_text(hfb_ui_list(ui), hfb_rect_centre(empty ? page.body : page.footer), style,
                  failed               ? self->failure
                  : self->task != NULL ? "Loading…"
                                       : note);
    if (self->task != NULL) {
        hfb_shell_keep_drawing(self->shell);
    }
    if (on_top && hfb_task_collect(&self->task)) {
        take_answer(self);
    }
}

static void close_boards(void *screen)
{
    boards_screen *self = screen;
    drop_request(self);
    free(self->boards.items);
}

static const hfb_screen screen = {
    .title = "Online scores", .frame = frame, .draw = hfb_page_backdrop, .close = close_boards};

void hfb_show_boards(hfb_shell *shell, const hfb_game *game, hfb_table table)
{
    boards_screen initial = {.shell = shell, .game = game};
    hfb_text_copy(initial.map, sizeof initial.map, table.map);
    hfb_text_copy(initial.mode, sizeof initial.mode, table.mode);
    list_boards(hfb_menus_push(shell->menus, &screen, &initial, sizeof initial));
}
