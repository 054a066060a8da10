// What `check` says of pictures and models.
#include <stdlib.h>

#include "hfb/base/text.h"
#include "hfb/media/image.h"
#include "hfb/media/model.h"
#include "hfb/shell/cli/cli_internal.h"

json_t *hfb_describe_image(const char *path, char summary[HFB_SUMMARY_SIZE], hfb_error *error)
{
    hfb_image image;
    if (!hfb_image_load(path, &image, error)) {
        return NULL;
    }
    int min = UINT16_MAX;
    int max = 0;
    for (size_t i = 0; i < 4 * (size_t)image.width * (size_t)image.height; i++) {
        if (i % 4 != 3) { // Alpha is no part of a height.
            min = HFB_MIN(min, image.rgba[i]);
            max = HFB_MAX(max, image.rgba[i]);
        }
    }
    free(image.rgba);
    hfb_text_format(summary, HFB_SUMMARY_SIZE, "picture, %dx%d, values %d to %d of 65535",
                    image.width, image.height, min, max);
    return json_pack("{ss si si si si}", "kind", "image", "width", image.width, "height",
                     image.height, "min", min, "max", max);
}

json_t *hfb_describe_model(const char *path, char summary[HFB_SUMMARY_SIZE], hfb_error *error)
{
    hfb_model model = {0};
    json_t *report = NULL;
    if (hfb_model_load(path, &model, error)) {
        hfb_text_format(summary, HFB_SUMMARY_SIZE, "model, meshes: %u, faces: %u", model.mesh_count,
                        model.face_count);
        report = json_pack("{ss si si}", "kind", "model", "meshes", (int)model.mesh_count, "faces",
                           (int)model.face_count);
    }
    hfb_model_free(&model);
    return report;
}
