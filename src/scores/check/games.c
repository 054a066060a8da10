#include "scores/check/games.h"

#include "games/4dtris/rules/rules.h"
#include "games/droids/rules/rules.h"
#include "games/sling/rules/game.h"
#include "games/td/rules/rules.h"

const hfb_rules *const ranked_games[] = {
    &td_rules, &tetra_rules, &droids_rules, &sling_rules, NULL,
};
