#include "hfb/scene/terrain.h"

#include "hfb/base/memory.h"

enum {
    MAX_LEVELS = 16,
    SIDE =
        HFB_PATCH_SQUARES + 3, // Vertices, with a skirt all round that hides gaps between levels.
};

static const float finest_square = 0.2f; // Smaller ones would not be worth their memory.
static const float hollow_shade = 0.5f;

typedef struct piece {
    hfb_surface surface;
    uint64_t revision; // The sum of its patches'.
    uint64_t checked;  // The terrain's hash when that was last added up.
} piece;

// A piece of level n covers 2^n patches each way.
typedef struct level {
    piece *pieces; // NULL for a level that is too fine.
    uint32_t across;
    uint32_t down;
} level;

struct hfb_terrain_scene {
    const hfb_terrain *terrain;
    hfb_resources *resources;
    hfb_samples paint; // Of no width if there is none.
    level levels[MAX_LEVELS];
    uint32_t top; // The level that has one piece.
};

typedef struct address {
    uint32_t level;
    uint32_t x;
    uint32_t z;
} address;

typedef struct visit {
    hfb_draw_list *list;
    hfb_vec3 eye;
    float detail;
    const hfb_finish *finish;
} visit;

hfb_terrain_scene *hfb_terrain_scene_create(const hfb_terrain *terrain, hfb_resources *resources)
{
    hfb_terrain_scene *scene = hfb_alloc(1, sizeof *scene);
    scene->terrain = terrain;
    scene->resources = resources;
    for (;; scene->top++) {
        level *next = &scene->levels[scene->top];
        next->across = ((hfb_terrain_patches_across(terrain) - 1) >> scene->top) + 1;
        next->down = ((hfb_terrain_patches_down(terrain) - 1) >> scene->top) + 1;
        const uint32_t count = next->across * next->down;
        if (count == 1 || terrain->spacing * (float)(1 << scene->top) >= finest_square) {
            next->pieces = hfb_alloc(count, sizeof(piece));
        }
        if (count == 1) {
            return scene;
        }
    }
}

void hfb_terrain_scene_reset(hfb_terrain_scene *scene)
{
    for (const level *each = scene->levels; each <= &scene->levels[scene->top]; each++) {
        for (uint32_t i = 0; each->pieces != NULL && i < each->across * each->down; i++) {
            hfb_surface_destroy(scene->resources, each->pieces[i].surface);
            each->pieces[i] = (piece){0};
        }
    }
}

void hfb_terrain_scene_destroy(hfb_terrain_scene *scene)
{
    if (scene != NULL) {
        hfb_terrain_scene_reset(scene);
        for (uint32_t i = 0; i <= scene->top; i++) {
            free(scene->levels[i].pieces);
        }
        free(scene);
    }
}

void hfb_terrain_scene_paint(hfb_terrain_scene *scene, hfb_samples paint)
{
    scene->paint = paint;
    hfb_terrain_scene_reset(scene);
}

// The pixel that is `step` on from the one at a sample.
static uint32_t pixel_near(uint32_t sample, uint32_t samples, uint32_t pixels, int step)
{
    const int pixel = (int)((2 * sample + 1) * pixels / (2 * samples)) + step;
    return (uint32_t)HFB_CLAMP(pixel, 0, (int)pixels - 1);
}

// Nine pixels vote, which softens edges.
static float paint_at(const hfb_terrain_scene *scene, uint32_t column, uint32_t row)
{
    static const float digits[] = {0, 1, 10, 100};
    const hfb_samples *paint = &scene->paint;
    float votes = 0;
    for (int i = 0; paint->width > 0 && i < 9; i++) {
        const uint16_t grey = hfb_sample_at(
            paint, pixel_near(column, scene->terrain->columns, paint->width, i % 3 - 1),
            pixel_near(row, scene->terrain->rows, paint->height, i / 3 - 1));
        votes += digits[(grey + HFB_PAINT_STEP / 2) / HFB_PAINT_STEP];
    }
    return votes;
}

