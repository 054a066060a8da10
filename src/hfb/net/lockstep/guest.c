// A guest's side of a session: it plays the lists that the host sends.
#include <string.h>

#include "hfb/base/text.h"
#include "hfb/net/lockstep/session_internal.h"

enum {
    HOST = 0
};

static void came(hfb_session *session, uint32_t peer)
{
    session->remotes[peer] = (hfb_remote){.standing = HFB_CHALLENGED, .member.name = {"the host"}};
}

static void went(hfb_session *session, uint32_t peer, const char *why)
{
    char text[HFB_NEWS_SIZE];
    hfb_session_end(session,
                    session->remotes[peer].standing == HFB_ABSENT
                        ? "nobody answers; check the address, and that the host has opened a lobby"
                        : hfb_text_format(text, sizeof text, "the host %s", why));
}

static bool hear_challenge(hfb_session *session, hfb_reader *in)
{
    char identity[HFB_IDENTITY_SIZE];
    hfb_read_text(in, identity, sizeof identity);
    if (!in->failed && strcmp(identity, session->identity) != 0) {
        char why[HFB_NEWS_SIZE];
        hfb_text_format(why, sizeof why,
                        "the host has %s and this is %s; both need the same version", identity,
                        session->identity);
        hfb_session_end(session, why);
        return true;
    }
    const hfb_span nonce = hfb_read_bytes(in, HFB_NONCE_SIZE);
    if (!hfb_read_whole(in)) {
        return false;
    }
    const hfb_digest proof = hfb_session_proof(session, nonce.data);
    hfb_buffer packet = hfb_packet(HFB_SAY_HELLO);
    hfb_write_text(&packet, session->identity);
    hfb_write_bytes(&packet, proof.bytes, HFB_DIGEST_SIZE);
    hfb_write_u8(&packet, (uint8_t)session->own.seats);
    hfb_write_text(&packet, session->own.name.text);
    hfb_say(session, HOST, &packet);
    session->remotes[HOST].standing = HFB_ADMITTED;
    return true;
}

static bool check_run(const hfb_session *session, const hfb_run *run, hfb_error *error)
{
    const uint32_t seats_end = session->bout.first_seat + session->own.seats;
    return (hfb_run_at_end(run) && seats_end <= hfb_run_source(run)->setup->players) ||
           hfb_fail(error, NULL, 0, "the host sent a match that has begun, or has no seat for you");
}

// The run travels as a replay of no ticks.
static void open_run(hfb_session *session)
{
    static const char name[] = "the host's level";
    hfb_bout *bout = &session->bout;
    hfb_error error;
    hfb_replay replay;
    if (hfb_replay_decode(hfb_buffer_span(&bout->download), name, HFB_BUNDLE_MAX_BYTES, &replay,
                          &error)) {
        bout->run = hfb_run_open(&session->runs, &replay, name, &error);
        hfb_replay_free(&replay);
    }
    hfb_buffer_free(&bout->download);
    if (bout->run == NULL || !check_run(session, bout->run, &error)) {
        char why[HFB_ERROR_TEXT_SIZE];
        hfb_session_end(session, hfb_error_text(&error, why));
    }
}

static bool hear_run(hfb_session *session, hfb_reader *in)
{
    hfb_bout *bout = &session->bout;
    const uint8_t match = hfb_read_u8(in);
    const uint32_t first_seat = hfb_read_u8(in);
    const uint32_t last_tick = hfb_read_u32(in);
    const uint32_t size = hfb_read_u32(in);
    if (in->failed || bout->run != NULL || size > HFB_MAX_SENT_RUN || in->rest.size == 0) {
        return false;
    }
    if (bout->download.size == 0) {
        hfb_session_reset(session, NULL, HFB_MIN(last_tick, HFB_REPLAY_MAX_TICKS));
        session->match = match;
        bout->first_seat = first_seat;
        bout->download_size = size;
    }
    hfb_write_bytes(&bout->download, in->rest.data, in->rest.size);
    if (bout->download.size >= bout->download_size) {
        open_run(session);
    }
    return true;
}

static bool hear_ticks(hfb_session *session, hfb_reader *in)
{
    const hfb_bout *bout = &session->bout;
    if (bout->run == NULL) {
        return true; // A late one, of the last match.
    }
    const hfb_tape_limits limits = {hfb_run_tick(bout->run) + HFB_MAX_LEAD, HFB_MAX_PLAYERS,
                                    HFB_MAX_PLAYERS * HFB_MAX_INPUT};
    return hfb_hear_ticks(session, HOST, in, &bout->input, &limits);
}

