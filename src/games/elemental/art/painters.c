#include "games/elemental/art/painters.h"

#include "hfb/base/random.h"

// From 0 to 1.
static float dice(int x, int y, uint32_t seed)
{
    hfb_random random = {(uint64_t)seed << 40 ^ (uint64_t)x << 20 ^ (uint64_t)y};
    return hfb_random_between(&random, 0, 1);
}

// From 0 at `from` to 1 at `to`, smoothly.
static float ramp(float from, float to, float value)
{
    const float part = HFB_CLAMP((value - from) / (to - from), 0, 1);
    return part * part * (3 - 2 * part);
}

// Value noise that tiles, with this many cells each way in its first octave.
static float noise(hfb_vec2 at, int across, int down, int octaves, uint32_t seed)
{
    const hfb_vec2 place = {(at.x - floorf(at.x)) * (float)across,
                            (at.y - floorf(at.y)) * (float)down};
    const int x = (int)place.x;
    const int y = (int)place.y;
    float rows[2];
    for (int i = 0; i < 2; i++) {
        const int row = (y + i) % down;
        rows[i] = hfb_lerp(dice(x % across, row, seed), dice((x + 1) % across, row, seed),
                           ramp(0, 1, place.x - (float)x));
    }
    const float own = hfb_lerp(rows[0], rows[1], ramp(0, 1, place.y - (float)y));
    return octaves > 1
               ? hfb_lerp(own, noise(at, 2 * across, 2 * down, octaves - 1, seed + 99), 0.42f)
               : own;
}

static float from_middle(hfb_vec2 at)
{
    return 2 * hfb_v2_length(hfb_v2(at.x - 0.5f, at.y - 0.5f));
}

// Adds the cliffs that enclose an arena. A height is the mean of three channels, so spreading it
// over them gives three times as many levels.
static hfb_color walled(hfb_vec2 at, const art_style *style, float height)
{
    const float out = powf(powf(2 * at.x - 1, 4) + powf(2 * at.y - 1, 4), 0.25f);
    const float crags = noise(at, 9, 9, 3, style->seed + 7);
    height += ramp(0.78f, 1, out + 0.2f * (crags - 0.5f)) * (0.12f + 0.36f * crags);
    const uint32_t level = (uint32_t)(HFB_CLAMP(height, 0, 1) * 765);
    return level / 3 << 24 | (level + 1) / 3 << 16 | (level + 2) / 3 << 8 | 0xff;
}

hfb_color art_mesa(hfb_vec2 at, const art_style *style)
{
    const float buttes = noise(at, 7, 7, 2, style->seed) * ramp(0.05f, 0.4f, from_middle(at));
    const float dunes = 0.15f + 0.13f * noise(at, 5, 5, 3, style->seed + 1);
    return walled(at, style, dunes + 0.2f * ramp(0.62f, 0.7f, buttes));
}

hfb_color art_lagoon(hfb_vec2 at, const art_style *style)
{
    const float out = from_middle(at) + 0.3f * (noise(at, 5, 5, 2, style->seed) - 0.5f);
    const float land = ramp(0.24f, 0, out) + ramp(0.36f, 0.7f, out);
    return walled(at, style, 0.17f + land * (0.03f + 0.2f * noise(at, 7, 7, 3, style->seed + 1)));
}

hfb_color art_summit(hfb_vec2 at, const art_style *style)
{
    const float ridges = 1 - fabsf(2 * noise(at, 4, 4, 3, style->seed) - 1);
    return walled(at, style,
                  0.12f + 0.15f * ridges * ridges + 0.22f * ramp(0.6f, 0.08f, from_middle(at)));
}

hfb_color art_caldera(hfb_vec2 at, const art_style *style)
{
    const float out = from_middle(at) + 0.14f * (noise(at, 6, 6, 2, style->seed) - 0.5f);
    const float passes = ramp(-0.9f, 0.3f, cosf(4 * atan2f(at.y - 0.5f, at.x - 0.5f)));
    const float rim = ramp(0.18f, 0, fabsf(out - 0.42f)) * passes;
    const float floor = 0.13f + 0.06f * ramp(0.15f, 0.35f, out);
    return walled(at, style, floor + 0.14f * rim + 0.08f * noise(at, 8, 8, 3, style->seed + 1));
}

hfb_color art_places(hfb_vec2 at, const art_style *style)
{
    const float roll = dice((int)(at.x * 1024), (int)(at.y * 1024), style->seed);
    const bool near = from_middle(at) < 0.66f;
    return near && roll < 0.04f ? HFB_WHITE : near && roll > 0.982f ? 0x808080ff : 0xff;
}

