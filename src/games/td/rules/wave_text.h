// A wave as one line of text, such as "12 drone, 6 dart 150%": for each group a count, an enemy
// and, if it is not the usual, a percentage of health. The groups march together.
#ifndef TD_RULES_WAVE_TEXT_H
#define TD_RULES_WAVE_TEXT_H

#include "games/td/rules/content.h"

enum {
    TD_WAVE_TEXT_SIZE = 512
};

// Replaces the wave's groups and keeps its bonus. On failure the wave is unchanged, and `error` has
// a message but no place.
bool td_wave_parse(const td_content *content, const char *text, td_wave *wave, hfb_error *error);
// Returns `out`.
const char *td_wave_text(const td_content *content, const td_wave *wave,
                         char out[TD_WAVE_TEXT_SIZE]);

#endif