// Hollows are darker and crests lighter, which picks out cracks and spikes.
static hfb_vertex vertex_at(const hfb_terrain_scene *scene, uint32_t column, uint32_t row)
{
    const hfb_terrain *terrain = scene->terrain;
    const hfb_vec3 point = hfb_terrain_point(terrain, column, row);
    const float around =
        hfb_terrain_point(terrain, HFB_MAX(column, 1) - 1, row).y +
        hfb_terrain_point(terrain, HFB_MIN(column + 1, terrain->columns - 1), row).y +
        hfb_terrain_point(terrain, column, HFB_MAX(row, 1) - 1).y +
        hfb_terrain_point(terrain, column, HFB_MIN(row + 1, terrain->rows - 1)).y;
    const float brightness = 1 - hollow_shade * (around - 4 * point.y);
    return (hfb_vertex){point,
                        hfb_terrain_normal(terrain, column, row),
                        {HFB_CLAMP(brightness, 0.4f, 1.1f), paint_at(scene, column, row)}};
}

static hfb_surface build(const hfb_terrain_scene *scene, address at)
{
    const hfb_terrain *terrain = scene->terrain;
    hfb_vertex vertices[SIDE * SIDE];
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        const uint32_t x = HFB_CLAMP(i % SIDE, 1, SIDE - 2);
        const uint32_t z = HFB_CLAMP(i / SIDE, 1, SIDE - 2);
        const uint32_t column = (at.x * HFB_PATCH_SQUARES + x - 1) << at.level;
        const uint32_t row = (at.z * HFB_PATCH_SQUARES + z - 1) << at.level;
        vertices[i] = vertex_at(scene, HFB_MIN(column, terrain->columns - 1),
                                HFB_MIN(row, terrain->rows - 1));
        if (z * SIDE + x != i) {
            vertices[i].position.y -= terrain->spacing * (float)(2 << at.level);
        }
    }
    return hfb_surface_create_grid(scene->resources, vertices, SIDE, SIDE);
}

static uint64_t revision_of(const hfb_terrain_scene *scene, address at)
{
    const level *patches = &scene->levels[0];
    uint64_t sum = 0;
    for (uint32_t z = at.z << at.level; z < HFB_MIN((at.z + 1) << at.level, patches->down); z++) {
        for (uint32_t x = at.x << at.level; x < HFB_MIN((at.x + 1) << at.level, patches->across);
             x++) {
            sum += scene->terrain->revisions[z * patches->across + x];
        }
    }
    return sum;
}

static bool draw_piece(hfb_terrain_scene *scene, const visit *job, address at)
{
    piece *own = &scene->levels[at.level].pieces[at.z * scene->levels[at.level].across + at.x];
    const bool missing = own->surface.generation == 0;
    const uint64_t revision =
        missing || own->checked != *scene->terrain->hash ? revision_of(scene, at) : own->revision;
    const bool stale = missing || revision != own->revision;
    if (stale) {
        hfb_surface_destroy(scene->resources, own->surface);
        own->surface = build(scene, at);
    }
    own->revision = revision;
    own->checked = *scene->terrain->hash;
    hfb_space_surface(job->list, own->surface, hfb_place(hfb_v3(0, 0, 0), HFB_NO_TURN, 1),
                      job->finish);
    return stale;
}

// Nearer pieces go first, so that what they hide is never shaded.
static uint32_t draw_tree(hfb_terrain_scene *scene, const visit *job, address at)
{
    if (at.x >= scene->levels[at.level].across || at.z >= scene->levels[at.level].down) {
        return 0;
    }
    const float width = scene->terrain->spacing * (float)(HFB_PATCH_SQUARES << at.level);
    const hfb_vec2 out = {job->eye.x - ((float)at.x + 0.5f) * width,
                          job->eye.z - ((float)at.z + 0.5f) * width};
    const hfb_vec2 gap = {fmaxf(fabsf(out.x) - width / 2, 0), fmaxf(fabsf(out.y) - width / 2, 0)};
    if (at.level == 0 || scene->levels[at.level - 1].pieces == NULL ||
        hfb_v2_length(gap) > job->detail * width) {
        return draw_piece(scene, job, at);
    }
    uint32_t built = 0;
    for (uint32_t i = 0; i < 4; i++) {
        const address child = {at.level - 1, 2 * at.x + (i % 2 ^ (out.x > 0)),
                               2 * at.z + (i / 2 ^ (out.y > 0))};
        built += draw_tree(scene, job, child);
    }
    return built;
}

uint32_t hfb_terrain_scene_draw(hfb_terrain_scene *scene, hfb_draw_list *list, hfb_vec3 eye,
                                float detail, const hfb_finish *finish)
{
    return draw_tree(scene, &(visit){list, eye, detail, finish}, (address){scene->top, 0, 0});
}
