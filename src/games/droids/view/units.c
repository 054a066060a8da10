// Droids, their shots and explosions, and the table of every kind's look.
#include "games/droids/view/view_internal.h"
#include "hfb/base/trig.h"

#define STEEL 0x39456bffU
#define SHADOW 0x00000070U
#define RECOIL_TICKS 10.0f

const hfb_color droids_weapon_colors[DROIDS_PLAYER_WEAPONS] = {HFB_CYAN, HFB_YELLOW, HFB_VIOLET};

static hfb_coat paint(hfb_color color, float strength)
{
    return (hfb_coat){hfb_mix(STEEL, color, strength), color, 3};
}

static hfb_vec3 moved(hfb_vec3 at, float angle, float distance, float up)
{
    return hfb_raised(hfb_v2_along(hfb_flat(at), hfb_direction(angle), distance), at.z + up);
}

// A dome of `sides` with a gun, which goes behind it when it points away.
static void draw_turret(hfb_draw_list *list, const hfb_projection *projection, hfb_vec3 at,
                        droids_pose pose, uint32_t sides, float length)
{
    const float size = pose.size;
    const hfb_vec2 root =
        hfb_project(projection, moved(at, pose.turret, 0.16f * size, 0.1f * size));
    const hfb_vec2 tip = hfb_project(
        projection, moved(at, pose.turret, (length - 0.14f * pose.recoil) * size, 0.1f * size));
    const float width = -projection->z.y * 0.09f * size;
    const hfb_style barrel = {hfb_mix(pose.color, HFB_WHITE, 0.55f), width, 0, 2};
    if (tip.y < root.y) {
        hfb_draw_line(list, root, tip, barrel);
    }
    hfb_draw_column(list, projection, at, pose.turret, 0.2f * size, sides, 0.2f * size,
                    paint(pose.color, 0.75f));
    if (tip.y >= root.y) {
        hfb_draw_line(list, root, tip, barrel);
    }
    hfb_draw_particle(list, tip, 5 * width * pose.recoil, hfb_fade(pose.color, pose.recoil));
}

void droids_draw_tank(hfb_draw_list *list, const hfb_projection *projection, hfb_vec3 at,
                      droids_pose pose)
{
    const float s = pose.size;
    const hfb_vec2 track[] = {{-0.36f * s, -0.08f * s},
                              {0.36f * s, -0.08f * s},
                              {0.36f * s, 0.08f * s},
                              {-0.36f * s, 0.08f * s}};
    const hfb_vec2 hull[] = {{-0.3f * s, -0.22f * s}, {0.2f * s, -0.22f * s},
                             {0.36f * s, -0.1f * s},  {0.36f * s, 0.1f * s},
                             {0.2f * s, 0.22f * s},   {-0.3f * s, 0.22f * s}};
    for (int side = -1; side <= 1; side += 2) {
        hfb_draw_prism(list, projection,
                       moved(at, pose.hull + HFB_PI / 2, 0.26f * s * (float)side, 0), pose.hull,
                       track, 4, 0.15f * s, (hfb_coat){STEEL, HFB_DIM, 0});
    }
    hfb_draw_prism(list, projection, moved(at, 0, 0, 0.14f * s), pose.hull, hull, 6, 0.14f * s,
                   paint(pose.color, 0.4f));
    draw_turret(list, projection, moved(at, 0, 0, 0.28f * s), pose, 8, 0.56f);
}

static void draw_body(const hfb_painter *painter, uint32_t kind, hfb_vec3 at, droids_pose pose)
{
    hfb_draw_list *list = painter->list;
    const hfb_projection *projection = painter->projection;
    const hfb_coat plate = paint(pose.color, 0.4f);
    if (kind == DROIDS_SCOUT) {
        const hfb_vec3 hover = moved(at, 0, 0, 0.17f + 0.03f * sinf(painter->seconds * 6));
        hfb_draw_column(list, projection, hover, pose.hull, 0.38f, 3, 0.1f, plate);
        pose.size = 0.75f;
        draw_turret(list, projection, moved(hover, 0, 0, 0.1f), pose, 6, 0.5f);
    } else if (kind == DROIDS_SNIPER) {
        for (int leg = 0; leg < 3; leg++) {
            droids_draw_line(painter, moved(at, pose.hull + (float)leg * HFB_TAU / 3, 0.32f, 0),
                             moved(at, 0, 0, 0.52f), (hfb_style){pose.color, 3, 0, 2});
        }
        draw_turret(list, projection, moved(at, 0, 0, 0.5f), pose, 4, 0.8f);
    } else if (kind == DROIDS_RAMMER) {
        hfb_draw_column(list, projection, at, painter->seconds * 9, 0.33f, 4, 0.14f, plate);
        hfb_draw_column(list, projection, moved(at, 0, 0, 0.14f), -painter->seconds * 9, 0.22f, 4,
                        0.2f, paint(pose.color, 0.8f));
        hfb_draw_particle(list, hfb_project(projection, moved(at, 0, 0, 0.4f)),
                          -projection->z.y * 0.3f, pose.color);
    } else {
        pose.size = kind == DROIDS_WARDEN ? 2.3f : 1.05f;
        droids_draw_tank(list, projection, at, pose);
        if (kind != DROIDS_PLAYER) {
            hfb_draw_column(list, projection, moved(at, 0, 0, 0.48f * pose.size), pose.turret,
                            0.13f * pose.size, 3, 0.1f * pose.size, paint(HFB_WHITE, 0.6f));
        }
    }
}

