// The groups of the coming waves, and rough figures for what a tower does to each.
#ifndef TD_BOT_THREATS_H
#define TD_BOT_THREATS_H

#include "games/td/rules/game.h"

enum {
    TD_WAVES_AHEAD = 7,
    TD_MAX_THREATS = TD_WAVES_AHEAD * TD_MAX_GROUPS,
};

// What multiplies the harm done by other towers. Two aids of one sort do not add up.
typedef enum td_aid {
    TD_AID_SLOW,
    TD_AID_STUN,
    TD_AID_PUSH,
    TD_AID_MARK, // Those before this hold enemies back, which some resist.
    TD_AID_FINISH,
    TD_AID_COUNT,
} td_aid;

typedef struct td_threat {
    const td_group *group;
    const td_enemy_kind *kind;
    uint32_t ahead; // 0 for the first wave that is looked at.
    double health;
    double spacing; // Between one enemy of its wave and the next.
    double crowd;   // The most that could be struck at once.
    double need;    // The damage a tick that must cover each unit of its route, summed.
} td_threat;

typedef struct td_threats {
    td_threat items[TD_MAX_THREATS];
    uint32_t count;
} td_threats;

typedef struct td_impact {
    double fire;               // Useful damage a tick.
    double aids[TD_AID_COUNT]; // Each 0 for none, and 1 for twice the harm.
} td_impact;

void td_find_threats(td_threats *threats, const td_game *game);
td_impact td_impact_on(const td_threat *threat, const td_level *level, td_boost boost);

#endif
