// Sending scores to a server. These calls block, so a game makes them from an hfb_task.
// `cancelled` may be NULL.
#ifndef HFB_NET_SUBMIT_H
#define HFB_NET_SUBMIT_H

#include <stdatomic.h>

#include "hfb/net/server.h"
#include "hfb/play/board.h"

typedef enum hfb_verdict_kind {
    HFB_TRY_LATER, // The server is out of reach, or busy.
    HFB_ACCEPTED,
    HFB_REFUSED,
} hfb_verdict_kind;

typedef struct hfb_verdict {
    hfb_verdict_kind kind;
    uint64_t rank; // These three, when a score is accepted.
    uint64_t id;
    hfb_board board;
    char reason[256]; // Otherwise: why, for the player to read.
    int retry_after;  // Seconds, if the server asked for a wait.
} hfb_verdict;

// A score from a game that the server cannot replay. It is shown as unverified.
typedef struct hfb_signed_score {
    const char *board; // Default "default".
    const char *name;
    uint64_t score;
    const char *nonce; // Optional. Scores that are alike in all else count once for each nonce.
    const char *secret;
} hfb_signed_score;

hfb_verdict hfb_submit_replay(const hfb_server *server, hfb_span replay,
                              const atomic_bool *cancelled);
// Needs no token.
hfb_verdict hfb_submit_signed(const hfb_server *server, const hfb_signed_score *score,
                              const atomic_bool *cancelled);
// Sends a replay file as its rules ask: whole, or as a signed score if they have a secret. `games`
// ends with NULL, and may be NULL.
hfb_verdict hfb_submit_run(const hfb_server *server, const hfb_rules *const *games, hfb_span replay,
                           const atomic_bool *cancelled);
// Whether the server has the content that a run with this header is played with.
hfb_verdict hfb_ask_accepts(const hfb_server *server, const hfb_replay_header *header,
                            const atomic_bool *cancelled);

#endif
