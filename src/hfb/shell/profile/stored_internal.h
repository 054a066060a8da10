// One versioned XML file of the player's profile. A file that fails to load is never written over.
#ifndef HFB_SHELL_PROFILE_STORED_INTERNAL_H
#define HFB_SHELL_PROFILE_STORED_INTERNAL_H

#include "hfb/base/path.h"
#include "hfb/shell/profile/writer_internal.h"

typedef struct hfb_stored_format {
    const char *root;
    int32_t version;
    // `root` is NULL where there is no file, and then this must give the defaults.
    void (*read)(void *contents, hfb_node *root);
    void (*write)(const void *contents, hfb_node *root);
} hfb_stored_format;

typedef struct hfb_stored {
    const hfb_stored_format *format;
    hfb_path path;
    bool damaged;
} hfb_stored;

// On failure `contents` has the defaults, and the file is marked as damaged.
bool hfb_stored_load(hfb_stored *file, void *contents, hfb_error *error);
// Does nothing to a damaged file.
void hfb_stored_save(const hfb_stored *file, const void *contents, hfb_writer *writer);

#endif
