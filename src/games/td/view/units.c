// Towers, enemies and shots.
#include "games/td/view/view_internal.h"
#include "hfb/base/trig.h"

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

static void draw_tower(const td_view *view, hfb_draw_list *list, uint32_t index)
{
    const td_tower *tower = &td_towers(view->game)[index];
    const td_tower_look *look = &view->looks.towers[tower->kind];
    const td_sprite *sprite = &view->sprites[slot_of(view, TD_TOWERS, index)];
    const bool aims = td_tower_level(view->game, tower)->delivery != TD_PULSE;
    const uint32_t pips = HFB_MIN(tower->level + 1, 7);
    const td_tower_pose pose = {
        .at = td_on_field(tower->at),
        .radius = (13 + 0.4f * (float)pips) * pop(sprite->growth),
        .aim = aims ? sprite->angle : view->seconds,
        .recoil = aims ? sprite->flash * sprite->flash : 0,
    };
    td_draw_tower_look(list, look, pose);
    for (uint32_t i = 0; i < pips; i++) {
        const float x = pose.at.x + ((float)i - (float)(pips - 1) / 2) * 5;
        hfb_draw_circle(list, hfb_v2(x, pose.at.y + 17.5f), 1.6f,
                        (hfb_style){.fill = look->base.color});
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
    const float width = (2 + 0.35f * (float)HFB_MIN(tower->level, 6)) * strength;
    hfb_draw_line(list, from, to, (hfb_style){hfb_fade(color, strength), width, 0, 7});
    hfb_draw_line(list, from, to, (hfb_style){hfb_fade(HFB_WHITE, strength), width / 2.2f, 0, 0});
    hfb_draw_particle(list, to, 9 * strength, HFB_WHITE);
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
    shape.flash = view->settings->flashes ? 0.8f * sprite->flash * sprite->flash : 0;
    hfb_draw_shape(list, &shape);
    if (hfb_store_sibling(&view->game->store, TD_ENEMIES, index, TD_CHILLS) != NULL) {
        hfb_draw_ngon(list, shape.location, shape.scale + 5, 6, view->seconds,
                      (hfb_style){.color = hfb_fade(HFB_VIOLET, 0.75f), .width = 1});
    }
    draw_health(view, list, enemy, &shape);
}

static void draw_shot(const td_view *view, hfb_draw_list *list, uint32_t index, float fraction)
{
    const uint32_t slot = slot_of(view, TD_SHOTS, index);
    const hfb_color color = view->looks.towers[td_shots(view->game)[index].source.kind].base.color;
    hfb_draw_ngon(list, place(view, slot, fraction), 4.5f, 3, view->sprites[slot].wanted_angle,
                  (hfb_style){color, 1.2f, HFB_WHITE, 5});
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
