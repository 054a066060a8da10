// `sim --host` and `sim --join`: bots play this machine's seats, at the pace of a real match.
#include <stdio.h>

#include "hfb/shell/cli/cli_internal.h"
#include "hfb/shell/profile/profile_internal.h"

static const double poll_seconds = 0.004;

static void poll_aloud(hfb_session *session)
{
    hfb_session_poll(session, poll_seconds);
    char news[HFB_NEWS_SIZE];
    if (hfb_session_news(session, news)) {
        fprintf(stderr, "%s\n", news);
    }
}

static hfb_run *await_guests(const hfb_library *library, const hfb_arguments *arguments,
                             const hfb_request *request, hfb_session *session, hfb_error *error)
{
    const uint64_t guests = hfb_argument_or(arguments, HFB_OPTION_PEERS, 1);
    fprintf(stderr, "listening on port %u\n", hfb_session_port(session));
    while (hfb_session_lobby(session)->count <= guests) {
        poll_aloud(session);
    }
    const hfb_match_plan plan = {request->game->bots, arguments->text[HFB_OPTION_BOT],
                                 (uint32_t)arguments->number[HFB_OPTION_TICKS]};
    return hfb_meeting_start(library, request, session, &plan, error);
}

static hfb_run *await_host(hfb_session *session, hfb_error *error)
{
    hfb_run *run = NULL;
    while (run == NULL && hfb_session_fault(session) == NULL) {
        poll_aloud(session);
        run = hfb_session_take_run(session);
    }
    if (run == NULL) {
        *error = *hfb_session_fault(session);
    }
    return run;
}

static bool play_out(const hfb_game *game, hfb_session *session, hfb_run *run, const char *bot,
                     hfb_error *error)
{
    hfb_crew crew = {0};
    bool seated = true;
    for (uint32_t seat = 0; seated && seat < hfb_session_seats(session); seat++) {
        seated = hfb_crew_seat(&crew, run, hfb_session_first_seat(session) + seat, game->bots, bot,
                               error);
    }
    hfb_progress_line progress = {0};
    while (seated && !hfb_session_over(session)) {
        poll_aloud(session);
        while (hfb_session_step(session, &crew, NULL)) {
            hfb_progress_update(&progress, hfb_run_tick(run), 0);
        }
    }
    hfb_progress_clear(&progress);
    hfb_crew_free(&crew);
    return seated;
}

static void report(const hfb_session *session, hfb_run *run, bool as_json)
{
    const hfb_session_stats stats = hfb_session_measure(session);
    if (!as_json) {
        hfb_result_print(run, false);
        printf("stalled %.2f of %.1f s, %.0f KB sent and received, input delay %u ticks\n",
               stats.stalled_seconds, stats.seconds, (double)stats.bytes / 1000, stats.input_delay);
        return;
    }
    json_t *json = hfb_result_json(run);
    json_object_set_new(json, "network",
                        json_pack("{sf sf sI si}", "seconds", stats.seconds, "stalled_seconds",
                                  stats.stalled_seconds, "bytes", (json_int_t)stats.bytes,
                                  "input_delay", (int)stats.input_delay));
    hfb_json_print(json);
}

// A match that breaks off leaves its replay even if none was asked for.
static bool conclude(const hfb_library *library, const hfb_arguments *arguments,
                     const hfb_game *game, const hfb_session *session, hfb_run *run,
                     hfb_error *error)
{
    const char *record = arguments->text[HFB_OPTION_RECORD];
    if (hfb_session_completed(session)) {
        report(session, run, arguments->text[HFB_OPTION_JSON] != NULL);
        return record == NULL || hfb_replay_save(hfb_run_replay(run), record, error);
    }
    const hfb_path usual = hfb_path_format("%s/%s", hfb_library_path(library, game, "replays").text,
                                           hfb_profile_name_run(hfb_run_source(run)->setup).text);
    record = record != NULL ? record : usual.text;
    return hfb_replay_save(hfb_run_replay(run), record, error) &&
           hfb_fail(error, record, 0, "the match ended early and is saved here: %s",
                    hfb_session_fault(session)->message);
}

hfb_status hfb_sim_network(const hfb_library *library, const hfb_arguments *arguments,
                           hfb_error *error)
{
    hfb_request request;
    hfb_meeting meeting = {.name = {"Bot"}};
    if (!hfb_arguments_request(library, arguments, 1, &request, &meeting.name, error) ||
        !hfb_arguments_meeting(arguments, request.game, &meeting, error)) {
        return HFB_BAD_USAGE;
    }
    hfb_session *session = hfb_meeting_open(library, &request, &meeting, error);
    if (session == NULL) {
        return HFB_FAILED;
    }
    hfb_run *run = meeting.hosts ? await_guests(library, arguments, &request, session, error)
                                 : await_host(session, error);
    const bool done =
        run != NULL &&
        play_out(request.game, session, run, arguments->text[HFB_OPTION_BOT], error) &&
        conclude(library, arguments, request.game, session, run, error);
    hfb_session_close(session);
    hfb_run_destroy(run);
    return done ? HFB_DONE : HFB_FAILED;
}
