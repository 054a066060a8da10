#include "arcade/games.h"

#include "games/4dtris/view/entry.h"
#include "games/droids/view/entry.h"
#include "games/elemental/view/entry.h"
#include "games/sling/view/entry.h"
#include "games/td/view/entry.h"
#include "hfb/base/memory.h"

const hfb_game *const arcade_games[] = {
    &td_game_entry, &tetra_game_entry, &droids_game_entry, &sling_game_entry, &elem_game_entry,
};

const uint32_t arcade_game_count = HFB_COUNT(arcade_games);
