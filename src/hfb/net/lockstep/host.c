// The host's side of a match: it decides each tick's list.
#include <assert.h>
#include <string.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/net/lockstep/session_internal.h"

enum {
    RUN_PIECE = 16 << 10
};

static const double patience_seconds = 5;
static const double loading_seconds = 120;

static bool plays(const hfb_remote *remote)
{
    return remote->standing == HFB_ADMITTED && !remote->member.ready;
}

// Each machine's first seat has its name, unless an earlier one has taken that.
static void name_seats(const hfb_lobby *lobby, hfb_run *run)
{
    uint32_t player = 0;
    for (uint32_t i = 0; i < lobby->count; i++) {
        uint32_t first = 0;
        while (strcmp(lobby->members[first].name.text, lobby->members[i].name.text) != 0) {
            first++;
        }
        if (first == i) {
            hfb_run_set_name(run, player, &lobby->members[i].name);
        }
        player += lobby->members[i].seats;
    }
}

static void send_run(hfb_session *session, uint32_t peer, hfb_span run)
{
    for (size_t sent = 0; sent < run.size; sent += RUN_PIECE) {
        hfb_buffer packet = hfb_packet(HFB_SAY_RUN);
        hfb_write_u8(&packet, session->match);
        hfb_write_u8(&packet, (uint8_t)session->remotes[peer].first_seat);
        hfb_write_u32(&packet, session->bout.last_tick);
        hfb_write_u32(&packet, (uint32_t)run.size);
        hfb_write_bytes(&packet, (const char *)run.data + sent,
                        HFB_MIN(run.size - sent, RUN_PIECE));
        hfb_say(session, peer, &packet);
    }
}

static bool invite_guests(hfb_session *session, hfb_span run, hfb_error *error)
{
    if (run.size > HFB_MAX_SENT_RUN) {
        return hfb_fail(error, NULL, 0, "the level packs to %zu MB; at most %d can be sent",
                        run.size >> 20, HFB_MAX_SENT_RUN >> 20);
    }
    session->match++;
    session->own.ready = false;
    uint32_t player = session->own.seats;
    for (uint32_t peer = 0; peer < HFB_LINK_PEERS; peer++) {
        hfb_remote *remote = &session->remotes[peer];
        if (remote->standing == HFB_ADMITTED) {
            remote->member.ready = false;
            remote->first_seat = player;
            player += remote->member.seats;
            send_run(session, peer, run);
        }
    }
    return true;
}

static bool seat_bots(hfb_bout *bout, uint32_t first, uint32_t end, hfb_error *error)
{
    for (uint32_t player = first; player < end; player++) {
        if (!hfb_crew_seat(&bout->bots, bout->run, player, bout->plan.bots, bout->plan.bot,
                           error)) {
            return false;
        }
    }
    return true;
}

bool hfb_session_start(hfb_session *session, hfb_run *run, const hfb_match_plan *plan,
                       hfb_error *error)
{
    const hfb_setup *setup = hfb_run_source(run)->setup;
    assert(hfb_session_ready(session) && setup->players == hfb_session_people(session));
    hfb_session_reset(session, run, plan->last_tick > 0 ? plan->last_tick : HFB_REPLAY_MAX_TICKS);
    session->bout.plan = *plan;
    name_seats(&session->lobby, run);
    hfb_buffer packed = {0};
    bool started = seat_bots(&session->bout, setup->players, hfb_setup_everyone(setup), error);
    if (started) {
        hfb_replay_encode(hfb_run_replay(run), &packed);
        started = invite_guests(session, hfb_buffer_span(&packed), error);
    }
    hfb_buffer_free(&packed);
    if (!started) {
        hfb_session_reset(session, NULL, 0);
    }
    return started;
}

static void went(hfb_session *session, uint32_t peer, const char *why)
{
    const hfb_remote remote = session->remotes[peer];
    char text[HFB_NEWS_SIZE];
    hfb_text_format(text, sizeof text, "the host dropped this machine, which %s", why);
    hfb_door_show_out(session, peer, text);
    if (remote.standing != HFB_ADMITTED) {
        return;
    }
    const uint32_t end = remote.first_seat + remote.member.seats;
    const bool replaced = plays(&remote) && session->bout.run != NULL &&
                          !hfb_session_completed(session) &&
                          seat_bots(&session->bout, remote.first_seat, end, &(hfb_error){0});
    hfb_text_format(text, sizeof text, "%s%s", why, replaced ? "; a bot takes over" : "");
    hfb_door_tell(session, remote.member.name.text, text);
}

static bool hear_hash(hfb_session *session, const hfb_remote *remote, hfb_reader *in)
{
    const uint32_t second = hfb_read_u32(in);
    const uint64_t hash = hfb_read_u64(in);
    if (!hfb_read_whole(in) || !plays(remote) || second >= session->bout.hash_count) {
        return false;
    }
    if (hash != session->bout.hashes[second]) {
        char why[HFB_NEWS_SIZE];
        hfb_session_end(session,
                        hfb_text_format(why, sizeof why,
                                        "the game of %s differs from the host's at tick %u; check "
                                        "that both have the same build",
                                        remote->member.name.text, (second + 1) * HFB_TICK_RATE));
    }
    return true;
}

