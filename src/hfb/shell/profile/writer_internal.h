// Writes the player's files on a thread of its own, in order, so that a slow disk never costs a
// frame.
#ifndef HFB_SHELL_PROFILE_WRITER_INTERNAL_H
#define HFB_SHELL_PROFILE_WRITER_INTERNAL_H

#include "hfb/formats/xml.h"
#include "hfb/play/replay.h"

typedef struct hfb_writer hfb_writer;

hfb_writer *hfb_writer_create(void);
// Finishes what is queued. Accepts NULL.
void hfb_writer_destroy(hfb_writer *writer);

// These copy what they need. The document's file is readable by its owner only.
void hfb_writer_put_xml(hfb_writer *writer, const char *path, const hfb_xml *xml);
// Once the replay is safe on disk, the file `superseded` is removed, unless that is NULL.
void hfb_writer_put_replay(hfb_writer *writer, const char *path, const hfb_replay *replay,
                           const char *superseded);

// Waits until all that is queued is on disk.
void hfb_writer_flush(hfb_writer *writer);
// False, once, after a write has failed.
bool hfb_writer_check(hfb_writer *writer, hfb_error *error);

#endif
