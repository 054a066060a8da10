#include "hfb/shell/meeting_internal.h"

#include "hfb/base/text.h"

static bool describe(const hfb_library *library, const hfb_request *request,
                     char out[HFB_NEWS_SIZE], hfb_error *error)
{
    hfb_run *run = hfb_library_start(library, request, false, error);
    if (run == NULL) {
        return false;
    }
    const hfb_game_desc *source = hfb_run_source(run);
    const uint32_t bots = hfb_setup_bots(source->setup);
    hfb_text_copy(out, HFB_NEWS_SIZE,
                  hfb_library_title(library, request->game, source->setup).text);
    if (bots > 0) {
        hfb_text_append(out, HFB_NEWS_SIZE, ", with up to %u %s", bots, bots == 1 ? "bot" : "bots");
    }
    hfb_run_destroy(run);
    return true;
}

static void open_lobby(hfb_session *session, const hfb_request *request, const char *about)
{
    const hfb_mode *mode = hfb_rules_mode(request->game->rules, request->setup.mode);
    hfb_session_announce(session, about, mode->teams);
    for (uint32_t seat = 0; seat < hfb_session_seats(session); seat++) {
        hfb_session_choose_side(session, seat, hfb_setup_color(&request->setup, seat) % 2);
    }
}

// A team's colour is its side.
static void take_sides(const hfb_lobby *lobby, hfb_setup *setup)
{
    uint32_t player = 0;
    for (uint32_t i = 0; i < lobby->count; i++) {
        for (uint32_t seat = 0; seat < lobby->members[i].seats; seat++) {
            hfb_setup_set_color(setup, player++, hfb_member_side(&lobby->members[i], seat));
        }
    }
}

// If the host had planned an even number, a bot makes way to keep it so.
static void keep_even(const hfb_setup *planned, hfb_setup *setup)
{
    const uint32_t bots = hfb_setup_bots(setup);
    if (bots > 0 && hfb_setup_everyone(planned) % 2 == 0 && hfb_setup_everyone(setup) % 2 != 0) {
        hfb_setup_set_bots(setup, bots - 1);
    }
}

hfb_session *hfb_meeting_open(const hfb_library *library, const hfb_request *request,
                              const hfb_meeting *meeting, hfb_error *error)
{
    const hfb_session_desc desc = {
        .rules = request->game->rules,
        .workers = library->workers,
        .version = library->app->version,
        .address = meeting->address,
        .password = meeting->password,
        .name = meeting->name,
        .seats = request->setup.players,
    };
    if (!meeting->hosts) {
        return hfb_session_join(&desc, error);
    }
    char about[HFB_NEWS_SIZE];
    hfb_session *session =
        describe(library, request, about, error) ? hfb_session_host(&desc, error) : NULL;
    if (session != NULL) {
        open_lobby(session, request, about);
    }
    return session;
}

hfb_run *hfb_meeting_start(const hfb_library *library, const hfb_request *request,
                           hfb_session *session, const hfb_match_plan *plan, hfb_error *error)
{
    hfb_request everyone = *request;
    everyone.setup.players = hfb_session_people(session);
    if (hfb_session_lobby(session)->teams) {
        take_sides(hfb_session_lobby(session), &everyone.setup);
        keep_even(&request->setup, &everyone.setup);
    }
    hfb_run *run = hfb_library_start(library, &everyone, false, error);
    if (run != NULL && !hfb_session_start(session, run, plan, error)) {
        hfb_run_destroy(run);
        return NULL;
    }
    return run;
}
