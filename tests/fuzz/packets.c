// Targets for the packets that a host and a guest receive, over a real link on loopback.
#include "fuzz/fuzz.h"

#include "hfb/net/lockstep/session.h"
#include "support/stranger.h"
#include "support/tally.h"

enum {
    PLAYERS = 2,
    ROUNDS = 4, // Enough for a packet and its answer to cross loopback.
};

// A session, and the stranger at its other end.
typedef struct pair {
    hfb_session *session;
    hfb_link *stranger;
    hfb_run *run;
    bool stranger_hosts;
    bool greets; // The stranger answers a challenge properly.
} pair;

static void exchange(pair *self)
{
    for (uint32_t round = 0; round < ROUNDS; round++) {
        hfb_link_event event;
        while (hfb_link_next(self->stranger, 0, &event)) {
            if (self->greets && event.news == HFB_PEER_SENT) {
                hfb_buffer hello = stranger_hello(event.packet);
                hfb_link_send(self->stranger, 0, hfb_buffer_span(&hello), HFB_SURELY);
                hfb_buffer_free(&hello);
                self->greets = false;
            }
        }
        hfb_session_poll(self->session, 0);
        if (self->run != NULL) {
            hfb_session_step(self->session, NULL, NULL);
        } else if (self->stranger_hosts) {
            self->run = hfb_session_take_run(self->session);
        }
    }
}

static hfb_path loopback(uint16_t port)
{
    return hfb_path_format("127.0.0.1:%u", port);
}

static pair meet(bool stranger_hosts, bool greets)
{
    pair self = {.stranger_hosts = stranger_hosts, .greets = greets};
    hfb_session_desc desc = {&tally_rules, .version = "1", .address = "127.0.0.1:0",
                             .name = {"Hal"}};
    hfb_error error;
    if (stranger_hosts) {
        self.stranger = hfb_link_listen(desc.address, &error);
        const hfb_path address = loopback(hfb_link_port(self.stranger));
        desc.address = address.text;
        self.session = hfb_session_join(&desc, &error);
    } else {
        self.session = hfb_session_host(&desc, &error);
        self.stranger = hfb_link_connect(loopback(hfb_session_port(self.session)).text, &error);
    }
    exchange(&self);
    return self;
}

static void start_match(pair *self)
{
    hfb_error error;
    self->run = tally_start(hfb_session_people(self->session), &error);
    const hfb_match_plan plan = {.bots = tally_bots};
    fuzz_require(hfb_session_start(self->session, self->run, &plan, &error), &error);
}

// An input is a byte that picks the situation, and then packets, each after its length.
static bool run_packets(void *context, hfb_span input)
{
    (void)context;
    hfb_reader in = {.rest = input};
    const uint8_t situation = hfb_read_u8(&in) % 4;
    pair self = meet(situation == 0, situation > 1);
    if (situation == 3) {
        start_match(&self);
    }
    for (hfb_span packet = hfb_read_span(&in); !in.failed; packet = hfb_read_span(&in)) {
        hfb_link_send(self.stranger, 0, packet, HFB_SURELY);
        exchange(&self);
    }
    const bool ended = hfb_session_fault(self.session) != NULL;
    fuzz_require(self.stranger_hosts || !ended || hfb_run_tick(self.run) >= HFB_TICK_RATE,
                 &(hfb_error){.message = "a guest's packet ended the host's session"});
    const bool played = self.run != NULL && hfb_run_tick(self.run) > 0 && !ended;
    hfb_session_leave(self.session);
    exchange(&self);
    hfb_session_close(self.session);
    hfb_link_close(self.stranger);
    hfb_run_destroy(self.run);
    return played;
}

static void add_packet(hfb_buffer *seed, hfb_buffer packet)
{
    hfb_write_span(seed, hfb_buffer_span(&packet));
    hfb_buffer_free(&packet);
}

static hfb_buffer challenge(void)
{
    hfb_buffer packet = {0};
    hfb_write_u8(&packet, STRANGER_CHALLENGE);
    hfb_write_text(&packet, "tally 1 (rules 1, protocol 2)");
    hfb_write_text(&packet, "twelve bytes");
    return packet;
}

static hfb_buffer invitation(void)
{
    hfb_run *run = tally_start(PLAYERS, &(hfb_error){0});
    hfb_buffer replay = {0};
    hfb_replay_encode(hfb_run_replay(run), &replay);
    hfb_buffer packet = {0};
    hfb_write_bytes(&packet, (uint8_t[]){STRANGER_RUN, 1, 1}, 3);
    hfb_write_u32(&packet, 1);
    hfb_write_span(&packet, hfb_buffer_span(&replay));
    hfb_buffer_free(&replay);
    hfb_run_destroy(run);
    return packet;
}

static void *prepare_packets(const hfb_game *none)
{
    (void)none;
    for (uint8_t situation = 0; situation < 4; situation++) {
        hfb_buffer seed = {0};
        hfb_write_u8(&seed, situation);
        hfb_buffer opening = challenge();
        if (situation == 0) {
            add_packet(&seed, challenge());
            add_packet(&seed, invitation());
        } else if (situation == 1) {
            add_packet(&seed, stranger_hello(hfb_buffer_span(&opening)));
        }
        add_packet(&seed, stranger_input(0, 7));
        fuzz_seed(hfb_buffer_span(&seed));
        hfb_buffer_free(&opening);
        hfb_buffer_free(&seed);
    }
    return NULL;
}

const fuzz_target fuzz_packets = {"packets", .brief_runs = 1000, prepare_packets, run_packets};
