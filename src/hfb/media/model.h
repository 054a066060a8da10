// Reading models: DirectX (.x), MilkShape (.ms3d), glTF and OBJ, as triangles in their rest pose.
#ifndef HFB_MEDIA_MODEL_H
#define HFB_MEDIA_MODEL_H

#include <stdint.h>

#include "hfb/base/arena.h"
#include "hfb/base/path.h"
#include "hfb/base/vec.h"

enum {
    HFB_MODEL_MAX_BYTES = 64 << 20,
    HFB_MODEL_MAX_TRIANGLES = 1 << 20
};

// The triangles of one material, in the whole model's frame.
typedef struct hfb_model_part {
    hfb_vec3 *points;
    hfb_vec3 *normals;
    hfb_vec2 *uvs; // From the picture's top left; zero if it has none.
    uint32_t point_count;
    uint32_t *corners; // Three indices a triangle, anticlockwise from outside.
    uint32_t triangle_count;
    hfb_vec3 color;   // From 0 to 1.
    hfb_path texture; // Empty if it has none, or one inside the file. It may be missing.
} hfb_model_part;

typedef struct hfb_model {
    hfb_model_part *parts; // One for each use of a mesh.
    uint32_t part_count;
    uint32_t mesh_count; // These two count what the file holds.
    uint32_t face_count;
    hfb_vec3 low; // Its bounds.
    hfb_vec3 high;
    hfb_arena arena;
} hfb_model;

// Reads into a zeroed model. Free it after a failure too.
bool hfb_model_load(const char *path, hfb_model *model, hfb_error *error);
void hfb_model_free(hfb_model *model);

#endif
