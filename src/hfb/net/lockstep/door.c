// The host's lobby: who gets in, and what everyone is told of the others.
#include <assert.h>
#include <string.h>

#include <openssl/crypto.h>
#include <openssl/rand.h>

#include "hfb/base/clock.h"
#include "hfb/base/text.h"
#include "hfb/net/lockstep/session_internal.h"

static const double hello_seconds = 5;
static const double lobby_seconds = 1;

uint16_t hfb_session_port(const hfb_session *session)
{
    return hfb_link_port(session->link);
}

void hfb_session_announce(hfb_session *session, const char *about, bool teams)
{
    session->lobby.teams = teams;
    hfb_text_copy(session->lobby.about, sizeof session->lobby.about, about);
}

bool hfb_session_ready(const hfb_session *session)
{
    bool ready = true;
    for (uint32_t i = 0; i < session->lobby.count; i++) {
        ready = ready && session->lobby.members[i].ready;
    }
    return ready;
}

uint32_t hfb_session_people(const hfb_session *session)
{
    uint32_t people = 0;
    for (uint32_t i = 0; i < session->lobby.count; i++) {
        people += session->lobby.members[i].seats;
    }
    return people;
}

static void count_members(hfb_session *session)
{
    hfb_lobby *lobby = &session->lobby;
    lobby->members[0] = session->own;
    lobby->count = 1;
    for (uint32_t peer = 0; peer < HFB_LINK_PEERS; peer++) {
        hfb_remote *remote = &session->remotes[peer];
        if (remote->standing == HFB_ADMITTED) {
            const hfb_latency latency = hfb_link_latency(session->link, peer);
            remote->member.round_trip_ms = (uint32_t)(latency.round_trip * 1000);
            lobby->members[lobby->count++] = remote->member;
        }
    }
}

uint32_t hfb_member_side(const hfb_member *member, uint32_t seat)
{
    return member->sides >> seat & 1U;
}

static void set_side(hfb_member *member, uint32_t seat, uint32_t side)
{
    member->sides = (uint8_t)((member->sides & ~(1U << seat)) | side << seat);
}

// Each of a newcomer's seats starts on the smaller side.
static void even_sides(const hfb_lobby *lobby, hfb_member *newcomer)
{
    uint32_t sizes[2] = {0};
    for (uint32_t i = 0; i < lobby->count; i++) {
        for (uint32_t seat = 0; seat < lobby->members[i].seats; seat++) {
            sizes[hfb_member_side(&lobby->members[i], seat)]++;
        }
    }
    for (uint32_t seat = 0; seat < newcomer->seats; seat++) {
        const uint32_t side = sizes[1] < sizes[0];
        set_side(newcomer, seat, side);
        sizes[side]++;
    }
}

static void change_side(hfb_session *session, hfb_member *member, uint32_t seat, uint32_t side)
{
    set_side(member, seat, side);
    count_members(session);
    session->lobby_due = 0;
}

void hfb_session_choose_side(hfb_session *session, uint32_t seat, uint32_t side)
{
    assert(seat < session->own.seats && side < 2);
    if (session->side == &hfb_host_side) {
        change_side(session, &session->own, seat, side);
        return;
    }
    hfb_buffer packet = hfb_packet(HFB_SAY_SIDE);
    hfb_write_u8(&packet, (uint8_t)seat);
    hfb_write_u8(&packet, (uint8_t)side);
    hfb_say(session, 0, &packet);
}

bool hfb_door_hear_side(hfb_session *session, uint32_t peer, hfb_reader *in)
{
    hfb_member *member = &session->remotes[peer].member;
    const uint32_t seat = hfb_read_u8(in);
    const uint32_t side = hfb_read_u8(in);
    if (!hfb_read_whole(in) || seat >= member->seats || side > 1) {
        return false;
    }
    change_side(session, member, seat, side);
    return true;
}

static void send_lobby(hfb_session *session, uint32_t peer, uint32_t place)
{
    const hfb_lobby *lobby = &session->lobby;
    hfb_buffer packet = hfb_packet(HFB_SAY_LOBBY);
    hfb_write_text(&packet, lobby->about);
    hfb_write_u8(&packet, lobby->teams);
    hfb_write_u8(&packet, (uint8_t)lobby->count);
    hfb_write_u8(&packet, (uint8_t)place);
    for (uint32_t i = 0; i < lobby->count; i++) {
        hfb_write_text(&packet, lobby->members[i].name.text);
        hfb_write_u8(&packet, (uint8_t)lobby->members[i].seats);
        hfb_write_u8(&packet, lobby->members[i].sides);
        hfb_write_u32(&packet, lobby->members[i].round_trip_ms);
        hfb_write_u8(&packet, lobby->members[i].ready);
    }
    hfb_say(session, peer, &packet);
}

