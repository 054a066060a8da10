// The bots one by one, and what they share.
#ifndef TD_BOT_BOTS_INTERNAL_H
#define TD_BOT_BOTS_INTERNAL_H

#include "games/td/rules/commands.h"
#include "hfb/play/bot.h"

extern const hfb_bot td_planner;
extern const hfb_bot td_specialist;
extern const hfb_bot td_hoarder;
extern const hfb_bot td_novice;
extern const hfb_bot td_idler;

static inline void td_send_when_clear(const td_game *game, hfb_commands *out)
{
    if (game->state->assault_count == 0) {
        hfb_commands_add(out, td_send_wave());
    }
}

#endif
