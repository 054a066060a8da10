// The keys of signed boards, and the join code. Each comes from a text file.
#ifndef SCORES_SECRETS_H
#define SCORES_SECRETS_H

#include <stdbool.h>

#include "hfb/base/bytes.h"
#include "hfb/base/error.h"
#include "scores/rank/table.h"

// A zeroed set is empty.
typedef struct secrets {
    const char *general;
    const char *join_code; // NULL on an open server.
    dictionary boards;     // Those with a key of their own.
    const char **keys;     // Numbered as the boards are.
    size_t key_capacity;
    hfb_arena arena;
} secrets;

// The first line is the general key, and later ones are `board=key`. A missing file is written,
// with a random key.
bool secrets_load_keys(secrets *held, const char *path, hfb_error *error);
// The file's first line.
bool secrets_load_join_code(secrets *held, const char *path, hfb_error *error);
void secrets_free(secrets *held);

const char *secrets_key(const secrets *held, const char *board);

#endif
