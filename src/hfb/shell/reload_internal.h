// Watching the files of a run, for modes that start afresh when one changes.
#ifndef HFB_SHELL_RELOAD_INTERNAL_H
#define HFB_SHELL_RELOAD_INTERNAL_H

#include "hfb/shell/library_internal.h"

// A zeroed one has not looked yet.
typedef struct hfb_reload {
    uint64_t seen;
    double next_look;
} hfb_reload;

// Whether a file of the run's content has changed on disk since the last look. It looks a few times
// a second, however often it is called.
bool hfb_reload_due(hfb_reload *reload, const hfb_run *run);

// A new run with the same setup, from the files as they are now. NULL on failure.
hfb_run *hfb_reload_run(const hfb_library *library, const hfb_game *game, const hfb_run *run,
                        const hfb_path *mod, hfb_error *error);

#endif
