// The station: floors, walls and fittings.
#include "games/droids/view/view_internal.h"
#include "hfb/base/hash.h"
#include "hfb/base/text.h"
#include "hfb/draw/text.h"

#define FLOOR_DARK 0x0e1628ffU
#define FLOOR_LIT 0x203352ffU
#define WALL_DARK 0x36477affU
#define WALL_LIT 0x6583c8ffU
#define RUST 0x8a6550ffU
#define LIGHT_REACH 8.5f
#define DECK_DEPTH 0.4f

const hfb_color droids_lock_colors[DROIDS_LOCKS] = {HFB_YELLOW, HFB_VIOLET, HFB_GREEN};

void droids_draw_line(const hfb_painter *painter, hfb_vec3 from, hfb_vec3 to, hfb_style style)
{
    hfb_draw_line(painter->list, hfb_project(painter->projection, from),
                  hfb_project(painter->projection, to), style);
}

static float light_at(const hfb_painter *painter, hfb_vec2 at)
{
    const droids_view *view = painter->context;
    return fmaxf(1 - hfb_v2_length(hfb_v2_sub(at, view->light)) / LIGHT_REACH, 0);
}

static float height_beside(const hfb_painter *painter, hfb_point square, int32_t x, int32_t y)
{
    return hfb_stage_height(painter->stage, (hfb_point){square.x + x, square.y + y});
}

static void draw_floor(const hfb_painter *painter, hfb_point square, bool lamp)
{
    const hfb_vec3 at = hfb_raised(hfb_square_middle(square), 0);
    const float wear = (float)(hfb_hash_value((uint64_t)square.x, (uint64_t)square.y << 16) % 4);
    const float shadow = height_beside(painter, square, 0, 1) > 0.5f ? 0.55f : 1;
    const float light = (light_at(painter, hfb_flat(at)) + 0.1f + wear * 0.035f) * shadow;
    const hfb_color color = hfb_mix(FLOOR_DARK, FLOOR_LIT, light);
    if (height_beside(painter, square, -1, 0) < 0 || height_beside(painter, square, 0, -1) < 0) {
        hfb_draw_block(painter->list, painter->projection,
                       hfb_box_on((hfb_vec3){at.x, at.y, -DECK_DEPTH}, 0.5f, DECK_DEPTH),
                       (hfb_coat){.color = WALL_DARK});
    }
    hfb_draw_plate(painter->list, painter->projection, at, 0.48f, color);
    if (lamp) {
        hfb_draw_plate(painter->list, painter->projection, at, 0.3f,
                       hfb_mix(color, HFB_CYAN, 0.12f));
        hfb_draw_plate(painter->list, painter->projection, at, 0.1f,
                       hfb_mix(color, HFB_CYAN, 0.6f));
    }
}