hfb_color art_sky(hfb_vec2 at, const art_style *style)
{
    const hfb_color *colors = style->colors;
    const float rise = HFB_MAX(1 - 2 * at.y, 0);
    hfb_color color = hfb_mix(colors[1], colors[0], powf(ramp(-0.05f, 0.6f, rise), 0.6f));
    const float sun = hfb_v2_length(hfb_v2(3.4f * (at.x - 0.125f), rise - 0.36f));
    color = hfb_mix(color, 0xfff6dcff, ramp(0.04f, 0.025f, sun) + 0.5f * expf(-6 * sun));
    const float cloud = noise(at, 10, 22, 4, style->seed);
    color =
        hfb_mix(color, colors[2],
                0.85f * ramp(0.52f, 0.75f, cloud) * ramp(0.9f, 0.6f, rise) * ramp(0, 0.12f, rise));
    const float peaks = 0.2f * noise(hfb_v2(at.x, 0), 18, 1, 4, style->seed + 1);
    const hfb_color haze = hfb_mix(colors[1], colors[0], 3 * rise);
    return hfb_mix(color, haze, ramp(peaks + 0.004f, peaks - 0.004f, rise));
}

static hfb_color shade(const art_style *style, float fraction)
{
    return hfb_mix(style->colors[0], style->colors[1], fraction);
}

hfb_color art_ripples(hfb_vec2 at, const art_style *style)
{
    const float wave =
        sinf(HFB_TAU * (7 * at.x + 3 * at.y + 2.2f * noise(at, 3, 3, 2, style->seed)));
    return shade(style, 0.2f + 0.16f * wave + 0.7f * noise(at, 16, 16, 4, style->seed + 1));
}

hfb_color art_mottle(hfb_vec2 at, const art_style *style)
{
    const float fine = noise(at, 32, 32, 2, style->seed + 1);
    return shade(style, noise(at, 5, 5, 3, style->seed) + 0.7f * (fine - 0.5f));
}

hfb_color art_strata(hfb_vec2 at, const art_style *style)
{
    const hfb_vec2 bent = {at.x, at.y + 0.1f * noise(at, 4, 4, 3, style->seed)};
    const float fine = noise(at, 16, 16, 3, style->seed + 2);
    return shade(style, noise(bent, 2, 12, 3, style->seed + 1) + 0.7f * (fine - 0.5f));
}

// The second colour runs along the borders between scattered cells.
hfb_color art_cells(hfb_vec2 at, const art_style *style)
{
    const int side = 5;
    float nearest[2] = {9, 9};
    for (int i = 0; i < 9; i++) {
        const int x = (int)(at.x * (float)side) + i % 3 - 1;
        const int y = (int)(at.y * (float)side) + i / 3 - 1;
        const hfb_vec2 point = {(float)x + dice((x + side) % side, (y + side) % side, style->seed),
                                (float)y +
                                    dice((x + side) % side, (y + side) % side, style->seed + 1)};
        const float distance = hfb_v2_length(hfb_v2_along(point, at, (float)-side));
        nearest[1] = fminf(nearest[1], fmaxf(nearest[0], distance));
        nearest[0] = fminf(nearest[0], distance);
    }
    const float grain = noise(at, 10, 10, 3, style->seed + 2);
    return shade(style, ramp(0.2f * grain, 0, nearest[1] - nearest[0]) * 0.8f + 0.25f * grain);
}

hfb_color art_streaks(hfb_vec2 at, const art_style *style)
{
    return shade(style, ramp(0.35f, 0.8f, noise(hfb_v2(at.x, at.y + at.x), 3, 10, 3, style->seed)));
}

hfb_color art_crate(hfb_vec2 at, const art_style *style)
{
    const float edge = fminf(fminf(at.x, 1 - at.x), fminf(at.y, 1 - at.y));
    const float batten = fminf(edge - 0.12f, fabsf(at.x - at.y) - 0.09f);
    const float gap = ramp(0, 0.2f, fabsf(sinf(5 * HFB_PI * at.y)));
    const float wood = batten < 0 ? 0.65f : 0.4f * gap * ramp(0, 0.04f, batten);
    return shade(style, wood - 0.15f + 0.5f * noise(at, 3, 30, 2, style->seed));
}

// With a band of trim at the hem.
hfb_color art_cloth(hfb_vec2 at, const art_style *style)
{
    const float zigzag = 0.84f + 0.05f * fabsf(fmodf(at.x * 16, 2) - 1);
    const bool trim = fabsf(at.y - zigzag) < 0.02f || fabsf(at.y - 0.95f) < 0.015f;
    return shade(style, trim ? 1 : 0.5f * noise(at, 16, 3, 3, style->seed));
}