static bool hear(hfb_session *session, uint32_t peer, hfb_message message, hfb_reader *in)
{
    if (message == HFB_SAY_GOODBYE) {
        char why[HFB_NEWS_SIZE];
        hfb_read_text(in, why, sizeof why);
        hfb_session_end(session, hfb_read_whole(in) ? why : "the host has left");
        return true;
    }
    if (session->remotes[peer].standing == HFB_CHALLENGED) {
        return message == HFB_SAY_CHALLENGE && hear_challenge(session, in);
    }
    switch (message) {
    case HFB_SAY_LOBBY:
        return hfb_lobby_read(&session->lobby, in);
    case HFB_SAY_NEWS:
        hfb_read_text(in, session->news, sizeof session->news);
        return hfb_read_whole(in);
    case HFB_SAY_RUN:
        return hear_run(session, in);
    case HFB_SAY_TICKS:
        return hear_ticks(session, in);
    default:
        return false;
    }
}

hfb_run *hfb_session_take_run(hfb_session *session)
{
    hfb_bout *bout = &session->bout;
    if (bout->run == NULL || bout->run_taken || session->ended) {
        return NULL;
    }
    bout->run_taken = true;
    hfb_session_commit_input(session);
    return bout->run;
}

float hfb_session_progress(const hfb_session *session)
{
    const hfb_bout *bout = &session->bout;
    return bout->download.size > 0 ? (float)bout->download.size / (float)bout->download_size : 0;
}

static void tend(hfb_session *session)
{
    hfb_tape *input = &session->bout.input;
    if (session->bout.run != NULL && session->bout.run_taken) {
        hfb_tape_drop(input, hfb_tape_before(input, session->remotes[HOST].acknowledged));
        hfb_send_ticks(session, HOST, input);
    }
}

static uint32_t ticks_in_hand(const hfb_session *session)
{
    return session->remotes[HOST].heard.ticks - hfb_run_tick(session->bout.run);
}

// It starts only with its cushion, and after that plays whatever it has.
static bool apply(hfb_session *session, hfb_events *events)
{
    hfb_run *run = session->bout.run;
    hfb_tape *lists = &session->remotes[HOST].heard;
    const bool starting =
        hfb_run_tick(run) == 0 && !session->ended && lists->ticks < session->bout.last_tick;
    const uint32_t cushion = HFB_MIN(hfb_timing_of(session, HOST).cushion, HFB_GRACE_TICKS);
    if (ticks_in_hand(session) < (starting ? cushion : 1)) {
        return false;
    }
    const size_t count = hfb_tape_before(lists, hfb_run_tick(run) + 1);
    for (size_t i = 0; i < count; i++) {
        if (!hfb_run_apply(run, lists->commands[i].command, events)) {
            hfb_session_end(session, "this game differs from the host's, and refuses its commands");
            hfb_tape_free(lists);
            return false;
        }
    }
    hfb_tape_drop(lists, count);
    return true;
}

static void second_ended(hfb_session *session, uint64_t hash)
{
    hfb_buffer packet = hfb_packet(HFB_SAY_HASH);
    hfb_write_u32(&packet, hfb_run_tick(session->bout.run) / HFB_TICK_RATE - 1);
    hfb_write_u64(&packet, hash);
    hfb_say(session, HOST, &packet);
}

// The host is ahead by the cushion and the way here; input then needs the way back, and a packet.
static uint32_t input_delay(const hfb_session *session)
{
    const hfb_timing timing = hfb_timing_of(session, HOST);
    return timing.cushion + timing.round_trip + timing.interval;
}

// A little fast with more than its cushion in hand, and a little slow with less.
static double pace(const hfb_session *session)
{
    const double surplus = (double)ticks_in_hand(session) - hfb_timing_of(session, HOST).cushion;
    return HFB_CLAMP(1 + 0.02 * surplus, 0.9, 3);
}

const hfb_side hfb_guest_side = {
    .came = came,
    .hear = hear,
    .went = went,
    .tend = tend,
    .apply = apply,
    .second_ended = second_ended,
    .input_delay = input_delay,
    .pace = pace,
};
