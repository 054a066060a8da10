// Which online board a run ranks on. The game and the score server both decide it here.
#ifndef HFB_PLAY_BOARD_H
#define HFB_PLAY_BOARD_H

#include <stdbool.h>

#include "hfb/play/replay.h"

enum {
    HFB_BOARD_SIZE = 384,
    HFB_MAX_SIGNED_BOARD = 40
};

// "game/map/mode[/date][/assisted]@digest", with the first 12 hex digits of the content's digest.
// For rules with a secret, "game-map-mode[-date][-assisted]" in the letters that signed boards
// allow.
typedef struct hfb_board {
    char text[HFB_BOARD_SIZE];
} hfb_board;

// `assisted` is the run's result's, which covers more than the header's. If the setup ranks on no
// board, returns false and says why.
bool hfb_board_of(const hfb_rules *rules, const hfb_replay_header *header, bool assisted,
                  hfb_board *out, hfb_error *error);

#endif
