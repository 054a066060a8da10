#include "hfb/shell/reload_internal.h"

#include "hfb/base/clock.h"
#include "hfb/base/file.h"
#include "hfb/base/hash.h"

static const double look_every = 0.2;

// Of the bytes, since two edits may share a size and a second.
static uint64_t hash_files(const hfb_bundle *content)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < hfb_bundle_count(content); i++) {
        const hfb_blob *blob = hfb_bundle_at(content, i);
        hfb_buffer file = {0};
        hfb_error error;
        if (blob->on_disk && hfb_file_read(blob->origin, HFB_BUNDLE_MAX_BYTES, &file, &error)) {
            hash = hfb_hash_bytes(hash, file.data, file.size);
        }
        hfb_buffer_free(&file);
    }
    return hash;
}

bool hfb_reload_due(hfb_reload *reload, const hfb_run *run)
{
    if (hfb_clock_now() < reload->next_look) {
        return false;
    }
    const hfb_reload before = *reload;
    *reload = (hfb_reload){hash_files(hfb_run_source(run)->content), hfb_clock_now() + look_every};
    return before.next_look > 0 && reload->seen != before.seen;
}

hfb_run *hfb_reload_run(const hfb_library *library, const hfb_game *game, const hfb_run *run,
                        const hfb_path *mod, hfb_error *error)
{
    const hfb_game_desc *source = hfb_run_source(run);
    const hfb_request request = {
        .game = game,
        .map = hfb_path_format("%s", source->map != NULL ? source->map->origin : ""),
        .mod = *mod,
        .setup = *source->setup,
    };
    return hfb_library_start(library, &request, true, error);
}
