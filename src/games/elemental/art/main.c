// Makes every picture that EleMental ships: `hfb-elemental-art data/elemental`.
#include <stdio.h>

#include "games/elemental/art/painters.h"
#include "hfb/base/memory.h"
#include "hfb/base/path.h"
#include "hfb/media/png.h"

enum {
    HEIGHTS = 129,
    PLACES = 32,
    TEXTURE = 128,
    SKY = 768,
};

typedef struct work {
    const char *name;
    int width;
    int height;
    art_painter *paint;
    art_style style;
} work;

static const work works[] = {
    {"maps/mesa/heights", HEIGHTS, HEIGHTS, art_mesa, {.seed = 1}},
    {"maps/lagoon/heights", HEIGHTS, HEIGHTS, art_lagoon, {.seed = 2}},
    {"maps/summit/heights", HEIGHTS, HEIGHTS, art_summit, {.seed = 3}},
    {"maps/caldera/heights", HEIGHTS, HEIGHTS, art_caldera, {.seed = 4}},
    {"maps/mesa/props", PLACES, PLACES, art_places, {.seed = 1}},
    {"maps/lagoon/props", PLACES, PLACES, art_places, {.seed = 2}},
    {"maps/summit/props", PLACES, PLACES, art_places, {.seed = 3}},
    {"maps/caldera/props", PLACES, PLACES, art_places, {.seed = 4}},
    {"art/sky-noon", SKY, SKY / 2, art_sky, {5, {0x2a62b8ff, 0xf3d9b1ff, 0xfff4e2ff}}},
    {"art/sky-morning", SKY, SKY / 2, art_sky, {6, {0x1f74d6ff, 0xbfe6f2ff, 0xffffffff}}},
    {"art/sky-dusk", SKY, SKY / 2, art_sky, {7, {0x2b2f7aff, 0xf0b9b4ff, 0xffd9c4ff}}},
    {"art/sky-ash", SKY, SKY / 2, art_sky, {8, {0x1a1026ff, 0xb04a2aff, 0x59303aff}}},
    {"art/sand", TEXTURE, TEXTURE, art_ripples, {9, {0xc08a50ff, 0xe6b878ff}}},
    {"art/snow", TEXTURE, TEXTURE, art_ripples, {10, {0xb9c8e6ff, 0xf2f5ffff}}},
    {"art/grass", TEXTURE, TEXTURE, art_mottle, {11, {0x2f6b2cff, 0x8dbb4cff}}},
    {"art/ash", TEXTURE, TEXTURE, art_mottle, {12, {0x40383eff, 0x85767aff}}},
    {"art/sandstone", TEXTURE, TEXTURE, art_strata, {13, {0x7c3820ff, 0xd98a52ff}}},
    {"art/granite", TEXTURE, TEXTURE, art_strata, {14, {0x474b5aff, 0x9c9ea8ff}}},
    {"art/basalt", TEXTURE, TEXTURE, art_strata, {15, {0x211b24ff, 0x5e4c50ff}}},
    {"art/clay", TEXTURE, TEXTURE, art_cells, {16, {0xa3683eff, 0x4d2a18ff}}},
    {"art/shallows", TEXTURE, TEXTURE, art_cells, {17, {0x1f9db8ff, 0x9ff0eaff}}},
    {"art/glacier", TEXTURE, TEXTURE, art_cells, {18, {0x6aa5d8ff, 0xd6f0ffff}}},
    {"art/embers", TEXTURE, TEXTURE, art_cells, {19, {0x4a1a14ff, 0xffa028ff}}},
    {"art/crate", TEXTURE, TEXTURE, art_crate, {20, {0x5c3a1cff, 0xc99552ff}}},
    {"art/cloth", TEXTURE, TEXTURE, art_cloth, {21, {0xa8a8a8ff, 0xffffffff}}},
    {"art/dust", TEXTURE, TEXTURE, art_streaks, {22, {0x7a4a1e70, 0xf2c27af0}}},
    {"art/waves", TEXTURE, TEXTURE, art_streaks, {23, {0x0b55c4b8, 0xc8f4fff0}}},
    {"art/flames", TEXTURE, TEXTURE, art_streaks, {24, {0xb81c0890, 0xffd040f0}}},
    {"art/frost", TEXTURE, TEXTURE, art_streaks, {25, {0x8cc8f080, 0xfffffff0}}},
    {"art/cloud", TEXTURE, TEXTURE, art_mottle, {26, {0x1c1c34f0, 0x8a8cb4b0}}},
};

static bool make(const work *job, const char *folder, hfb_error *error)
{
    const hfb_picture picture = {job->width, job->height,
                                 hfb_alloc((size_t)job->width * (size_t)job->height, 4)};
    uint8_t *pixel = picture.rgba;
    for (int y = 0; y < job->height; y++) {
        for (int x = 0; x < job->width; x++) {
            const hfb_vec2 at = {(float)x / (float)job->width, (float)y / (float)job->height};
            const hfb_color color = job->paint(at, &job->style);
            for (int shift = 24; shift >= 0; shift -= 8) {
                *pixel++ = (uint8_t)(color >> shift);
            }
        }
    }
    const hfb_path path = hfb_path_format("%s/%s.png", folder, job->name);
    const bool saved = hfb_png_save(&picture, path.text, error);
    free(picture.rgba);
    return saved;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: %s FOLDER\n", argv[0]);
        return 2;
    }
    for (size_t i = 0; i < HFB_COUNT(works); i++) {
        hfb_error error = {0};
        if (!make(&works[i], argv[1], &error)) {
            hfb_error_print(&error);
            return 1;
        }
    }
    return 0;
}
