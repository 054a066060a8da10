#include "hfb/scene/poster.h"
#include "hfb/shell/cli/cli_internal.h"

static hfb_status render(const hfb_library *library, const hfb_arguments *arguments,
                         hfb_error *error)
{
    (void)library;
    const char *out = arguments->text[HFB_OPTION_OUT];
    if (out == NULL) {
        hfb_error_set(error, NULL, 0, "render needs --out PNG");
        return HFB_BAD_USAGE;
    }
    if (!hfb_cli_may_write(out, ".png", error)) {
        return HFB_BAD_USAGE;
    }
    hfb_tmx *map = hfb_tmx_load(arguments->operands[0], error);
    const bool saved = map != NULL && hfb_poster_save(map, out, error);
    hfb_tmx_free(map);
    return saved ? HFB_DONE : HFB_FAILED;
}

const hfb_cli_command hfb_render_command = {
    .name = "render",
    .operands = "MAP.tmx",
    .about = "Draws a Tiled map's tile and image layers into a PNG",
    .min_operands = 1,
    .max_operands = 1,
    .options = HFB_TAKES(OUT),
    .run = render,
};
