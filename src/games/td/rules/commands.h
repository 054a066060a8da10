// What a player can do. Towers are named by their cell.
#ifndef TD_RULES_COMMANDS_H
#define TD_RULES_COMMANDS_H

#include "games/td/rules/game.h"

typedef enum td_command_type {
    TD_SEND_WAVE,
    TD_BUILD,   // x, y, tower kind
    TD_UPGRADE, // x, y
    TD_SELL,    // x, y
    TD_AIM,     // x, y, td_targeting
} td_command_type;

static inline hfb_command td_command(td_command_type type, hfb_point cell, uint32_t choice)
{
    return (hfb_command){.type = (uint8_t)type, .args = {cell.x, cell.y, (int32_t)choice}};
}

static inline hfb_command td_send_wave(void)
{
    return (hfb_command){.type = TD_SEND_WAVE};
}

// Why the command would be refused, for the player to read; NULL if it would be carried out.
const char *td_refusal(const td_game *game, hfb_command command);

#endif
