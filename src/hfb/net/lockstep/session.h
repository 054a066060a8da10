// Matches between machines, in lockstep. Guests send their input to the host, which stamps it with
// their players, adds the bots' and sends everyone each tick's list. All play the same lists.
// A session goes from its lobby to a match and back. One thread owns it.
#ifndef HFB_NET_LOCKSTEP_SESSION_H
#define HFB_NET_LOCKSTEP_SESSION_H

#include "hfb/play/crew.h"

enum {
    HFB_NEWS_SIZE = 256
};

typedef struct hfb_session hfb_session;

typedef struct hfb_session_desc {
    const hfb_rules *rules;
    hfb_pool *workers;    // Optional.
    const char *version;  // Of the program. Machines whose versions differ do not play together.
    const char *address;  // As in link.h.
    const char *password; // Optional.
    hfb_name name;
    uint32_t seats; // People at this machine. Default 1.
} hfb_session_desc;

// One machine.
typedef struct hfb_member {
    hfb_name name;
    uint32_t seats;
    uint8_t sides; // In a match of two teams: a bit for each seat, set if it is on the second.
    uint32_t round_trip_ms;
    bool ready; // It is in the lobby, and not still looking at the last match.
} hfb_member;

typedef struct hfb_lobby {
    char about[HFB_NEWS_SIZE];           // What is to be played.
    bool teams;                          // Whether each seat has a side to choose.
    hfb_member members[HFB_MAX_PLAYERS]; // The host first.
    uint32_t count;                      // 0 until the host has let this machine in.
    uint32_t own;                        // This machine's place among them.
} hfb_lobby;

typedef struct hfb_match_plan {
    const hfb_bot *const *bots; // The game's, for the players after the seats and any who drop.
    const char *bot;            // As for hfb_bot_find.
    uint32_t last_tick;         // Default: no limit.
} hfb_match_plan;

// Of the present match.
typedef struct hfb_session_stats {
    double seconds;
    double stalled_seconds; // A tick was due, and had to wait for another machine.
    uint64_t bytes;         // Sent and received.
    uint32_t input_delay;   // In ticks, now.
} hfb_session_stats;

// These return NULL on failure. A guest learns later, from hfb_session_fault, if it is refused.
hfb_session *hfb_session_host(const hfb_session_desc *desc, hfb_error *error);
hfb_session *hfb_session_join(const hfb_session_desc *desc, hfb_error *error);
// Ends it, and says goodbye in the polls that follow.
void hfb_session_leave(hfb_session *session);
// Leaves, waits a moment for the others to hear of it, and frees it. Accepts NULL.
void hfb_session_close(hfb_session *session);

// Receives and sends, waiting up to `wait` seconds for a packet. Call it each frame.
void hfb_session_poll(hfb_session *session, double wait);
// Why it has ended, or NULL.
const hfb_error *hfb_session_fault(const hfb_session *session);
// Takes the latest line for the player, such as who has left. False if there is none.
bool hfb_session_news(hfb_session *session, char out[HFB_NEWS_SIZE]);
const hfb_lobby *hfb_session_lobby(const hfb_session *session);
// Asks for one of this machine's seats to be on side 0 or 1. The lobby shows it once the host
// knows.
void hfb_session_choose_side(hfb_session *session, uint32_t seat, uint32_t side);
uint32_t hfb_member_side(const hfb_member *member, uint32_t seat);

// The host's alone.
uint16_t hfb_session_port(const hfb_session *session);
void hfb_session_announce(hfb_session *session, const char *about, bool teams);
// Whether everyone is ready, and how many people that is.
bool hfb_session_ready(const hfb_session *session);
uint32_t hfb_session_people(const hfb_session *session);
// Sends the guests `run`, which is new and has a seat for each person.
bool hfb_session_start(hfb_session *session, hfb_run *run, const hfb_match_plan *plan,
                       hfb_error *error);

// A guest's alone: the run that the host has started, once, for the caller to own; otherwise NULL.
hfb_run *hfb_session_take_run(hfb_session *session);
// How much of that run has arrived, from 0 to 1.
float hfb_session_progress(const hfb_session *session);

// The rest are for a match. The session borrows its run until hfb_session_leave_match.
// This machine's seats are the players from the first on.
uint32_t hfb_session_first_seat(const hfb_session *session);
uint32_t hfb_session_seats(const hfb_session *session);
// Queues a command for one of them. False if it is another's, or too many are waiting.
bool hfb_session_send(hfb_session *session, hfb_command command);
// Plays a tick if one is due and its list is known. `crew` may be NULL, or hold bots that play this
// machine's seats.
bool hfb_session_step(hfb_session *session, hfb_crew *crew, hfb_events *events);
// How far the clock is toward the next tick, from 0 to 1.
float hfb_session_fraction(const hfb_session *session);
// Who has held the match up for long enough to say so, or NULL.
const char *hfb_session_awaited(const hfb_session *session);
// Whether it was played to its end, and whether no tick is left for any reason.
bool hfb_session_completed(const hfb_session *session);
bool hfb_session_over(const hfb_session *session);
hfb_session_stats hfb_session_measure(const hfb_session *session);
// Goes back to the lobby from a completed match. From any other, it ends the session.
void hfb_session_leave_match(hfb_session *session);

#endif
