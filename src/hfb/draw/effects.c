#include "hfb/draw/effects.h"

#include <assert.h>

#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/base/text.h"
#include "hfb/base/trig.h"
#include "hfb/draw/shape_internal.h"
#include "hfb/draw/text.h"

#define BURST_SECONDS 0.5f
#define SHARD_SECONDS 0.7f
#define LABEL_SECONDS 0.9f
#define LABEL_SPEED 5.0f     // In ems a second.
#define DRAG 3.0f            // Speed falls by a factor of e this many times a second.
#define STREAK_SECONDS 0.05f // A streak is as long as its travel in this time.
#define MAX_SPIN 9.0f
#define SHAKE_DECAY 9.0f
#define LEAST_SHAKE 0.01f // Of the strongest since it was last still.

enum {
    LABEL_SIZE = 24,
    ROUND_SHARDS = 8
};

typedef enum piece_kind {
    PIECE_STREAK,
    PIECE_DOT,
    PIECE_RING,
    PIECE_SEGMENT,
    PIECE_LABEL,
} piece_kind;

typedef struct piece {
    piece_kind kind;
    float age;
    float seconds;
    hfb_vec2 at;
    hfb_vec2 velocity;
    hfb_vec2 half_span; // From a segment's middle to its end.
    float spin;
    float size;
    hfb_style style;
    char text[LABEL_SIZE];
} piece;

struct hfb_effects {
    piece *pieces;
    uint32_t capacity;
    uint32_t count;
    uint32_t next_replaced;
    hfb_random random;
    float shake;
    float peak_shake;
    hfb_vec2 offset;
};

hfb_effects *hfb_effects_create(uint32_t capacity)
{
    assert(capacity > 0);
    hfb_effects *effects = hfb_alloc(1, sizeof *effects);
    effects->pieces = hfb_alloc(capacity, sizeof(piece));
    effects->capacity = capacity;
    return effects;
}

void hfb_effects_destroy(hfb_effects *effects)
{
    if (effects != NULL) {
        free(effects->pieces);
        free(effects);
    }
}

void hfb_effects_clear(hfb_effects *effects)
{
    *effects = (hfb_effects){.pieces = effects->pieces, .capacity = effects->capacity};
}

static void add(hfb_effects *effects, piece added)
{
    if (!(added.seconds > 0)) {
        return;
    }
    if (effects->count < effects->capacity) {
        effects->pieces[effects->count++] = added;
    } else {
        effects->pieces[effects->next_replaced] = added;
        effects->next_replaced = (effects->next_replaced + 1) % effects->capacity;
    }
}

static float between(hfb_effects *effects, float low, float high)
{
    return hfb_random_between(&effects->random, low, high);
}

static hfb_vec2 any_direction(hfb_effects *effects)
{
    return hfb_direction(between(effects, 0, HFB_TAU));
}

void hfb_effects_burst(hfb_effects *effects, const hfb_burst *burst)
{
    const float seconds = burst->seconds > 0 ? burst->seconds : BURST_SECONDS;
    for (uint32_t i = 0; i < HFB_MIN(burst->count, effects->capacity); i++) {
        const hfb_vec2 direction = any_direction(effects);
        const float speed = burst->speed * between(effects, 0.3f, 1);
        add(effects, (piece){.kind = burst->dots ? PIECE_DOT : PIECE_STREAK,
                             .seconds = seconds * between(effects, 0.5f, 1),
                             .at = burst->at,
                             .velocity = hfb_v2_along(burst->velocity, direction, speed),
                             .size = burst->size,
                             .style = {.color = burst->color, .width = burst->size}});
    }
}

void hfb_effects_ring(hfb_effects *effects, hfb_vec2 at, float radius, float seconds,
                      hfb_style style)
{
    add(effects,
        (piece){.kind = PIECE_RING, .seconds = seconds, .at = at, .size = radius, .style = style});
}

static piece segment(hfb_vec2 from, hfb_vec2 to, float seconds, hfb_style style)
{
    const hfb_vec2 middle = hfb_v2_lerp(from, to, 0.5f);
    return (piece){.kind = PIECE_SEGMENT,
                   .seconds = seconds,
                   .at = middle,
                   .half_span = hfb_v2_sub(to, middle),
                   .style = style};
}

void hfb_effects_trace(hfb_effects *effects, hfb_vec2 from, hfb_vec2 to, float seconds,
                       hfb_style style)
{
    add(effects, segment(from, to, seconds, style));
}

static uint32_t side_count(const hfb_part *part)
{
    switch (part->kind) {
    case HFB_PART_LINE:
        return part->count > 0 ? part->count - 1 : 0;
    case HFB_PART_POLYGON:
    case HFB_PART_NGON:
        return part->count;
    case HFB_PART_STAR:
        return 2 * part->count;
    case HFB_PART_BOX:
        return 4;
    case HFB_PART_CIRCLE:
    case HFB_PART_ARC:
        return ROUND_SHARDS;
    case HFB_PART_DOT:
        break;
    }
    return 0;
}

// Side `index` runs from this corner to the next.
static hfb_vec2 corner(const hfb_part *part, uint32_t index)
{
    if (part->kind == HFB_PART_LINE || part->kind == HFB_PART_POLYGON) {
        return part->points[index % part->count];
    }
    if (part->kind == HFB_PART_BOX) {
        const hfb_vec2 out = {part->size.x * ((index + 1) & 2 ? 0.5f : -0.5f),
                              part->size.y * (index & 2 ? 0.5f : -0.5f)};
        return hfb_v2_add(part->centre, hfb_v2_turn(out, hfb_direction(part->angle)));
    }
    const float sweep = part->kind == HFB_PART_ARC ? part->sweep : HFB_TAU;
    const float angle = part->angle + sweep * (float)index / (float)side_count(part);
    const bool notch = part->kind == HFB_PART_STAR && index % 2 == 1;
    return hfb_v2_along(part->centre, hfb_direction(angle),
                        notch ? part->inner_radius : part->radius);
}

