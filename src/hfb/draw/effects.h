// Cosmetic effects: sparks, rings, shards, rising numbers and shake. They have their own random
// stream and never touch a game. Places and sizes are in the space they are drawn in.
#ifndef HFB_DRAW_EFFECTS_H
#define HFB_DRAW_EFFECTS_H

#include <stdint.h>

#include "hfb/draw/list.h"
#include "hfb/draw/shape.h"

typedef struct hfb_effects hfb_effects;

typedef struct hfb_burst {
    hfb_vec2 at;
    hfb_vec2 velocity; // Shared by all its sparks.
    hfb_color color;
    uint32_t count;
    float speed;   // Outward, at most.
    float size;    // A streak's width or a dot's radius.
    float seconds; // At most. Default 0.5.
    bool dots;     // Soft dots in place of streaks.
} hfb_burst;

// When all `capacity` pieces are in use, new ones replace old ones.
hfb_effects *hfb_effects_create(uint32_t capacity);
// Accepts NULL.
void hfb_effects_destroy(hfb_effects *effects);
void hfb_effects_clear(hfb_effects *effects);

void hfb_effects_burst(hfb_effects *effects, const hfb_burst *burst);
// A circle that grows to `radius` as it fades.
void hfb_effects_ring(hfb_effects *effects, hfb_vec2 at, float radius, float seconds,
                      hfb_style style);
// A line that fades where it is.
void hfb_effects_trace(hfb_effects *effects, hfb_vec2 from, hfb_vec2 to, float seconds,
                       hfb_style style);
// The shape's own outline flies apart, segment by segment.
void hfb_effects_shatter(hfb_effects *effects, const hfb_shape *shape, float speed);
// A few characters that rise and fade.
void hfb_effects_label(hfb_effects *effects, hfb_vec2 at, float size, hfb_color color,
                       const char *text);
void hfb_effects_shake(hfb_effects *effects, float distance);

void hfb_effects_advance(hfb_effects *effects, float seconds);
// How far the shake moves the scene now.
hfb_vec2 hfb_effects_offset(const hfb_effects *effects);
void hfb_draw_effects(hfb_draw_list *list, const hfb_effects *effects);

#endif
