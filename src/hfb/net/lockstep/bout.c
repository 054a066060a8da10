// A match as either side plays it: its clock, and this machine's input.
#include <math.h>

#include "hfb/base/clock.h"
#include "hfb/net/lockstep/session_internal.h"

static const double most_due = HFB_TICK_RATE / 4.0; // A machine further behind lets time go.
static const double noticed_seconds = 0.5;

uint32_t hfb_session_first_seat(const hfb_session *session)
{
    return session->bout.first_seat;
}

uint32_t hfb_session_seats(const hfb_session *session)
{
    return session->own.seats;
}

bool hfb_session_send(hfb_session *session, hfb_command command)
{
    hfb_tape *input = &session->bout.input;
    const uint32_t seat = command.player - session->bout.first_seat;
    const size_t waiting = input->count - hfb_tape_before(input, input->ticks);
    if (seat >= session->own.seats || waiting == HFB_MAX_INPUT) {
        return false;
    }
    command.player = (uint8_t)seat;
    hfb_tape_add(input, command);
    return true;
}

void hfb_session_commit_input(hfb_session *session)
{
    hfb_bout *bout = &session->bout;
    bout->stats.input_delay = HFB_MIN(session->side->input_delay(session), HFB_MAX_DELAY);
    const uint32_t reach = hfb_run_tick(bout->run) + bout->stats.input_delay;
    bout->input.ticks = HFB_MAX(bout->input.ticks, reach);
}

static void let_bots_play(hfb_session *session, hfb_crew *crew)
{
    for (uint32_t seat = 0; crew != NULL && seat < session->own.seats; seat++) {
        hfb_commands commands;
        hfb_crew_think(crew, session->bout.first_seat + seat, &commands);
        for (uint32_t i = 0; i < commands.count; i++) {
            hfb_session_send(session, commands.items[i]);
        }
    }
}

// The clock starts with the first tick, so loading counts as neither play nor a stall.
static void run_clock(hfb_session *session, double now)
{
    hfb_bout *bout = &session->bout;
    if (hfb_run_tick(bout->run) == 0) {
        bout->due = 1;
        bout->earlier_traffic = hfb_link_traffic(session->link);
    } else if (bout->held_since > 0) {
        bout->stats.seconds += now - bout->clock;
        bout->stats.stalled_seconds += now - bout->clock;
    } else {
        const double ticks = (now - bout->clock) * HFB_TICK_RATE * session->side->pace(session);
        bout->stats.seconds += now - bout->clock;
        bout->due = fmin(bout->due + ticks, most_due);
    }
    bout->clock = now;
}

bool hfb_session_step(hfb_session *session, hfb_crew *crew, hfb_events *events)
{
    hfb_bout *bout = &session->bout;
    if (hfb_session_over(session)) {
        return false;
    }
    run_clock(session, hfb_clock_now());
    if (bout->due < 1) {
        return false;
    }
    if (!session->side->apply(session, events)) {
        bout->held_since = bout->held_since > 0 ? bout->held_since : bout->clock;
        return false;
    }
    bout->held_since = 0;
    bout->due--;
    hfb_run_step(bout->run, events);
    if (hfb_run_tick(bout->run) % HFB_TICK_RATE == 0) {
        session->side->second_ended(session, hfb_run_last_hash(bout->run));
    }
    let_bots_play(session, crew);
    hfb_session_commit_input(session);
    if (!session->ended) {
        session->side->tend(session);
    }
    return true;
}

float hfb_session_fraction(const hfb_session *session)
{
    return (float)fmin(session->bout.due, 1);
}

const char *hfb_session_awaited(const hfb_session *session)
{
    const hfb_bout *bout = &session->bout;
    const bool held =
        !session->ended && bout->held_since > 0 && bout->clock > bout->held_since + noticed_seconds;
    return held ? session->remotes[bout->awaited].member.name.text : NULL;
}

bool hfb_session_completed(const hfb_session *session)
{
    const hfb_run *run = session->bout.run;
    return hfb_run_outcome(run) != HFB_RUNNING || hfb_run_tick(run) >= session->bout.last_tick;
}

// A guest plays out the lists that it has, as the host may leave the moment that it has finished.
bool hfb_session_over(const hfb_session *session)
{
    const bool has_lists = session->side == &hfb_guest_side &&
                           session->remotes[0].heard.ticks > hfb_run_tick(session->bout.run);
    return hfb_session_completed(session) || (session->ended && !has_lists);
}

hfb_session_stats hfb_session_measure(const hfb_session *session)
{
    hfb_session_stats stats = session->bout.stats;
    stats.bytes = hfb_link_traffic(session->link) - session->bout.earlier_traffic;
    return stats;
}

void hfb_session_leave_match(hfb_session *session)
{
    hfb_bout *bout = &session->bout;
    if (bout->run == NULL || !bout->run_taken) {
        return;
    }
    if (!hfb_session_completed(session)) {
        hfb_session_leave(session);
    } else if (session->side == &hfb_guest_side) {
        hfb_buffer packet = hfb_packet(HFB_SAY_READY);
        hfb_say(session, 0, &packet);
    }
    hfb_crew_free(&bout->bots);
    bout->run = NULL;
    session->own.ready = true;
    session->lobby_due = 0;
}
