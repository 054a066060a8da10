#include "hfb/shell/match_internal.h"

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

enum {
    MAX_EVENTS = 4096
};

static const double longest_gap = 0.25;
static const double tick_budget = 0.012; // Of each frame, so that input stays live.

hfb_match *hfb_match_create(const hfb_match_desc *desc, hfb_error *error)
{
    hfb_match *match = hfb_alloc(1, sizeof *match);
    *match = (hfb_match){
        .game = desc->game,
        .run = desc->run,
        .session = desc->session,
        .seats = desc->session != NULL ? hfb_session_seats(desc->session)
                                       : HFB_MIN(hfb_run_source(desc->run)->setup->players,
                                                 hfb_game_seats(desc->game)),
        .bindings = desc->bindings,
        .events = {.items = hfb_alloc(MAX_EVENTS, sizeof(hfb_event)), .capacity = MAX_EVENTS},
        .playback = desc->playback,
        .speed = 1,
        .last_tick = HFB_REPLAY_MAX_TICKS,
    };
    const hfb_catalog catalog = hfb_library_catalog(desc->library, desc->game, "");
    const hfb_view_desc view = {
        .game = hfb_run_game(desc->run),
        .source = hfb_run_source(desc->run),
        .data_folder = catalog.shipped.text,
        .resources = desc->resources,
        .audio = desc->audio,
        .settings = desc->settings,
        .role = desc->role,
        .newcomer = desc->newcomer,
        .first_seat = desc->session != NULL ? hfb_session_first_seat(desc->session) : 0,
        .seats = match->seats,
        .names = hfb_run_names(desc->run),
    };
    const hfb_view *kind = desc->game->view;
    match->view = kind->create != NULL ? kind->create(&view, error) : (void *)view.game;
    if (match->view == NULL) {
        hfb_match_destroy(match);
        return NULL;
    }
    return match;
}

void hfb_match_destroy(hfb_match *match)
{
    if (match == NULL) {
        return;
    }
    if (match->view != NULL && match->game->view->destroy != NULL) {
        match->game->view->destroy(match->view);
    }
    if (match->session != NULL) {
        hfb_session_leave_match(match->session);
    }
    hfb_crew_free(&match->crew);
    hfb_run_destroy(match->run);
    free(match->events.items);
    free(match);
}

static void observe(hfb_match *match, bool stepped)
{
    if (match->game->view->observe != NULL) {
        match->game->view->observe(match->view, &match->events, stepped);
    }
    match->events.count = 0;
}

static void reset_view(hfb_match *match)
{
    if (match->game->view->reset != NULL) {
        match->game->view->reset(match->view);
    }
    hfb_match_hold(match);
}

bool hfb_match_send(hfb_match *match, hfb_command command)
{
    if (match->playback) {
        return false;
    }
    if (match->session != NULL) {
        return hfb_session_send(match->session, command);
    }
    if (!hfb_run_apply(match->run, command, &match->events)) {
        match->refusal = match->events.refusal;
        return false;
    }
    observe(match, false);
    return true;
}

bool hfb_match_over(const hfb_match *match)
{
    if (match->session != NULL) {
        return hfb_session_over(match->session);
    }
    if (hfb_run_tick(match->run) >= match->last_tick) {
        return true;
    }
    return match->playback ? match->failed || hfb_run_at_end(match->run)
                           : hfb_run_outcome(match->run) != HFB_RUNNING;
}

static void step_run(hfb_match *match, hfb_events *events)
{
    if (match->playback) {
        match->failed = !hfb_run_advance(match->run, events, &match->error);
    } else {
        hfb_crew_step(&match->crew, match->run, events);
    }
}

void hfb_match_step(hfb_match *match)
{
    step_run(match, &match->events);
    observe(match, true);
}

void hfb_match_skip(hfb_match *match, uint32_t ticks, double seconds)
{
    const double deadline = hfb_clock_now() + seconds;
    for (uint32_t i = 0; i < ticks && !hfb_match_over(match) && hfb_clock_now() < deadline; i++) {
        step_run(match, NULL);
    }
    reset_view(match);
}

void hfb_match_seek(hfb_match *match, uint32_t tick)
{
    match->failed = !hfb_run_seek(match->run, tick, &match->error);
    reset_view(match);
}

void hfb_match_rewind(hfb_match *match, uint32_t tick, const char *label)
{
    match->wants_rewind = !match->playback;
    match->rewind_tick = HFB_MIN(tick, hfb_run_tick(match->run));
    hfb_text_copy(match->rewind_label, sizeof match->rewind_label, label);
}

void hfb_match_go_back(hfb_match *match)
{
    hfb_crew_free(&match->crew); // Their memories are of a future that is gone.
    hfb_run_rewind(match->run, match->rewind_tick);
    match->paused = true;
    reset_view(match);
}

void hfb_match_set_bot(hfb_match *match, uint32_t player, bool on)
{
    if (!on) {
        hfb_crew_unseat(&match->crew, player);
    } else if (!match->playback && !hfb_crew_seat(&match->crew, match->run, player,
                                                  match->game->bots, NULL, &match->error)) {
        match->refusal = match->error.message;
    }
}

bool hfb_match_has_bot(const hfb_match *match, uint32_t player)
{
    return match->crew.kinds[player] != NULL;
}

void hfb_match_hold(hfb_match *match)
{
    match->last_advance = 0;
}