static void shatter_part(hfb_effects *effects, const hfb_shape *shape, const hfb_part *part,
                         float speed)
{
    const float scale = shape->scale != 0 ? shape->scale : 1;
    const hfb_vec2 turn = hfb_v2_scale(hfb_direction(shape->angle), scale);
    hfb_style style = hfb_part_style(shape, part);
    style.width *= scale;
    style.glow *= scale;
    for (uint32_t i = 0; style.width > 0 && i < side_count(part); i++) {
        piece shard =
            segment(hfb_v2_turn(corner(part, i), turn), hfb_v2_turn(corner(part, i + 1), turn),
                    SHARD_SECONDS * between(effects, 0.6f, 1), style);
        const hfb_vec2 outward = hfb_v2_along(hfb_v2_unit(shard.at), any_direction(effects), 0.3f);
        shard.velocity = hfb_v2_along(shape->velocity, outward, speed * between(effects, 0.5f, 1));
        shard.spin = between(effects, -MAX_SPIN, MAX_SPIN);
        shard.at = hfb_v2_add(shard.at, shape->location);
        add(effects, shard);
    }
}

void hfb_effects_shatter(hfb_effects *effects, const hfb_shape *shape, float speed)
{
    for (uint32_t i = 0; i < shape->part_count; i++) {
        shatter_part(effects, shape, &shape->parts[i], speed);
    }
}

void hfb_effects_label(hfb_effects *effects, hfb_vec2 at, float size, hfb_color color,
                       const char *text)
{
    piece label = {.kind = PIECE_LABEL,
                   .seconds = LABEL_SECONDS,
                   .at = at,
                   .velocity = {0, -LABEL_SPEED * size},
                   .size = size,
                   .style = {.color = color}};
    hfb_text_copy(label.text, sizeof label.text, text);
    add(effects, label);
}

void hfb_effects_shake(hfb_effects *effects, float distance)
{
    effects->shake = fmaxf(effects->shake, distance);
    effects->peak_shake = fmaxf(effects->peak_shake, distance);
}

static void advance_shake(hfb_effects *effects, float seconds)
{
    effects->shake *= expf(-SHAKE_DECAY * seconds);
    if (effects->shake <= LEAST_SHAKE * effects->peak_shake) {
        effects->shake = 0;
        effects->peak_shake = 0;
    }
    effects->offset = hfb_v2_scale(any_direction(effects), effects->shake);
}

void hfb_effects_advance(hfb_effects *effects, float seconds)
{
    if (!(seconds > 0)) {
        return;
    }
    // The exact answer under drag, so that pieces fly the same way at any frame rate.
    const float slowing = expf(-DRAG * seconds);
    const float travel = (1 - slowing) / DRAG;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < effects->count; i++) {
        piece moved = effects->pieces[i];
        moved.age += seconds;
        moved.at = hfb_v2_along(moved.at, moved.velocity, travel);
        moved.velocity = hfb_v2_scale(moved.velocity, slowing);
        if (moved.age < moved.seconds) {
            effects->pieces[kept++] = moved;
        }
    }
    if (kept < effects->count) {
        effects->next_replaced = 0;
    }
    effects->count = kept;
    advance_shake(effects, seconds);
}

hfb_vec2 hfb_effects_offset(const hfb_effects *effects)
{
    return effects->offset;
}

static void draw_piece(hfb_draw_list *list, const piece *shown)
{
    const float left = 1 - shown->age / shown->seconds;
    const float late_fade = fminf(2 * left, 1); // Full strength for half its life.
    hfb_style style = shown->style;
    const bool flying = shown->velocity.x != 0 || shown->velocity.y != 0;
    style.color = hfb_fade(style.color, flying ? late_fade : left);
    style.fill = hfb_fade(style.fill, left);
    switch (shown->kind) {
    case PIECE_STREAK:
        hfb_draw_line(list,
                      hfb_v2_along(shown->at, shown->velocity, -fminf(STREAK_SECONDS, shown->age)),
                      shown->at, style);
        break;
    case PIECE_DOT:
        hfb_draw_particle(list, shown->at, shown->size * hfb_lerp(0.5f, 1, left), style.color);
        break;
    case PIECE_RING:
        hfb_draw_circle(list, shown->at, shown->size * (1 - left * left * left), style);
        break;
    case PIECE_SEGMENT: {
        const hfb_vec2 half =
            hfb_v2_turn(shown->half_span, hfb_direction(shown->spin * shown->age));
        hfb_draw_line(list, hfb_v2_sub(shown->at, half), hfb_v2_add(shown->at, half), style);
        break;
    }
    case PIECE_LABEL:
        hfb_draw_text(
            list, shown->at,
            (hfb_text_style){
                .size = shown->size, .color = style.color, .bold = true, .align = HFB_CENTRE},
            shown->text);
        break;
    }
}

void hfb_draw_effects(hfb_draw_list *list, const hfb_effects *effects)
{
    // Labels go last: they stay readable, and one run of text is cheaper than many.
    for (int labels = 0; labels <= 1; labels++) {
        for (uint32_t i = 0; i < effects->count; i++) {
            if ((effects->pieces[i].kind == PIECE_LABEL) == labels) {
                draw_piece(list, &effects->pieces[i]);
            }
        }
    }
}