static void draw_droid(const hfb_painter *painter, const hfb_object *droid, hfb_vec3 at)
{
    const droids_view *view = painter->context;
    const droids_content *content = droids_content_of(painter->stage);
    const droids_body *body = droids_body_of(painter->stage, droid);
    const hfb_object_kind *kind = &droids_kinds[droid->kind];
    const hfb_color color = droids_looks[droid->kind].color;
    const bool is_player = droid->kind == DROIDS_PLAYER;
    const uint32_t weapon = is_player ? droids_state_of(painter->stage)->weapon : body->which;
    const float since_shot = (float)(content->weapons[weapon].reload - body->reload);
    const float recoil = body->reload > 0 && since_shot >= 0 ? 1 - since_shot / RECOIL_TICKS : 0;
    const float flash = view->settings->flashes && body->hurt > 0 ? 0.7f : 0;
    hfb_draw_disc(painter->list, painter->projection, moved(at, -HFB_PI / 2, 0.06f, 0),
                  kind->radius * 1.3f, (hfb_style){.fill = SHADOW});
    if (body->aiming > 0 || is_player) {
        const float reach = is_player ? 2.5f : content->weapons[weapon].range;
        const hfb_vec2 far = hfb_flat(moved(at, body->turret, reach, 0));
        droids_draw_line(painter, moved(at, 0, 0, DROIDS_GUN_HEIGHT),
                         droids_line_of_fire(painter->stage, droid, far).at,
                         (hfb_style){hfb_fade(color, is_player ? 0.25f : 0.5f), .width = 1.2f});
    }
    draw_body(painter, droid->kind, at,
              (droids_pose){droid->facing, body->turret, 1, fmaxf(recoil, 0),
                            hfb_mix(color, HFB_WHITE, flash)});
    const float health = body->armour / content->units[droid->kind].armour;
    if (health < 1 && !is_player) {
        const hfb_vec2 bar = hfb_project(painter->projection, moved(at, 0, 0, kind->height + 0.4f));
        const float width = 100 * kind->radius;
        hfb_draw_box(painter->list, (hfb_rect){bar.x - width / 2, bar.y, width, 4}, 2,
                     (hfb_style){.fill = HFB_PANEL});
        hfb_draw_box(painter->list, (hfb_rect){bar.x - width / 2, bar.y, width * health, 4}, 2,
                     (hfb_style){.fill = color});
    }
}

static void draw_missile(const hfb_painter *painter, const hfb_object *missile, hfb_vec3 at)
{
    const droids_body *body = droids_body_of(painter->stage, missile);
    const hfb_color color = body->side == DROIDS_PLAYER ? droids_weapon_colors[body->which]
                                                        : droids_looks[body->side].color;
    const float trail = hfb_v2_length(missile->velocity) * fminf((float)missile->frame, 2.5f);
    const hfb_vec2 head = hfb_project(painter->projection, at);
    droids_draw_line(painter, moved(at, missile->facing, -trail, 0), at,
                     (hfb_style){color, 3, 0, 6});
    hfb_draw_particle(painter->list, head, 20, hfb_fade(color, 0.6f));
    hfb_draw_circle(painter->list, head, 3, (hfb_style){.fill = HFB_WHITE});
}

static void draw_explosion(const hfb_painter *painter, const hfb_object *explosion, hfb_vec3 at)
{
    const float age = (float)explosion->frame / DROIDS_BLAST_TICKS;
    const float radius = droids_body_of(painter->stage, explosion)->blast * age;
    const hfb_vec2 middle = hfb_project(painter->projection, at);
    const float size = -painter->projection->z.y * (radius + 0.3f);
    hfb_draw_disc(painter->list, painter->projection, moved(at, 0, 0, -DROIDS_GUN_HEIGHT), radius,
                  (hfb_style){hfb_fade(HFB_ORANGE, 1.2f - age), 2.5f,
                              hfb_fade(HFB_ORANGE, 0.2f * (1 - age)), 5});
    hfb_draw_particle(painter->list, middle, size * 1.3f, hfb_fade(HFB_ORANGE, 1.3f - age));
    hfb_draw_particle(painter->list, middle, size * 0.7f, hfb_fade(0xfff2c0ffU, 1.1f - age));
}

#define LOOK(kind, hue, draw) [kind] = {.index = (kind), .color = (hue), .render = (draw)}

const hfb_look droids_looks[DROIDS_KIND_COUNT] = {
    LOOK(DROIDS_PLAYER, HFB_CYAN, draw_droid),
    LOOK(DROIDS_SCOUT, HFB_RED, draw_droid),
    LOOK(DROIDS_TROOPER, 0xff6a4dffU, draw_droid),
    LOOK(DROIDS_SNIPER, 0xff7de9ffU, draw_droid),
    LOOK(DROIDS_RAMMER, HFB_ORANGE, draw_droid),
    LOOK(DROIDS_WARDEN, HFB_RED, draw_droid),
    LOOK(DROIDS_BARREL, 0x9c5a30ffU, droids_draw_fitting),
    LOOK(DROIDS_CRACKED, 0x8a6550ffU, droids_draw_fitting),
    LOOK(DROIDS_DOOR, HFB_TEXT, droids_draw_fitting),
    LOOK(DROIDS_KEY, HFB_YELLOW, droids_draw_fitting),
    LOOK(DROIDS_REPAIR, HFB_GREEN, droids_draw_fitting),
    LOOK(DROIDS_SCATTER, HFB_YELLOW, droids_draw_fitting),
    LOOK(DROIDS_RAIL, HFB_VIOLET, droids_draw_fitting),
    LOOK(DROIDS_EXIT, HFB_GREEN, droids_draw_fitting),
    LOOK(DROIDS_SIGN, 0, droids_draw_fitting),
    LOOK(DROIDS_MISSILE, 0, draw_missile),
    LOOK(DROIDS_EXPLOSION, 0, draw_explosion),
};