// Trim runs only along the outline of a run of wall, and a light strip along its open faces.
static void draw_wall(const hfb_painter *painter, hfb_point square, float height, hfb_color trim)
{
    static const hfb_point corners[] = {{0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const hfb_point outward[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    const hfb_vec2 middle = hfb_square_middle(square);
    const float light = light_at(painter, middle);
    hfb_draw_block(painter->list, painter->projection,
                   hfb_box_on(hfb_raised(middle, 0), 0.5f, height),
                   (hfb_coat){.color = hfb_mix(WALL_DARK, WALL_LIT, light)});
    for (int side = 0; side < 4; side++) {
        const float beside = height_beside(painter, square, outward[side].x, outward[side].y);
        const hfb_vec2 a = {(float)(square.x + corners[side].x),
                            (float)(square.y + corners[side].y)};
        const hfb_vec2 b = {(float)(square.x + corners[side + 1].x),
                            (float)(square.y + corners[side + 1].y)};
        if (beside < height) {
            droids_draw_line(painter, hfb_raised(a, height), hfb_raised(b, height),
                             (hfb_style){hfb_mix(WALL_LIT, trim, 0.45f + light), 1.5f, 0, 4});
        }
        if (side < 2 && beside == 0 && height > 0.5f && (square.x + square.y) % 2 == 0) {
            droids_draw_line(painter, hfb_raised(hfb_v2_lerp(a, b, 0.3f), height * 0.6f),
                             hfb_raised(hfb_v2_lerp(a, b, 0.7f), height * 0.6f),
                             (hfb_style){hfb_fade(trim, 0.7f), 2.5f, 0, 6});
        }
    }
}

// Only the station's own tiles are drawn here. Any other map keeps its pictures.
bool droids_draw_tile(const hfb_painter *painter, const hfb_tmx_tile *tile, hfb_point square,
                      float height)
{
    const char *look = tile != NULL ? hfb_tmx_text(&tile->properties, "station", NULL) : NULL;
    if (look != NULL && height == 0) {
        draw_floor(painter, square, hfb_text_matches(look, "lamp"));
    } else if (look != NULL) {
        draw_wall(painter, square, height,
                  height < DROIDS_GUN_HEIGHT ? HFB_YELLOW
                  : height > 1               ? HFB_VIOLET
                                             : HFB_CYAN);
    }
    return look != NULL;
}

void droids_draw_lock(hfb_draw_list *list, hfb_vec2 at, float radius, uint32_t lock)
{
    const hfb_color color = droids_lock_colors[lock];
    hfb_draw_ngon(list, at, radius, 4 + lock, -HFB_PI / 2, (hfb_style){color, 1.5f, HFB_PANEL, 5});
    hfb_draw_textf(list, at, (hfb_text_style){radius, color, true, .align = HFB_CENTRE}, "%c",
                   (int)('A' + lock));
}

static void draw_cracked(const hfb_painter *painter, hfb_vec3 at, hfb_color color, float wear)
{
    static const hfb_vec2 crack[] = {{0.1f, 1}, {-0.15f, 0.7f}, {0.2f, 0.45f}, {-0.1f, 0.1f}};
    hfb_draw_block(painter->list, painter->projection, hfb_box_on(at, 0.48f, 1),
                   (hfb_coat){color, hfb_mix(RUST, HFB_ORANGE, 0.5f), 0});
    const hfb_style style = {HFB_ORANGE, 1.2f + 2 * wear, 0, 4};
    for (const hfb_vec2 *a = crack, *b = a + 1; b < crack + 4; a++, b++) {
        droids_draw_line(painter, (hfb_vec3){at.x + a->x, at.y - 0.48f, at.z + a->y},
                         (hfb_vec3){at.x + b->x, at.y - 0.48f, at.z + b->y}, style);
        droids_draw_line(painter, (hfb_vec3){at.x - 0.48f, at.y + a->x, at.z + a->y},
                         (hfb_vec3){at.x - 0.48f, at.y + b->x, at.z + b->y}, style);
    }
}

static void draw_lift(const hfb_painter *painter, hfb_vec3 at)
{
    const bool open = hfb_stage_count(painter->stage, DROIDS_ENEMIES) == 0;
    const hfb_color color = open ? HFB_GREEN : HFB_DIM;
    hfb_draw_disc(painter->list, painter->projection, at, 0.5f,
                  (hfb_style){color, 2, hfb_fade(color, 0.2f), 6});
    for (int i = 0; open && i < 3; i++) {
        const float rise = fmodf(painter->seconds * 0.6f + (float)i / 3, 1);
        hfb_draw_disc(painter->list, painter->projection, (hfb_vec3){at.x, at.y, at.z + rise},
                      0.45f, (hfb_style){hfb_fade(color, 1 - rise), 2, 0, 5});
    }
    hfb_draw_text(painter->list, hfb_project(painter->projection, at),
                  (hfb_text_style){12, color, true, .align = HFB_CENTRE}, "LIFT");
}

static void draw_pickup(const hfb_painter *painter, const hfb_object *object, hfb_vec3 at)
{
    hfb_draw_list *list = painter->list;
    const uint32_t lock = droids_body_of(painter->stage, object)->which;
    const hfb_color color =
        object->kind == DROIDS_KEY ? droids_lock_colors[lock] : droids_looks[object->kind].color;
    const hfb_style line = {color, 3, 0, 5};
    hfb_draw_disc(list, painter->projection, at, 0.26f,
                  (hfb_style){.fill = hfb_fade(color, 0.25f)});
    at.z += 0.45f + 0.06f * sinf(painter->seconds * 3 + at.x);
    hfb_draw_save(list);
    hfb_draw_transform(list, (hfb_transform){hfb_project(painter->projection, at), 0,
                                             -painter->projection->z.y / DROIDS_EFFECT_UNIT});
    hfb_draw_particle(list, hfb_v2(0, 0), 26, hfb_fade(color, 0.35f));
    if (object->kind == DROIDS_KEY) {
        droids_draw_lock(list, hfb_v2(0, 0), 14, lock);
    } else if (object->kind == DROIDS_REPAIR) {
        hfb_draw_line(list, hfb_v2(-8, 0), hfb_v2(8, 0), line);
        hfb_draw_line(list, hfb_v2(0, -8), hfb_v2(0, 8), line);
    } else {
        hfb_draw_star(list, hfb_v2(0, 0), 13, 4, object->kind == DROIDS_RAIL ? 2 : 5,
                      painter->seconds, (hfb_style){color, 1.5f, hfb_fade(color, 0.4f), 5});
    }
    hfb_draw_restore(list);
}

void droids_draw_fitting(const hfb_painter *painter, const hfb_object *object, hfb_vec3 at)
{
    const droids_view *view = painter->context;
    const droids_body *body = droids_body_of(painter->stage, object);
    const float flash = view->settings->flashes && body->hurt > 0 ? 0.4f : 0;
    hfb_draw_list *list = painter->list;
    if (object->kind == DROIDS_BARREL) {
        const hfb_coat paint = {hfb_mix(0xc4532bffU, HFB_WHITE, flash), HFB_ORANGE, 4};
        hfb_draw_disc(list, painter->projection, at, 0.38f, (hfb_style){.fill = 0x00000060U});
        hfb_draw_column(list, painter->projection, at, 0, 0.28f, 10, 0.65f, paint);
        hfb_draw_ngon(list, hfb_project(painter->projection, (hfb_vec3){at.x, at.y, at.z + 0.12f}),
                      -painter->projection->z.y / 7, 3, -HFB_PI / 2,
                      (hfb_style){HFB_YELLOW, 1.4f, 0, 3});
    } else if (object->kind == DROIDS_CRACKED) {
        const float full = droids_content_of(painter->stage)->units[DROIDS_CRACKED].armour;
        draw_cracked(painter, at, hfb_mix(RUST, HFB_WHITE, flash), 1 - body->armour / full);
    } else if (object->kind == DROIDS_DOOR) {
        const hfb_color color = droids_lock_colors[body->which];
        const float height = 1 - (float)body->timer / DROIDS_DOOR_TICKS;
        hfb_draw_block(list, painter->projection, hfb_box_on(at, 0.48f, height),
                       (hfb_coat){hfb_mix(WALL_DARK, color, 0.35f), color, 6});
        droids_draw_lock(list,
                         hfb_project(painter->projection, (hfb_vec3){at.x, at.y, at.z + height}),
                         -painter->projection->z.y / 4, body->which);
    } else if (object->kind == DROIDS_EXIT) {
        draw_lift(painter, at);
    } else if (object->kind != DROIDS_SIGN) {
        draw_pickup(painter, object, at);
    }
}
