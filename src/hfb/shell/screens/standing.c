// Where a finished run stands: among the player's own, or among its neighbours online.
#include <string.h>

#include "hfb/base/text.h"
#include "hfb/shell/screens/standing_internal.h"

enum {
    ROWS = 7
};

static hfb_rect next_row(hfb_rect *area)
{
    return hfb_cut_top(area, 30, 2);
}

// The best runs, with this one among them or in the last row.
static void draw_local(const hfb_sitting *sitting, hfb_ui *ui, hfb_rect area, bool assisted)
{
    const hfb_setup *setup = hfb_run_source(sitting->match->run)->setup;
    const hfb_history *history =
        &hfb_profile_game(&sitting->shell->profile, sitting->match->game)->history;
    const hfb_table table = {setup->map, setup->mode, assisted};
    uint32_t rank = 0;
    bool found = false;
    for (const hfb_record *record = hfb_history_next(history, table, NULL); record != NULL;
         record = hfb_history_next(history, table, record)) {
        hfb_score_line line = hfb_line_of_record(record, ++rank);
        line.own = strcmp(record->replay, sitting->file.text) == 0;
        found = found || line.own;
        if (rank < ROWS || line.own || (found && rank == ROWS)) {
            hfb_score_row(ui, next_row(&area), &line);
        }
    }
    if (hfb_match_result(sitting->match).score == 0) {
        hfb_draw_text(hfb_ui_list(ui), hfb_v2(area.x, area.y + 15),
                      (hfb_text_style){.size = 14, .color = HFB_DIM},
                      "A run needs points to enter the table.");
    }
}

static void fetch_neighbours(void *context, const atomic_bool *cancelled)
{
    hfb_standing *self = context;
    hfb_error ignored; // The rank is already known, and is shown without them.
    hfb_fetch_page(&self->server, &self->query, cancelled, &self->neighbours, &ignored);
}

static void follow_upload(hfb_standing *self, const hfb_online *online)
{
    const hfb_verdict *verdict = &online->awaited.verdict;
    hfb_task_collect(&self->fetch);
    if (online->answered && verdict->kind == HFB_ACCEPTED && self->query.around == 0) {
        self->server = online->server;
        self->query = (hfb_page_query){verdict->board, ROWS, .around = verdict->id};
        self->fetch = hfb_task_start(fetch_neighbours, self);
    }
}

static void draw_status(const hfb_sitting *sitting, hfb_ui *ui, hfb_rect rect)
{
    const hfb_online *online = &sitting->shell->online;
    const hfb_verdict *verdict = &online->awaited.verdict;
    hfb_text_style style = {.size = 13.5f, .color = HFB_DIM};
    char rank[HFB_NUMBER_TEXT_SIZE];
    char text[400];
    if (!sitting->sent) {
        hfb_text_format(text, sizeof text, "Confirm your name to send this score to %s",
                        online->server.url);
    } else if (!online->answered) {
        hfb_text_copy(text, sizeof text, "Sending…");
    } else if (verdict->kind == HFB_ACCEPTED) {
        style.color = HFB_GREEN;
        hfb_text_format(text, sizeof text, "Accepted by the server, at rank %s",
                        hfb_text_grouped(rank, verdict->rank));
    } else {
        const bool refused = verdict->kind == HFB_REFUSED;
        style.color = refused ? HFB_RED : HFB_ORANGE;
        hfb_text_format(text, sizeof text, "%s: %s", refused ? "Refused" : "It will be sent later",
                        verdict->reason);
    }
    hfb_draw_paragraph(hfb_ui_list(ui), rect, style, text);
}

void hfb_standing_frame(hfb_standing *self, const hfb_sitting *sitting, hfb_ui *ui, hfb_rect area)
{
    hfb_shell *shell = sitting->shell;
    const bool assisted = hfb_match_result(sitting->match).assisted;
    if (hfb_sitting_ranks(sitting)) {
        draw_status(sitting, ui, hfb_cut_top(&area, 38, 0));
    }
    if (sitting->sent) {
        follow_upload(self, &shell->online);
        if (!shell->online.answered || self->fetch != NULL) {
            hfb_shell_keep_drawing(shell);
        }
    }
    const hfb_rect heading = hfb_cut_top(&area, 24, 0);
    const hfb_vec2 at = {heading.x, heading.y + 10};
    if (self->fetch != NULL || self->neighbours.count == 0) {
        hfb_ui_caption(ui, at, assisted ? "Your best assisted runs" : "High scores");
        draw_local(sitting, ui, area, assisted);
        return;
    }
    hfb_ui_caption(ui, at, assisted ? "Online, assisted" : "Online");
    for (uint32_t i = 0; i < self->neighbours.count; i++) {
        hfb_score_line line = hfb_line_of_online_row(&self->neighbours.rows[i]);
        line.own = self->neighbours.rows[i].id == self->query.around;
        hfb_score_row(ui, next_row(&area), &line);
    }
}
