#include "hfb/sim/terrain.h"

#include "hfb/base/hash.h"

static uint32_t patches_for(uint32_t samples)
{
    return (samples - 2) / HFB_PATCH_SQUARES + 1;
}

uint32_t hfb_terrain_patches_across(const hfb_terrain *terrain)
{
    return patches_for(terrain->columns);
}

uint32_t hfb_terrain_patches_down(const hfb_terrain *terrain)
{
    return patches_for(terrain->rows);
}

hfb_vec2 hfb_terrain_size(const hfb_terrain *terrain)
{
    return hfb_v2((float)(terrain->columns - 1) * terrain->spacing,
                  (float)(terrain->rows - 1) * terrain->spacing);
}

void hfb_terrain_carve(hfb_terrain *terrain, hfb_block *block)
{
    const size_t patches = (size_t)patches_for(terrain->columns) * patches_for(terrain->rows);
    terrain->hash = hfb_block_take(block, 1, sizeof *terrain->hash);
    terrain->revisions = hfb_block_take(block, patches, sizeof *terrain->revisions);
    terrain->samples =
        hfb_block_take(block, (size_t)terrain->columns * terrain->rows, sizeof(uint16_t));
}

// A sample shapes its neighbours' normals, and those on a border belong to two patches.
static void revise_around(hfb_terrain *terrain, uint32_t column, uint32_t row)
{
    const uint32_t across = patches_for(terrain->columns);
    const uint32_t last_x = HFB_MIN((column + 1) / HFB_PATCH_SQUARES, across - 1);
    const uint32_t last_z = HFB_MIN((row + 1) / HFB_PATCH_SQUARES, patches_for(terrain->rows) - 1);
    for (uint32_t z = (HFB_MAX(row, 2) - 2) / HFB_PATCH_SQUARES; z <= last_z; z++) {
        for (uint32_t x = (HFB_MAX(column, 2) - 2) / HFB_PATCH_SQUARES; x <= last_x; x++) {
            terrain->revisions[z * across + x]++;
        }
    }
}

void hfb_terrain_set(hfb_terrain *terrain, uint32_t column, uint32_t row, uint16_t sample)
{
    const uint64_t index = (uint64_t)row * terrain->columns + column;
    const uint16_t old = terrain->samples[index];
    if (sample != old) {
        // A sum, so that it depends on the heights and not on the order of the changes.
        *terrain->hash += hfb_hash_value(index << 16, sample) - hfb_hash_value(index << 16, old);
        terrain->samples[index] = sample;
        revise_around(terrain, column, row);
    }
}

static float height_of(const hfb_terrain *terrain, uint32_t column, uint32_t row)
{
    return (float)terrain->samples[(size_t)row * terrain->columns + column] *
           (terrain->top / UINT16_MAX);
}

hfb_vec3 hfb_terrain_point(const hfb_terrain *terrain, uint32_t column, uint32_t row)
{
    return hfb_v3((float)column * terrain->spacing, height_of(terrain, column, row),
                  (float)row * terrain->spacing);
}

hfb_vec3 hfb_terrain_normal(const hfb_terrain *terrain, uint32_t column, uint32_t row)
{
    const hfb_vec3 across =
        hfb_v3_sub(hfb_terrain_point(terrain, HFB_MIN(column + 1, terrain->columns - 1), row),
                   hfb_terrain_point(terrain, HFB_MAX(column, 1) - 1, row));
    const hfb_vec3 down =
        hfb_v3_sub(hfb_terrain_point(terrain, column, HFB_MIN(row + 1, terrain->rows - 1)),
                   hfb_terrain_point(terrain, column, HFB_MAX(row, 1) - 1));
    return hfb_v3_unit(hfb_v3_cross(down, across));
}

// In samples, from 0 to the last. NaN is 0.
static float on_grid(float metres, float spacing, uint32_t samples)
{
    const float place = metres / spacing;
    return place > 0 ? HFB_MIN(place, (float)(samples - 1)) : 0;
}

hfb_ground hfb_terrain_at(const hfb_terrain *terrain, float x, float z)
{
    const float across = on_grid(x, terrain->spacing, terrain->columns);
    const float down = on_grid(z, terrain->spacing, terrain->rows);
    const uint32_t column = HFB_MIN((uint32_t)across, terrain->columns - 2);
    const uint32_t row = HFB_MIN((uint32_t)down, terrain->rows - 2);
    const float u = across - (float)column;
    const float v = down - (float)row;
    const bool upper = u >= v;
    const uint16_t *corner = &terrain->samples[(size_t)row * terrain->columns + column];
    const float metres = terrain->top / UINT16_MAX;
    const float first = (float)corner[0] * metres;
    const float side = (float)corner[upper ? 1 : terrain->columns] * metres;
    const float last = (float)corner[terrain->columns + 1] * metres;
    // Chosen by index: which triangle a point is on cannot be predicted.
    const float rises[] = {side - first, last - side};
    const float rise_x = rises[!upper];
    const float rise_z = rises[upper];
    return (hfb_ground){first + u * rise_x + v * rise_z,
                        hfb_v3_unit(hfb_v3(-rise_x, terrain->spacing, -rise_z))};
}

