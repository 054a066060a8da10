// How each kind of tower and enemy looks and sounds, from the <look> elements of the content.
#ifndef TD_VIEW_LOOKS_H
#define TD_VIEW_LOOKS_H

#include "games/td/rules/content.h"
#include "hfb/draw/shape.h"
#include "hfb/platform/audio.h"

// The field is drawn in units of its own, this many to a cell.
#define TD_SPAN 40.0f

#define TD_SHIELD_COLOR 0x9cc4ffffu
#define TD_GEM_COLOR 0x8ff3ffffu

typedef struct td_tower_look {
    hfb_shape base;
    hfb_shape turret;
    hfb_shape specials[TD_MAX_SPECIALS]; // The turret of each.
    hfb_sound sound;
} td_tower_look;

typedef struct td_looks {
    td_tower_look *towers;
    hfb_shape *enemies; // Scaled to field units.
    hfb_sound *deaths;  // For each enemy.
    hfb_arena arena;
} td_looks;

// Reads into zeroed looks. Free them after a failure too. A kind with no <look> gets a plain one.
bool td_looks_load(td_looks *looks, const td_content *content, hfb_audio *audio, hfb_error *error);
void td_looks_free(td_looks *looks);

typedef struct td_tower_pose {
    hfb_vec2 at;
    float radius;
    float aim;
    float recoil;     // From 0 to 1.
    uint32_t special; // From 1; 0 for none.
} td_tower_pose;

void td_draw_tower_look(hfb_draw_list *list, const td_tower_look *look, td_tower_pose pose);
// An upright icon that reaches `radius`.
void td_draw_enemy_icon(hfb_draw_list *list, const td_looks *looks, uint32_t kind, hfb_vec2 at,
                        float radius);

#endif
