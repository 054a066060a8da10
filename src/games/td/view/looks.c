#include "games/td/view/looks.h"

#include "hfb/base/trig.h"

static const hfb_part plain_part = {
    .kind = HFB_PART_CIRCLE, .radius = 1, .width = 0.12f, .fill = 0.2f, .glow = 0.4f};

static hfb_shape shape_or_plain(hfb_node *node, hfb_arena *arena)
{
    if (node == NULL) {
        return (hfb_shape){.parts = &plain_part, .part_count = 1, .color = HFB_TEXT};
    }
    return hfb_shape_read(node, arena);
}

static hfb_sound read_sound(hfb_node *look, hfb_audio *audio)
{
    const hfb_sound_desc sound = hfb_sound_read(hfb_xml_optional_child(look, "sound"));
    return hfb_sound_create(audio, &sound);
}

static td_tower_look read_tower(hfb_node *node, hfb_audio *audio, hfb_arena *arena)
{
    td_tower_look look = {.base = shape_or_plain(hfb_xml_optional_child(node, "base"), arena)};
    hfb_node *turret = hfb_xml_optional_child(node, "turret");
    look.turret = hfb_shape_read(turret, arena);
    look.turret.color = hfb_xml_color_or(turret, "color", look.base.color);
    hfb_node *special = hfb_xml_first(node, "special");
    for (uint32_t i = 0; i < TD_MAX_SPECIALS; i++, special = hfb_xml_next(special, "special")) {
        look.specials[i] = special != NULL ? hfb_shape_read(special, arena) : look.turret;
        look.specials[i].color = hfb_xml_color_or(special, "color", look.turret.color);
    }
    look.sound = read_sound(node, audio);
    return look;
}

bool td_looks_load(td_looks *looks, const td_content *content, hfb_audio *audio, hfb_error *error)
{
    hfb_arena *arena = &looks->arena;
    looks->towers = hfb_arena_alloc(arena, content->tower_count, sizeof *looks->towers);
    looks->enemies = hfb_arena_alloc(arena, content->enemy_count, sizeof *looks->enemies);
    looks->deaths = hfb_arena_alloc(arena, content->enemy_count, sizeof *looks->deaths);
    for (uint32_t i = 0; i < content->tower_count; i++) {
        hfb_node *node = hfb_xml_reopen(content->towers[i].label.look);
        looks->towers[i] = read_tower(node, audio, arena);
    }
    for (uint32_t i = 0; i < content->enemy_count; i++) {
        hfb_node *node = hfb_xml_reopen(content->enemies[i].label.look);
        looks->enemies[i] = shape_or_plain(hfb_xml_optional_child(node, "shape"), arena);
        looks->enemies[i].scale = hfb_xml_float_or(node, "size", 0.05f, 2, 0.25f) * TD_SPAN;
        looks->deaths[i] = read_sound(node, audio);
    }
    for (uint32_t i = 0; i < content->document_count; i++) {
        if (!hfb_xml_finish(content->documents[i], error)) {
            return false;
        }
    }
    return true;
}

void td_looks_free(td_looks *looks)
{
    hfb_arena_free(&looks->arena);
}

void td_draw_tower_look(hfb_draw_list *list, const td_tower_look *look, td_tower_pose pose)
{
    hfb_shape base = look->base;
    base.location = pose.at;
    base.scale = pose.radius;
    base.flash = pose.recoil * 0.3f;
    hfb_draw_shape(list, &base);
    hfb_shape turret = pose.special > 0 ? look->specials[pose.special - 1] : look->turret;
    turret.location =
        hfb_v2_along(pose.at, hfb_direction(pose.aim), -0.2f * pose.radius * pose.recoil);
    turret.scale = pose.radius;
    turret.angle = pose.aim;
    hfb_draw_shape(list, &turret);
}

void td_draw_enemy_icon(hfb_draw_list *list, const td_looks *looks, uint32_t kind, hfb_vec2 at,
                        float radius)
{
    hfb_shape icon = looks->enemies[kind];
    icon.location = at;
    icon.scale = icon.scale < 0.15f * TD_SPAN ? radius * 0.6f : radius;
    hfb_draw_shape(list, &icon);
}