// The lines of one family that a segment crosses: x, z or x - z being a whole number of samples.
typedef struct crossings {
    float next; // The fraction of the way.
    float step;
} crossings;

static crossings start_crossings(float from, float to)
{
    const float length = fabsf(to - from);
    if (!(length > 1e-6f)) {
        return (crossings){INFINITY, INFINITY};
    }
    const float past = from - floorf(from);
    return (crossings){(to > from ? 1 - past : past) / length, 1 / length};
}

// Between two crossings the segment is over one triangle, so its clearance is linear there.
float hfb_terrain_ray(const hfb_terrain *terrain, hfb_vec3 from, hfb_vec3 to)
{
    const hfb_vec3 a = hfb_v3_scale(from, 1 / terrain->spacing);
    const hfb_vec3 b = hfb_v3_scale(to, 1 / terrain->spacing);
    crossings lines[] = {start_crossings(a.x, b.x), start_crossings(a.z, b.z),
                         start_crossings(a.x - a.z, b.x - b.z)};
    const uint32_t most_steps = 8 * (terrain->columns + terrain->rows);
    float fraction = 0;
    float clearance = from.y - hfb_terrain_at(terrain, from.x, from.z).height;
    if (clearance < 0) {
        return 0;
    }
    for (uint32_t i = 0; i < most_steps && fraction < 1; i++) {
        crossings *line = lines[0].next <= lines[1].next ? &lines[0] : &lines[1];
        line = lines[2].next < line->next ? &lines[2] : line;
        const float next = HFB_MIN(line->next, 1);
        const hfb_vec3 at = hfb_v3_lerp(from, to, next);
        const float next_clearance = at.y - hfb_terrain_at(terrain, at.x, at.z).height;
        if (next_clearance < 0) {
            return hfb_lerp(fraction, next, clearance / (clearance - next_clearance));
        }
        line->next += line->step;
        fraction = next;
        clearance = next_clearance;
    }
    return 2;
}

// Close to a bell curve, and exactly 0 at the rim.
static float bell(float squared_share)
{
    const float rest = HFB_MAX(1 - squared_share, 0);
    return rest * rest * rest;
}

static float mean_around(const hfb_terrain *terrain, uint32_t column, uint32_t row)
{
    return (height_of(terrain, HFB_MAX(column, 1) - 1, row) +
            height_of(terrain, HFB_MIN(column + 1, terrain->columns - 1), row) +
            height_of(terrain, column, HFB_MAX(row, 1) - 1) +
            height_of(terrain, column, HFB_MIN(row + 1, terrain->rows - 1))) /
           4;
}

static void raise_by(hfb_terrain *terrain, uint32_t column, uint32_t row, float metres)
{
    const float old = terrain->samples[(size_t)row * terrain->columns + column];
    const float sample = old + metres * (UINT16_MAX / terrain->top) + 0.5f;
    if (!isnan(sample)) {
        hfb_terrain_set(terrain, column, row, (uint16_t)HFB_CLAMP(sample, 0, UINT16_MAX));
    }
}

static void brush_sample(hfb_terrain *terrain, const hfb_brush *brush, uint32_t column,
                         uint32_t row)
{
    const hfb_vec3 point = hfb_terrain_point(terrain, column, row);
    const hfb_vec2 out = {point.x - brush->centre.x, point.z - brush->centre.z};
    float rise = brush->amount * bell(hfb_v2_dot(out, out) / (brush->radius * brush->radius));
    if (brush->kind != HFB_BRUSH_GAUSSIAN) {
        const float goal =
            brush->kind == HFB_BRUSH_FLATTEN ? brush->centre.y : mean_around(terrain, column, row);
        rise = HFB_CLAMP(goal - point.y, -fabsf(rise), fabsf(rise));
    }
    raise_by(terrain, column, row, rise);
}

void hfb_terrain_sculpt(hfb_terrain *terrain, const hfb_brush *brush)
{
    const float spacing = terrain->spacing;
    const hfb_vec3 at = brush->centre;
    if (brush->kind == HFB_BRUSH_SPIKE) {
        raise_by(terrain, (uint32_t)(on_grid(at.x, spacing, terrain->columns) + 0.5f),
                 (uint32_t)(on_grid(at.z, spacing, terrain->rows) + 0.5f), brush->amount);
        return;
    }
    const uint32_t first_column =
        (uint32_t)on_grid(at.x - brush->radius, spacing, terrain->columns);
    const uint32_t last_column = (uint32_t)on_grid(at.x + brush->radius, spacing, terrain->columns);
    const uint32_t last_row = (uint32_t)on_grid(at.z + brush->radius, spacing, terrain->rows);
    for (uint32_t row = (uint32_t)on_grid(at.z - brush->radius, spacing, terrain->rows);
         row <= last_row; row++) {
        for (uint32_t column = first_column; column <= last_column; column++) {
            brush_sample(terrain, brush, column, row);
        }
    }
}
