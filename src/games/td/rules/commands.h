// What a player can do. Towers are named by their cell.
#ifndef TD_RULES_COMMANDS_H
#define TD_RULES_COMMANDS_H

#include "games/td/rules/game.h"

typedef enum td_command_type {
    TD_SEND_WAVE,
    TD_BUILD,     // x, y, tower kind
    TD_UPGRADE,   // x, y, which specialisation (0 before the top level)
    TD_SELL,      // x, y
    TD_AIM,       // x, y, td_targeting
    TD_UNDO,      // x, y: refunds the tower's latest purchase, if that has not yet acted
    TD_BUY_PERK,  // 0, 0, perk
    TD_PICK_WAVE, // 0, 0, the wave to come next, from 0. In the sandbox only.
} td_command_type;

static inline hfb_command td_command(td_command_type type, hfb_point cell, uint32_t choice)
{
    return (hfb_command){.type = (uint8_t)type, .args = {cell.x, cell.y, (int32_t)choice}};
}

static inline hfb_command td_send_wave(void)
{
    return (hfb_command){.type = TD_SEND_WAVE};
}

// A command that is about no cell.
static inline hfb_command td_choose(td_command_type type, uint32_t choice)
{
    return td_command(type, (hfb_point){0}, choice);
}

// Why the command would be refused, for the player to read; NULL if it would be carried out.
const char *td_refusal(const td_game *game, hfb_command command);

#endif
