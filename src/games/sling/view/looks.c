// The colours and meshes of templates.
#include "games/sling/view/view_internal.h"

enum {
    RINGS = 8,
    SECTORS = 12,
    MAX_POINTS = 2 + (RINGS - 1) * SECTORS,
    MAX_CORNERS = 6 * RINGS * SECTORS,
};

// Nearer templates speak last.
static sling_look read_look(const hfb_template *template)
{
    const hfb_template *line[HFB_MAX_TEMPLATES];
    uint32_t count = 0;
    for (const hfb_template *at = template; at != NULL; at = at->parent) {
        line[count++] = at;
    }
    sling_look look = {template->id, "", HFB_TEXT, 0x150f3cff, 0xc8486cff, 1};
    while (count > 0) {
        hfb_node *node = hfb_xml_optional_child(line[--count]->node, "look");
        if (node != NULL) {
            hfb_xml_reopen(node);
        }
        look.title = hfb_xml_text_or(node, "title", look.title);
        look.about = hfb_xml_text_or(node, "about", look.about);
        look.color = hfb_xml_color_or(node, "color", look.color);
        look.sky = hfb_xml_color_or(node, "sky", look.sky);
        look.horizon = hfb_xml_color_or(node, "horizon", look.horizon);
        look.power = hfb_xml_int_or(node, "power", 1, 3, look.power);
    }
    return look;
}

bool sling_read_looks(sling_view *view, hfb_error *error)
{
    const hfb_templates *templates = &view->game->content.templates;
    for (uint32_t kind = 0; kind < templates->count; kind++) {
        view->looks[kind] = read_look(&templates->items[kind]);
    }
    return sling_content_finish(&view->game->content, error);
}

static hfb_mesh hull_mesh(hfb_resources *resources, const hfb_solid *solid)
{
    uint32_t corners[MAX_CORNERS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const uint8_t *loop = &solid->loops[solid->faces[i].first];
        for (uint32_t j = 2; j < solid->faces[i].count; j++) {
            corners[count++] = loop[0];
            corners[count++] = loop[j - 1];
            corners[count++] = loop[j];
        }
    }
    return hfb_mesh_create(resources, &(hfb_mesh_desc){solid->corners, corners, count / 3, 0});
}

// Each pole is one point.
static uint32_t sphere_point(uint32_t ring, uint32_t sector)
{
    return ring % RINGS == 0 ? ring / RINGS : 2 + (ring - 1) * SECTORS + sector % SECTORS;
}

static hfb_mesh sphere_mesh(hfb_resources *resources, float radius)
{
    hfb_vec3 points[MAX_POINTS] = {{0, radius, 0}, {0, -radius, 0}};
    uint32_t corners[MAX_CORNERS];
    uint32_t count = 0;
    for (uint32_t ring = 1; ring < RINGS; ring++) {
        const hfb_vec2 down = hfb_v2_scale(hfb_direction(HFB_PI * (float)ring / RINGS), radius);
        for (uint32_t sector = 0; sector < SECTORS; sector++) {
            const uint32_t here = sphere_point(ring, sector);
            const uint32_t next = sphere_point(ring, sector + 1);
            const hfb_vec2 round = hfb_direction(HFB_TAU * (float)sector / SECTORS);
            points[here] = hfb_v3(round.x * down.y, down.x, round.y * down.y);
            const uint32_t pair[] = {here, sphere_point(ring - 1, sector),    next, here,
                                     next, sphere_point(ring + 1, sector + 1)};
            for (int i = 0; i < 6; i++) {
                corners[count++] = pair[i];
            }
        }
    }
    return hfb_mesh_create(resources, &(hfb_mesh_desc){points, corners, count / 3, 1});
}

void sling_make_meshes(sling_view *view)
{
    const sling_content *content = &view->game->content;
    for (uint32_t i = 0; i < content->solid_count; i++) {
        if (content->solids[i].kind == HFB_HULL) {
            view->meshes[i] = hull_mesh(view->resources, &content->solids[i]);
        } else if (content->solids[i].kind == HFB_SPHERE) {
            view->meshes[i] = sphere_mesh(view->resources, content->solids[i].radius);
        }
    }
    view->beam = hfb_mesh_create_cube(view->resources);
}

const sling_look *sling_look_of(const sling_view *view, hfb_id id)
{
    const sling_origin *origin = hfb_store_get(&view->game->store, id, SLING_ORIGIN);
    return &view->looks[origin->kind];
}

void sling_draw_kind(const sling_view *view, hfb_draw_list *list, uint32_t kind,
                     hfb_placement placement, float flash)
{
    const sling_shape *shape = sling_part(&view->game->content, kind, SLING_SHAPE);
    const hfb_body *body = sling_part(&view->game->content, kind, SLING_BODY);
    const sling_look *look = &view->looks[kind];
    const float power = (float)look->power;
    const float depth = body->mass == 0 ? 0.76f : 0.11f * (power - 1);
    const hfb_style style = {
        .color = hfb_mix(look->color, HFB_WHITE, body->mass == 0 ? 0 : 0.1f + 0.15f * power),
        .width = 0.8f + 0.35f * power,
        .fill = hfb_mix(hfb_mix(look->color, HFB_BACKGROUND, depth), HFB_WHITE, flash),
        .glow = 1 + 1.5f * power,
    };
    hfb_space_solid(list, view->meshes[shape->solid], placement, style);
}

void sling_draw_icon(const sling_view *view, hfb_draw_list *list, uint32_t kind, hfb_rect area)
{
    const sling_shape *shape = sling_part(&view->game->content, kind, SLING_SHAPE);
    const float radius = fmaxf(view->game->content.solids[shape->solid].radius, 0.1f);
    const hfb_vec3 origin = {0, 0, 0};
    const hfb_camera camera = hfb_camera_orbit(origin, 0.5f + 0.6f * view->seconds, 0.4f, 3);
    hfb_space_begin(list, &(hfb_space_desc){.viewport = area, .camera = camera});
    sling_draw_kind(view, list, kind, hfb_place(origin, HFB_NO_TURN, 1 / radius), 0);
    hfb_space_end(list);
}
