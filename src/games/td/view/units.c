// Towers, enemies and shots.
#include "games/td/view/view_internal.h"
#include "hfb/base/memory.h"
#include "hfb/base/trig.h"
#include "hfb/ui/layout.h"

enum {
    BARS_WHEN_HURT,
    BARS_ALWAYS
};

static uint32_t slot_of(const td_view *view, td_family family, uint32_t index)
{
    return hfb_store_owner(&view->game->store, family, index).slot;
}

static hfb_vec2 place(const td_view *view, uint32_t slot, float fraction)
{
    const hfb_vec3 at = hfb_motion_at(view->motion, slot, fraction);
    return hfb_v2(at.x, at.y);
}

// Grows from nothing, a little past full size, and back.
static float pop(float growth)
{
    return fmaxf(growth + 1.8f * growth * growth * (1 - growth), 0.01f);
}

static void draw_rank(hfb_draw_list *list, hfb_vec2 at, uint32_t pips, bool special,
                      hfb_color color)
{
    if (special) {
        hfb_draw_box(list, hfb_centred((hfb_rect){at.x, at.y, 0, 0}, 36, 36), 7,
                     (hfb_style){hfb_fade(color, 0.55f), 1, hfb_fade(color, 0.08f), 0});
        return;
    }
    for (uint32_t i = 0; i < pips; i++) {
        const float x = at.x + ((float)i - (float)(pips - 1) / 2) * 5;
        hfb_draw_circle(list, hfb_v2(x, at.y + 17.5f), 1.6f, (hfb_style){.fill = color});
    }
}

static void draw_jamming(const td_view *view, hfb_draw_list *list, hfb_vec2 at)
{
    hfb_vec2 points[7];
    for (size_t i = 0; i < HFB_COUNT(points); i++) {
        const float jag = hfb_direction(floorf(view->seconds * 12) * 2.1f + (float)i * 2.9f).y;
        points[i] = hfb_v2(at.x + 5 * ((float)i - 3), at.y + 9 * jag);
    }
    hfb_draw_polyline(list, points, HFB_COUNT(points), (hfb_style){HFB_RED, 1.8f, 0, 4});
}

static void draw_tower(const td_view *view, hfb_draw_list *list, uint32_t index)
{
    const td_game *game = view->game;
    const td_tower *tower = &td_towers(game)[index];
    const td_tower_look *look = &view->looks.towers[tower->kind];
    const td_sprite *sprite = &view->sprites[slot_of(view, TD_TOWERS, index)];
    const bool aims = td_tower_level(game, tower)->delivery < TD_PULSE;
    const bool jammed = tower->jammed_until > game->state->tick;
    const uint32_t levels = game->content.towers[tower->kind].level_count;
    const uint32_t pips = HFB_MIN(tower->level + 1, 6);
    const td_tower_pose pose = {
        .at = td_on_field(tower->at),
        .radius = (12.4f + 0.45f * (float)pips) * pop(sprite->growth),
        .aim = aims ? sprite->angle : view->seconds,
        .recoil = aims ? sprite->flash * sprite->flash : 0,
        .special = tower->level >= levels ? tower->level - levels + 1 : 0,
    };
    hfb_draw_save(list);
    hfb_draw_opacity(list, jammed ? 0.35f : 1);
    draw_rank(list, pose.at, pips, pose.special > 0, look->base.color);
    td_draw_tower_look(list, look, pose);
    hfb_draw_restore(list);
    if (jammed) {
        draw_jamming(view, list, pose.at);
    }
    if (tower->boost.damage > game->state->gains.boost.damage) {
        hfb_draw_ngon(list, hfb_v2(pose.at.x + 14, pose.at.y - 13), 3.5f, 3, -HFB_PI / 2,
                      (hfb_style){.fill = HFB_GREEN});
    }
}

static void draw_beam(const td_view *view, hfb_draw_list *list, uint32_t index, float fraction)
{
    const td_tower *tower = &td_towers(view->game)[index];
    const td_sprite *sprite = &view->sprites[slot_of(view, TD_TOWERS, index)];
    if (sprite->flash <= 0 || td_tower_level(view->game, tower)->delivery != TD_BEAM) {
        return;
    }
    const hfb_color color = view->looks.towers[tower->kind].base.color;
    const bool alive = hfb_store_alive(&view->game->store, tower->target);
    const hfb_vec2 to = alive ? place(view, tower->target.slot, fraction) : sprite->beam_to;
    const hfb_vec2 from = td_on_field(tower->at);
    const float strength = alive ? 0.5f + sprite->flash / 2 : sprite->flash;
    const float width =
        (2 + 0.35f * (float)HFB_MIN(tower->level, 6) + (float)HFB_MIN(tower->heat, 200) / 50) *
        strength;
    hfb_draw_line(list, from, to, (hfb_style){hfb_fade(color, strength), width, 0, 7});
    hfb_draw_line(list, from, to, (hfb_style){hfb_fade(HFB_WHITE, strength), width / 2.2f, 0, 0});
    hfb_draw_particle(list, to, 7 * strength, HFB_WHITE);
}