static bool hear(hfb_session *session, uint32_t peer, hfb_message message, hfb_reader *in)
{
    hfb_remote *remote = &session->remotes[peer];
    const hfb_tape *lists = &session->bout.lists;
    if (message == HFB_SAY_GOODBYE) {
        went(session, peer, "has left");
        return true;
    }
    if (remote->standing == HFB_CHALLENGED) {
        return message == HFB_SAY_HELLO && hfb_door_hear_hello(session, peer, in);
    }
    switch (message) {
    case HFB_SAY_TICKS: {
        const hfb_tape_limits limits = {lists->ticks + HFB_MAX_LEAD, remote->member.seats,
                                        HFB_MAX_INPUT};
        return !plays(remote) || hfb_hear_ticks(session, peer, in, lists, &limits);
    }
    case HFB_SAY_HASH:
        return hear_hash(session, remote, in);
    case HFB_SAY_READY:
        remote->member.ready = session->bout.run == NULL || hfb_session_completed(session);
        session->lobby_due = 0;
        return remote->member.ready && hfb_read_whole(in);
    case HFB_SAY_SIDE:
        return hfb_door_hear_side(session, peer, in);
    default:
        return false;
    }
}

bool hfb_host_owes_ticks(const hfb_session *session)
{
    for (uint32_t peer = 0; peer < HFB_LINK_PEERS; peer++) {
        const hfb_remote *remote = &session->remotes[peer];
        if (plays(remote) && remote->acknowledged < session->bout.lists.ticks) {
            return true;
        }
    }
    return false;
}

static void tend(hfb_session *session)
{
    hfb_bout *bout = &session->bout;
    const double patience = bout->lists.ticks == 0 ? loading_seconds : patience_seconds;
    if (bout->run != NULL && bout->held_since > 0 && bout->clock > bout->held_since + patience) {
        went(session, bout->awaited, "has stopped answering");
        bout->held_since = bout->clock;
    }
    hfb_door_tend(session);
    uint32_t needed = bout->lists.ticks;
    for (uint32_t peer = 0; peer < HFB_LINK_PEERS; peer++) {
        if (plays(&session->remotes[peer]) && bout->lists.ticks > 0) {
            hfb_send_ticks(session, peer, &bout->lists);
            needed = HFB_MIN(needed, session->remotes[peer].acknowledged);
        }
    }
    hfb_tape_drop(&bout->lists, hfb_tape_before(&bout->lists, needed));
}

// A guest's first input says that it has loaded the run.
static bool holds_up(const hfb_remote *remote, uint32_t tick)
{
    return plays(remote) &&
           (remote->heard.ticks == 0 || remote->heard.ticks + HFB_GRACE_TICKS <= tick ||
            remote->acknowledged + HFB_MAX_DELAY <= tick);
}

// What the rules refuse goes into no list.
static void apply_command(hfb_bout *bout, hfb_command command, hfb_events *events)
{
    if (hfb_run_apply(bout->run, command, events)) {
        hfb_tape_add(&bout->lists, command);
    }
}

static void apply_input(hfb_bout *bout, hfb_tape *input, uint32_t first_seat, hfb_events *events)
{
    const size_t due = hfb_tape_before(input, bout->lists.ticks + 1);
    const size_t count = HFB_MIN(due, HFB_MAX_INPUT);
    for (size_t i = 0; i < count; i++) {
        hfb_command command = input->commands[i].command;
        command.player = (uint8_t)(first_seat + command.player);
        apply_command(bout, command, events);
    }
    hfb_tape_drop(input, count);
}

static bool apply(hfb_session *session, hfb_events *events)
{
    hfb_bout *bout = &session->bout;
    for (bout->awaited = 0; bout->awaited < HFB_LINK_PEERS; bout->awaited++) {
        if (holds_up(&session->remotes[bout->awaited], bout->lists.ticks)) {
            return false;
        }
    }
    apply_input(bout, &bout->input, 0, events);
    for (uint32_t peer = 0; peer < HFB_LINK_PEERS; peer++) {
        apply_input(bout, &session->remotes[peer].heard, session->remotes[peer].first_seat, events);
    }
    for (uint32_t player = 0; player < HFB_MAX_PLAYERS; player++) {
        hfb_commands commands;
        hfb_crew_think(&bout->bots, player, &commands);
        for (uint32_t i = 0; i < commands.count; i++) {
            apply_command(bout, commands.items[i], events);
        }
    }
    bout->lists.ticks++;
    return true;
}

static void second_ended(hfb_session *session, uint64_t hash)
{
    hfb_bout *bout = &session->bout;
    bout->hashes =
        hfb_grow(bout->hashes, &bout->hash_capacity, bout->hash_count + 1, sizeof *bout->hashes);
    bout->hashes[bout->hash_count++] = hash;
}

// The host needs no delay. It takes the one-way time of the farthest guest, for fairness.
static uint32_t input_delay(const hfb_session *session)
{
    uint32_t delay = 0;
    for (uint32_t peer = 0; peer < HFB_LINK_PEERS; peer++) {
        if (plays(&session->remotes[peer])) {
            delay = HFB_MAX(delay, hfb_timing_of(session, peer).round_trip / 2);
        }
    }
    return delay;
}

static double pace(const hfb_session *session)
{
    (void)session;
    return 1;
}

const hfb_side hfb_host_side = {
    .came = hfb_door_challenge,
    .hear = hear,
    .went = went,
    .tend = tend,
    .apply = apply,
    .second_ended = second_ended,
    .input_delay = input_delay,
    .pace = pace,
};
