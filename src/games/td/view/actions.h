// What a player can ask for.
#ifndef TD_VIEW_ACTIONS_H
#define TD_VIEW_ACTIONS_H

#include "hfb/platform/actions.h"

enum {
    TD_TOWER_KEYS = 12
};

typedef enum td_action {
    TD_DO_SEND,
    TD_DO_CHOOSE,
    TD_DO_CANCEL,
    TD_DO_UPGRADE,
    TD_DO_SPECIAL, // The second specialisation. The first is an upgrade.
    TD_DO_SELL,
    TD_DO_UNDO,
    TD_DO_REPEAT,
    TD_DO_AIM,
    TD_DO_AUTO,
    TD_DO_PERKS,
    TD_DO_GUIDE,
    TD_DO_WAVES,
    TD_DO_PAUSE,
    TD_DO_FASTER,
    TD_DO_SLOWER,
    TD_DO_LEFT,
    TD_DO_RIGHT,
    TD_DO_UP,
    TD_DO_DOWN,
    TD_DO_ZOOM_IN,
    TD_DO_ZOOM_OUT,
    TD_DO_TOWER, // The first of TD_TOWER_KEYS.
    TD_ACTION_COUNT = TD_DO_TOWER + TD_TOWER_KEYS,
} td_action;

extern const hfb_action td_actions[TD_ACTION_COUNT];

#endif
