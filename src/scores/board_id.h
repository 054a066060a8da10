// The two forms of a board's id.
#ifndef SCORES_BOARD_ID_H
#define SCORES_BOARD_ID_H

#include <stdbool.h>

#include "hfb/base/date.h"
#include "hfb/play/board.h"

#define DEFAULT_BOARD "default"
#define SIGNED_BOARD_RULE "1 to 40 of a-z, 0-9, _ and -"

// The parts of "game/map/mode[/date][/assisted]@digest". For a signed board all are empty.
typedef struct board_parts {
    char game[HFB_ID_SIZE];
    char map[HFB_MAP_NAME_SIZE];
    char mode[HFB_ID_SIZE];
    char date[HFB_DAY_TEXT_SIZE];
    char digest[2 * HFB_DIGEST_SIZE + 1]; // Its first hex digits.
    bool assisted;
} board_parts;

bool board_id_is_signed(const char *id);

// False if `id` has neither form.
bool board_id_parse(const char *id, board_parts *out);

#endif