bool hfb_lobby_read(hfb_lobby *lobby, hfb_reader *in)
{
    hfb_lobby read = {0};
    hfb_read_text(in, read.about, sizeof read.about);
    read.teams = hfb_read_u8(in) != 0;
    read.count = hfb_read_u8(in);
    read.own = hfb_read_u8(in);
    if (read.count > HFB_MAX_PLAYERS || read.own >= read.count) {
        return false;
    }
    for (uint32_t i = 0; i < read.count; i++) {
        hfb_read_text(in, read.members[i].name.text, HFB_NAME_SIZE);
        read.members[i].seats = hfb_read_u8(in);
        read.members[i].sides = hfb_read_u8(in);
        read.members[i].round_trip_ms = hfb_read_u32(in);
        read.members[i].ready = hfb_read_u8(in) != 0;
        if (read.members[i].seats > HFB_MAX_PLAYERS) {
            return false;
        }
    }
    if (!hfb_read_whole(in)) {
        return false;
    }
    *lobby = read;
    return true;
}

void hfb_door_tell(hfb_session *session, const char *name, const char *what)
{
    hfb_text_format(session->news, sizeof session->news, "%s %s", name, what);
    for (uint32_t peer = 0; peer < HFB_LINK_PEERS; peer++) {
        if (session->remotes[peer].standing == HFB_ADMITTED) {
            hfb_say_text(session, peer, HFB_SAY_NEWS, session->news);
        }
    }
    session->lobby_due = 0;
}

void hfb_door_show_out(hfb_session *session, uint32_t peer, const char *why)
{
    hfb_say_text(session, peer, HFB_SAY_GOODBYE, why);
    hfb_link_part(session->link, peer);
    hfb_tape_free(&session->remotes[peer].heard);
    session->remotes[peer] = (hfb_remote){0};
    count_members(session);
}

void hfb_door_challenge(hfb_session *session, uint32_t peer)
{
    hfb_remote *remote = &session->remotes[peer];
    *remote = (hfb_remote){.standing = HFB_CHALLENGED, .challenged_at = hfb_clock_now()};
    if (RAND_bytes(remote->nonce, HFB_NONCE_SIZE) != 1) {
        hfb_door_show_out(session, peer, "the host has no source of random numbers");
        return;
    }
    hfb_buffer packet = hfb_packet(HFB_SAY_CHALLENGE);
    hfb_write_text(&packet, session->identity);
    hfb_write_bytes(&packet, remote->nonce, HFB_NONCE_SIZE);
    hfb_say(session, peer, &packet);
}

// NULL if there is none.
static const char *objection(const hfb_session *session, const hfb_remote *remote,
                             const char *identity, hfb_span proof)
{
    const hfb_digest expected = hfb_session_proof(session, remote->nonce);
    if (strcmp(identity, session->identity) != 0) {
        return "the host has another version; both need the same";
    }
    if (CRYPTO_memcmp(proof.data, expected.bytes, HFB_DIGEST_SIZE) != 0) {
        return "the password is wrong; ask the host for it";
    }
    if (session->bout.run != NULL) {
        return "the match has begun; join when it is over";
    }
    if (hfb_session_people(session) + remote->member.seats > session->runs.rules->max_players) {
        return "the match has no room for more players";
    }
    return NULL;
}

bool hfb_door_hear_hello(hfb_session *session, uint32_t peer, hfb_reader *in)
{
    hfb_remote *remote = &session->remotes[peer];
    char identity[HFB_IDENTITY_SIZE];
    hfb_read_text(in, identity, sizeof identity);
    const hfb_span proof = hfb_read_bytes(in, HFB_DIGEST_SIZE);
    remote->member = (hfb_member){.seats = hfb_read_u8(in), .ready = true};
    const hfb_span name = hfb_read_span(in);
    if (!hfb_read_whole(in) || remote->member.seats == 0 ||
        !hfb_name_parse(name, &remote->member.name, &(hfb_error){0})) {
        return false;
    }
    const char *why = objection(session, remote, identity, proof);
    if (why != NULL) {
        hfb_door_show_out(session, peer, why);
        return true;
    }
    hfb_door_tell(session, remote->member.name.text, "has joined");
    even_sides(&session->lobby, &remote->member);
    remote->standing = HFB_ADMITTED;
    count_members(session);
    return true;
}

void hfb_door_tend(hfb_session *session)
{
    const double now = hfb_clock_now();
    const bool playing = session->bout.run != NULL && !hfb_session_completed(session);
    const bool telling = now >= session->lobby_due && !playing;
    session->lobby_due = telling ? now + lobby_seconds : session->lobby_due;
    count_members(session);
    uint32_t place = 1;
    for (uint32_t peer = 0; peer < HFB_LINK_PEERS; peer++) {
        const hfb_remote *remote = &session->remotes[peer];
        if (remote->standing == HFB_CHALLENGED && now > remote->challenged_at + hello_seconds) {
            hfb_door_show_out(session, peer, "the host had no answer in time");
        } else if (remote->standing == HFB_ADMITTED && telling) {
            send_lobby(session, peer, place++);
        }
    }
}
