// The maps and rules files that the server has itself. No run on anything else is ranked.
#ifndef SCORES_CHECK_CONTENT_H
#define SCORES_CHECK_CONTENT_H

#include <stdbool.h>

#include "hfb/play/rules.h"
#include "scores/board_id.h"
#include "scores/refusal.h"

// One ranked mode of one map, under one set of rules files.
typedef struct course {
    const hfb_rules *rules;
    const hfb_mode *mode;
    char map[HFB_MAP_NAME_SIZE];
    char digest[2 * HFB_DIGEST_SIZE + 1]; // In hex.
    hfb_bundle *bundle;                   // Sealed.
} course;

// A zeroed set is empty. Once loaded it never changes, so any thread may read it.
typedef struct content {
    course *courses;
    size_t count;
    size_t capacity;
} content;

// Loads the shipped content, and the operator's from `folder`, which may be NULL. What does not
// load is reported on standard error and left out.
bool content_load(content *known, const char *folder, hfb_error *error);
void content_free(content *known);

// An empty mode is the default one. NULL, with the refusal, if such a run would not rank.
const course *content_find(const content *known, const char *game, const char *map,
                           const char *mode, const char *digest, refusal *why);

// Whether new runs can still rank on that replay board.
bool content_has_board(const content *known, const board_parts *parts);

#endif