static void draw_health(const td_view *view, hfb_draw_list *list, const td_enemy *enemy,
                        const hfb_shape *shape)
{
    const uint32_t when = view->settings->preferences[TD_PREFER_BARS];
    if (when != BARS_ALWAYS && (when != BARS_WHEN_HURT || enemy->health == enemy->full_health)) {
        return;
    }
    const float share = (float)enemy->health / (float)enemy->full_health;
    const hfb_color color = share > 0.5f ? HFB_GREEN : share > 0.25f ? HFB_YELLOW : HFB_RED;
    hfb_rect bar = {shape->location.x - shape->scale, shape->location.y - shape->scale - 8,
                    2 * shape->scale, 2.5f};
    hfb_draw_box(list, bar, 0, (hfb_style){.fill = hfb_fade(HFB_DIM, 0.35f)});
    bar.w *= share;
    hfb_draw_box(list, bar, 0, (hfb_style){.fill = color});
}

static void draw_enemy(const td_view *view, hfb_draw_list *list, uint32_t index, float fraction)
{
    const td_enemy *enemy = &td_enemies(view->game)[index];
    const uint32_t slot = slot_of(view, TD_ENEMIES, index);
    const td_sprite *sprite = &view->sprites[slot];
    hfb_shape shape = view->looks.enemies[enemy->kind];
    // Each sways across the road in its own time, so that a column does not look like a chain.
    const float sway = hfb_direction(3 * view->seconds + (float)slot * 2.4f).y * 30 / shape.scale;
    shape.location =
        hfb_v2_along(place(view, slot, fraction), hfb_direction(sprite->angle + HFB_PI / 2),
                     HFB_CLAMP(sway, -6, 6));
    shape.angle = sprite->angle;
    shape.scale *= pop(sprite->growth);
    shape.flash = view->settings->flashes ? 0.55f * sprite->flash * sprite->flash : 0;
    if ((enemy->flags & TD_AIR) != 0) { // It bobs above its shadow.
        hfb_draw_circle(list, hfb_v2(shape.location.x, shape.location.y + 8), shape.scale / 2,
                        (hfb_style){.fill = hfb_fade(shape.color, 0.15f)});
        shape.location.y -= 7 + sway;
    }
    hfb_draw_save(list);
    hfb_draw_opacity(list, (enemy->flags & TD_HIDDEN) != 0 ? 0.3f : 1);
    hfb_draw_shape(list, &shape);
    hfb_draw_restore(list);
    td_draw_statuses(view, list, index, &shape);
    draw_health(view, list, enemy, &shape);
}

// A shell climbs and falls, over its shadow.
static void draw_shell(hfb_draw_list *list, const td_shot *shot, hfb_vec2 at, hfb_color color)
{
    const hfb_vec2 from = td_on_field(shot->from);
    const hfb_vec2 goal = td_on_field(shot->goal);
    const float gone =
        hfb_v2_length(hfb_v2_sub(at, from)) / (hfb_v2_length(hfb_v2_sub(goal, from)) + 1);
    const float height = 4 * gone * (1 - gone);
    hfb_draw_circle(list, goal, 4 + 10 * (1 - gone),
                    (hfb_style){.color = hfb_fade(color, 0.5f), .width = 1});
    hfb_draw_circle(list, hfb_v2(at.x, at.y - 45 * height), 3 + 3 * height,
                    (hfb_style){color, 1.5f, HFB_WHITE, 6});
}

static void draw_shot(const td_view *view, hfb_draw_list *list, uint32_t index, float fraction)
{
    const td_shot *shot = &td_shots(view->game)[index];
    const uint32_t slot = slot_of(view, TD_SHOTS, index);
    const hfb_color color = view->looks.towers[shot->source.kind].base.color;
    if (td_level_of(view->game, shot->source.kind, shot->source.level)->delivery == TD_SHELL) {
        draw_shell(list, shot, place(view, slot, fraction), color);
    } else {
        hfb_draw_ngon(list, place(view, slot, fraction), 4.5f, 3, view->sprites[slot].wanted_angle,
                      (hfb_style){color, 1.2f, HFB_WHITE, 5});
    }
}

void td_draw_units(const td_view *view, hfb_draw_list *list, float fraction)
{
    const hfb_store *store = &view->game->store;
    for (uint32_t i = 0; i < hfb_store_count(store, TD_TOWERS); i++) {
        draw_tower(view, list, i);
    }
    for (uint32_t i = 0; i < hfb_store_count(store, TD_ENEMIES); i++) {
        draw_enemy(view, list, i, fraction);
    }
    for (uint32_t i = 0; i < hfb_store_count(store, TD_TOWERS); i++) {
        draw_beam(view, list, i, fraction);
    }
    for (uint32_t i = 0; i < hfb_store_count(store, TD_SHOTS); i++) {
        draw_shot(view, list, i, fraction);
    }
}
