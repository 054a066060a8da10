// A session's life, and the packets that either side may receive.
#include <string.h>

#include <openssl/evp.h>
#include <openssl/hmac.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/net/lockstep/session_internal.h"

enum {
    MOST_EVENTS = 512 // In one poll, so that a flood cannot hold up the frame.
};

static const double linger_seconds = 5;

static hfb_session *create(const hfb_session_desc *desc, const hfb_side *side, hfb_link *link)
{
    if (link == NULL) {
        return NULL;
    }
    hfb_session *session = hfb_alloc(1, sizeof *session);
    session->side = side;
    session->link = link;
    session->runs = (hfb_run_desc){.rules = desc->rules, .workers = desc->workers};
    session->own = (hfb_member){desc->name, HFB_MAX(desc->seats, 1), .ready = true};
    hfb_text_format(session->identity, sizeof session->identity, "%s %s (rules %u, protocol %d)",
                    desc->rules->id, desc->version != NULL ? desc->version : "",
                    desc->rules->version, HFB_PROTOCOL);
    const char *password = desc->password != NULL ? desc->password : "";
    EVP_Digest(password, strlen(password), session->key.bytes, NULL, EVP_sha256(), NULL);
    side->tend(session);
    return session;
}

hfb_session *hfb_session_host(const hfb_session_desc *desc, hfb_error *error)
{
    return create(desc, &hfb_host_side, hfb_link_listen(desc->address, error));
}

hfb_session *hfb_session_join(const hfb_session_desc *desc, hfb_error *error)
{
    return create(desc, &hfb_guest_side, hfb_link_connect(desc->address, error));
}

hfb_digest hfb_session_proof(const hfb_session *session, const uint8_t nonce[HFB_NONCE_SIZE])
{
    hfb_digest proof;
    HMAC(EVP_sha256(), session->key.bytes, HFB_DIGEST_SIZE, nonce, HFB_NONCE_SIZE, proof.bytes,
         NULL);
    return proof;
}

void hfb_session_reset(hfb_session *session, hfb_run *run, uint32_t last_tick)
{
    hfb_bout *bout = &session->bout;
    if (!bout->run_taken) {
        hfb_run_destroy(bout->run);
    }
    hfb_crew_free(&bout->bots);
    hfb_tape_free(&bout->input);
    hfb_tape_free(&bout->lists);
    hfb_buffer_free(&bout->download);
    free(bout->hashes);
    *bout = (hfb_bout){.run = run, .last_tick = last_tick, .run_taken = run != NULL};
    for (uint32_t peer = 0; peer < HFB_LINK_PEERS; peer++) {
        hfb_remote *remote = &session->remotes[peer];
        hfb_tape_free(&remote->heard);
        remote->acknowledged = 0;
        remote->sent = 0;
    }
}

void hfb_session_end(hfb_session *session, const char *why)
{
    if (session->ended) {
        return;
    }
    session->ended = true;
    hfb_error_set(&session->fault, NULL, 0, "%s", why);
    for (uint32_t peer = 0; peer < HFB_LINK_PEERS; peer++) {
        if (session->remotes[peer].standing != HFB_ABSENT) {
            hfb_say_text(session, peer, HFB_SAY_GOODBYE, why);
            hfb_link_part(session->link, peer);
        }
    }
}

void hfb_session_leave(hfb_session *session)
{
    hfb_session_end(session,
                    session->side == &hfb_host_side ? "the host has left" : "you have left");
}

void hfb_session_close(hfb_session *session)
{
    if (session == NULL) {
        return;
    }
    hfb_session_leave_match(session);
    // Guests are behind the host, and need it until they have played the last ticks.
    const bool hosts = session->side == &hfb_host_side;
    const double deadline = hfb_clock_now() + linger_seconds;
    while (hosts && !session->ended && hfb_host_owes_ticks(session) && hfb_clock_now() < deadline) {
        hfb_session_poll(session, 0.01);
    }
    hfb_session_leave(session);
    hfb_link_close(session->link);
    hfb_session_reset(session, NULL, 0);
    free(session);
}

static void receive(hfb_session *session, const hfb_link_event *event)
{
    const hfb_side *side = session->side;
    if (event->news == HFB_PEER_CAME) {
        side->came(session, event->peer);
    } else if (event->news == HFB_PEER_WENT) {
        side->went(session, event->peer, "has lost the connection");
    } else if (session->remotes[event->peer].standing != HFB_ABSENT) {
        hfb_reader in = {.rest = event->packet};
        const hfb_message message = hfb_read_u8(&in);
        if (in.failed || event->packet.size > HFB_MAX_MESSAGE ||
            !side->hear(session, event->peer, message, &in)) {
            side->went(session, event->peer, "sent a malformed packet");
        }
    }
}

void hfb_session_poll(hfb_session *session, double wait)
{
    hfb_link_event event;
    for (uint32_t i = 0; i < MOST_EVENTS && hfb_link_next(session->link, wait, &event); i++) {
        wait = 0;
        if (!session->ended) {
            receive(session, &event);
        }
    }
    if (!session->ended) {
        session->side->tend(session);
    }
}

const hfb_error *hfb_session_fault(const hfb_session *session)
{
    return session->ended ? &session->fault : NULL;
}

bool hfb_session_news(hfb_session *session, char out[HFB_NEWS_SIZE])
{
    hfb_text_copy(out, HFB_NEWS_SIZE, session->news);
    session->news[0] = '\0';
    return out[0] != '\0';
}

const hfb_lobby *hfb_session_lobby(const hfb_session *session)
{
    return &session->lobby;
}
