#include "games/td/bot/bots.h"

#include "games/td/bot/bots_internal.h"

const hfb_bot *const td_bots[] = {&td_planner,    &td_novice,  &td_idler,
                                  &td_specialist, &td_hoarder, NULL};
