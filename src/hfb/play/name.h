// Player names.
#ifndef HFB_PLAY_NAME_H
#define HFB_PLAY_NAME_H

#include <stdbool.h>

#include "hfb/base/bytes.h"
#include "hfb/base/error.h"

enum {
    HFB_NAME_MAX_CHARACTERS = 24,
    HFB_NAME_SIZE = 4 * HFB_NAME_MAX_CHARACTERS + 1
};

// Of a player who has not chosen one.
#define HFB_USUAL_NAME "Player"

typedef struct hfb_name {
    char text[HFB_NAME_SIZE];
} hfb_name;

// Normalises (NFC) and trims what was typed. Fails unless that leaves 1 to 24 characters of UTF-8
// with no control characters.
bool hfb_name_parse(hfb_span typed, hfb_name *out, hfb_error *error);

#endif
