// What the host's and a guest's sides of a session share.
#ifndef HFB_NET_LOCKSTEP_SESSION_INTERNAL_H
#define HFB_NET_LOCKSTEP_SESSION_INTERNAL_H

#include "hfb/net/lockstep/link.h"
#include "hfb/net/lockstep/session.h"
#include "hfb/net/lockstep/tape.h"

enum {
    HFB_PROTOCOL = 2,
    HFB_IDENTITY_SIZE = 128,
    HFB_NONCE_SIZE = 16,
    HFB_MAX_MESSAGE = 32 << 10,
    HFB_MAX_SENT_RUN = 64 << 20,
    HFB_MAX_INPUT = 64,                // Commands of one machine in one tick.
    HFB_MAX_DELAY = 2 * HFB_TICK_RATE, // Of input.
    HFB_MAX_LEAD = 4 * HFB_MAX_DELAY,  // Of one machine over another.
    // Input that is this little late goes into the next tick, so one bad line stalls nobody.
    HFB_GRACE_TICKS = HFB_TICK_RATE / 2,
};

// The first byte of a packet. docs/network.md gives the rest of each.
typedef enum hfb_message {
    HFB_SAY_CHALLENGE,
    HFB_SAY_HELLO,
    HFB_SAY_GOODBYE,
    HFB_SAY_LOBBY,
    HFB_SAY_NEWS,
    HFB_SAY_RUN,
    HFB_SAY_TICKS,
    HFB_SAY_HASH,
    HFB_SAY_READY,
    HFB_SAY_SIDE,
} hfb_message;

typedef enum hfb_standing {
    HFB_ABSENT,
    HFB_CHALLENGED,
    HFB_ADMITTED,
} hfb_standing;

// Another machine.
typedef struct hfb_remote {
    hfb_standing standing;
    uint8_t nonce[HFB_NONCE_SIZE];
    double challenged_at;
    hfb_member member;
    uint32_t first_seat;

    hfb_tape heard;
    uint32_t acknowledged; // How many of the ticks sent to it it has.
    uint32_t sent;         // How many it has been sent, and when the last went.
    double sent_at;
} hfb_remote;

// Everything that a new match starts afresh.
typedef struct hfb_bout {
    hfb_run *run; // NULL in the lobby.
    uint32_t last_tick;
    uint32_t first_seat;
    hfb_tape input;    // This machine's, by seat.
    double due;        // Ticks owed to the clock.
    double clock;      // When they were counted; 0 before the first tick.
    double held_since; // 0 unless a tick is waiting for another machine.
    uint32_t awaited;  // Which one.
    uint64_t earlier_traffic;
    hfb_session_stats stats;

    // The host's.
    hfb_match_plan plan;
    hfb_crew bots;
    hfb_tape lists;
    uint64_t *hashes; // Of each second. They outlast the run, as guests finish later.
    size_t hash_count;
    size_t hash_capacity;

    // A guest's.
    hfb_buffer download;
    uint32_t download_size;
    bool run_taken;
} hfb_bout;

typedef struct hfb_side {
    void (*came)(hfb_session *session, uint32_t peer);
    // False if the message is malformed or out of place.
    bool (*hear)(hfb_session *session, uint32_t peer, hfb_message message, hfb_reader *in);
    // `why` follows the machine's name, as in "has left".
    void (*went)(hfb_session *session, uint32_t peer, const char *why);
    // Sends what is due, and gives up on whoever is too late.
    void (*tend)(hfb_session *session);
    // Applies the commands of the next tick. False if it must wait for them.
    bool (*apply)(hfb_session *session, hfb_events *events);
    void (*second_ended)(hfb_session *session, uint64_t hash);
    uint32_t (*input_delay)(const hfb_session *session);
    // The clock's speed, about 1.
    double (*pace)(const hfb_session *session);
} hfb_side;

struct hfb_session {
    const hfb_side *side;
    hfb_link *link;
    hfb_run_desc runs;
    char identity[HFB_IDENTITY_SIZE];
    hfb_digest key; // Made from the password.
    hfb_member own;
    hfb_remote remotes[HFB_LINK_PEERS]; // A guest has only the first: the host.
    hfb_lobby lobby;
    double lobby_due; // When the host next sends it.
    uint8_t match;    // Counts them, so that a late packet of the last is told apart.
    hfb_bout bout;
    char news[HFB_NEWS_SIZE];
    bool ended;
    hfb_error fault;
};

extern const hfb_side hfb_host_side;
extern const hfb_side hfb_guest_side;

// Ends the session, and tells the others `why`, a sentence that is true for them.
void hfb_session_end(hfb_session *session, const char *why);
// Clears what the last match left, and starts on `run`, which may be NULL until it has arrived.
void hfb_session_reset(hfb_session *session, hfb_run *run, uint32_t last_tick);
// Closes this machine's input as far ahead as its delay reaches.
void hfb_session_commit_input(hfb_session *session);
// What shows that a guest knows the password, without sending it.
hfb_digest hfb_session_proof(const hfb_session *session, const uint8_t nonce[HFB_NONCE_SIZE]);

// Starts a packet, and sends and frees one.
hfb_buffer hfb_packet(hfb_message message);
void hfb_say(hfb_session *session, uint32_t peer, hfb_buffer *packet);
void hfb_say_text(hfb_session *session, uint32_t peer, hfb_message message, const char *text);
// Whether the packet was read to its end and no further.
bool hfb_read_whole(const hfb_reader *in);

// A connection's timing, in ticks.
typedef struct hfb_timing {
    uint32_t round_trip;
    uint32_t interval; // Between packets.
    uint32_t cushion;  // How early ticks must arrive, to ride out jitter and a lost packet.
} hfb_timing;

hfb_timing hfb_timing_of(const hfb_session *session, uint32_t peer);
// Sends every tick that the peer has not acknowledged, if a packet is due.
void hfb_send_ticks(hfb_session *session, uint32_t peer, const hfb_tape *tape);
// `sent` is the tape that goes the other way.
bool hfb_hear_ticks(hfb_session *session, uint32_t peer, hfb_reader *in, const hfb_tape *sent,
                    const hfb_tape_limits *limits);

// Whether some guest still lacks a tick.
bool hfb_host_owes_ticks(const hfb_session *session);

// The host's lobby: letting machines in and out, and telling everyone who is there.
void hfb_door_challenge(hfb_session *session, uint32_t peer);
bool hfb_door_hear_hello(hfb_session *session, uint32_t peer, hfb_reader *in);
bool hfb_door_hear_side(hfb_session *session, uint32_t peer, hfb_reader *in);
void hfb_door_show_out(hfb_session *session, uint32_t peer, const char *why);
void hfb_door_tend(hfb_session *session);
void hfb_door_tell(hfb_session *session, const char *name, const char *what);
bool hfb_lobby_read(hfb_lobby *lobby, hfb_reader *in);

#endif