// The session has the clock, which nothing here may stop.
static void advance_together(hfb_match *match, double now)
{
    while (hfb_clock_now() < now + tick_budget &&
           hfb_session_step(match->session, NULL, &match->events)) {
        observe(match, true);
    }
    match->due = hfb_session_fraction(match->session);
}

bool hfb_match_advance(hfb_match *match)
{
    const double now = hfb_clock_now();
    if (match->session != NULL) {
        advance_together(match, now);
        return true;
    }
    const double seconds = match->last_advance > 0 ? now - match->last_advance : 0;
    if (match->paused || hfb_match_over(match)) {
        hfb_match_hold(match);
        return true;
    }
    const double rate = (double)HFB_TICK_RATE * match->speed;
    const bool jumped = seconds > longest_gap + tick_budget;
    match->last_advance = now;
    if (jumped) {
        match->lost += seconds * rate;
        return false;
    }
    match->due += seconds * rate;
    while (match->due >= 1 && !hfb_match_over(match) && hfb_clock_now() < now + tick_budget) {
        hfb_match_step(match);
        match->due--;
    }
    const double excess = fmax(match->due - longest_gap * rate, 0);
    match->lost += excess;
    match->due -= excess;
    return true;
}

bool hfb_match_seat(hfb_match *match, const hfb_seating *seating, hfb_error *error)
{
    const hfb_setup *setup = hfb_run_source(match->run)->setup;
    const hfb_bot *const *kinds = match->game->bots;
    match->seating = *seating;
    if (match->session != NULL) {
        return true; // The host has the bots.
    }
    for (uint32_t player = setup->players; player < hfb_setup_everyone(setup); player++) {
        if (!hfb_crew_seat(&match->crew, match->run, player, kinds, kinds[seating->bot]->id,
                           error)) {
            return false;
        }
    }
    return true;
}

// Unless they have chosen: one player has every device; more have a pad each if there are enough,
// and otherwise the first has the keyboard.
static int device_of(const hfb_match *match, const hfb_input *input, uint32_t seat)
{
    const uint32_t seats = match->seats;
    if (match->seating.chosen) {
        return match->seating.devices[seat];
    }
    if (seats == 1) {
        return HFB_ANY_DEVICE;
    }
    const bool pads_suffice = seats <= HFB_MAX_PADS && input->connected[seats];
    return (int)HFB_MIN(seat + pads_suffice, HFB_MAX_PADS);
}

static hfb_frame make_frame(hfb_match *match, const hfb_input *input, hfb_controller *controllers)
{
    for (uint32_t i = 0; i < match->seats && input != NULL; i++) {
        controllers[i] = (hfb_controller){input, match->bindings, device_of(match, input, i)};
    }
    const bool still = match->paused || hfb_match_over(match);
    return (hfb_frame){
        .match = match,
        .fraction = still ? 1 : (float)fmin(match->due, 1),
        .controllers = controllers,
    };
}

void hfb_match_interact(hfb_match *match, hfb_ui *ui, hfb_rect area, bool playing)
{
    const hfb_view *view = match->game->view;
    const bool was_deaf = hfb_ui_set_deaf(ui, !playing);
    hfb_ui_set_mode(ui, HFB_UI_POINTER);
    hfb_controller controllers[HFB_MAX_PLAYERS];
    hfb_frame frame = make_frame(match, hfb_ui_input(ui), controllers);
    frame.area = area;
    frame.seconds = hfb_ui_seconds(ui);
    if (view->hud != NULL) {
        view->hud(match->view, ui, &frame);
    }
    if (view->input != NULL && (playing || match->session != NULL)) {
        view->input(match->view, ui, &frame);
    }
    hfb_ui_set_deaf(ui, was_deaf);
}

void hfb_match_report(hfb_match *match, hfb_ui *ui, hfb_rect area)
{
    hfb_controller controllers[HFB_MAX_PLAYERS];
    hfb_frame frame = make_frame(match, hfb_ui_input(ui), controllers);
    frame.area = area;
    frame.seconds = hfb_ui_seconds(ui);
    match->game->view->report(match->view, ui, &frame);
}

void hfb_match_draw_after(hfb_match *match, hfb_draw_list *list, hfb_rect area, float seconds)
{
    hfb_frame frame = make_frame(match, NULL, NULL);
    frame.area = area;
    frame.seconds = seconds;
    hfb_draw_save(list);
    match->game->view->draw(match->view, list, &frame);
    hfb_draw_restore(list);
}

void hfb_match_draw(hfb_match *match, hfb_draw_list *list, hfb_rect area)
{
    const double now = hfb_clock_now();
    hfb_match_draw_after(match, list, area, (float)fmin(now - match->last_draw, longest_gap));
    match->last_draw = now;
}

hfb_result hfb_match_result(const hfb_match *match)
{
    return hfb_run_result(match->run);
}

uint32_t hfb_match_speed(const hfb_match *match)
{
    return match->speed;
}

void hfb_match_set_speed(hfb_match *match, uint32_t speed)
{
    match->speed = HFB_CLAMP(speed, 1, HFB_MAX_SPEED);
}

bool hfb_match_paused(const hfb_match *match)
{
    return match->paused;
}

void hfb_match_set_paused(hfb_match *match, bool paused)
{
    match->paused = paused;
}

void hfb_match_open_menu(hfb_match *match)
{
    match->wants_menu = true;
}

void hfb_match_capture_pointer(hfb_match *match, bool captured)
{
    match->wants_pointer = captured;
}
