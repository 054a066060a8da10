// Terrain made ready for drawing: square pieces that grow coarser with distance. A piece is built
// when it is first seen, and again only after the ground under it has changed.
#ifndef HFB_SCENE_TERRAIN_H
#define HFB_SCENE_TERRAIN_H

#include "hfb/draw/surface.h"
#include "hfb/formats/samples.h"
#include "hfb/sim/terrain.h"

// In a picture of paint, black leaves the choice of texture to slope and height. One, two and three
// steps of grey put on the land's first, second and third.
enum {
    HFB_PAINT_STEP = UINT16_MAX / 3
};

typedef struct hfb_terrain_scene hfb_terrain_scene;

// Both arguments outlive it.
hfb_terrain_scene *hfb_terrain_scene_create(const hfb_terrain *terrain, hfb_resources *resources);
// Accepts NULL.
void hfb_terrain_scene_destroy(hfb_terrain_scene *scene);
// Forgets every piece. Call it when the state has jumped, as revisions may then repeat.
void hfb_terrain_scene_reset(hfb_terrain_scene *scene);
// Stretches a picture of paint over the ground. Its bytes must last until the next call.
void hfb_terrain_scene_paint(hfb_terrain_scene *scene, hfb_samples paint);

// Draws into an open 3D scene. A piece is split while the eye is within `detail` times its width.
// Returns how many pieces it had to build.
uint32_t hfb_terrain_scene_draw(hfb_terrain_scene *scene, hfb_draw_list *list, hfb_vec3 eye,
                                float detail, const hfb_finish *finish);

#endif
