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
    hfb_text_format(out, HFB_NEWS_SIZE, "%s on %s", request->game->rules->modes[source->mode].title,
                    source->setup->map);
    if (bots > 0) {
        hfb_text_append(out, HFB_NEWS_SIZE, ", with up to %u %s", bots, bots == 1 ? "bot" : "bots");
    }
    hfb_run_destroy(run);
    return true;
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
        hfb_session_announce(session, about);
    }
    return session;
}

hfb_run *hfb_meeting_start(const hfb_library *library, const hfb_request *request,
                           hfb_session *session, const hfb_match_plan *plan, hfb_error *error)
{
    hfb_request everyone = *request;
    everyone.setup.players = hfb_session_people(session);
    hfb_run *run = hfb_library_start(library, &everyone, false, error);
    if (run != NULL && !hfb_session_start(session, run, plan, error)) {
        hfb_run_destroy(run);
        return NULL;
    }
    return run;
}
