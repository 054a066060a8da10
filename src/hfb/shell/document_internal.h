// A file that is being edited: each of its states as bytes, for undo, and what is on disk.
#ifndef HFB_SHELL_DOCUMENT_INTERNAL_H
#define HFB_SHELL_DOCUMENT_INTERNAL_H

#include "hfb/base/file.h"

typedef struct hfb_document {
    hfb_path path;
    hfb_buffer *states; // Oldest first.
    size_t count;
    size_t capacity;
    size_t current;
    hfb_buffer kept;    // What was last read or saved. Anything else is unsaved work.
    hfb_file_info seen; // The file at that time.
} hfb_document;

// Reads `source`, or starts from `blank` if there is no such file. It will be saved to `path`.
bool hfb_document_open(hfb_document *document, const char *source, const char *path,
                       const char *blank, hfb_error *error);
// Also after a failure to open.
void hfb_document_close(hfb_document *document);

hfb_span hfb_document_bytes(const hfb_document *document);
// A new state after the current one, in place of any that were undone. The oldest states go once
// there are many megabytes of them.
void hfb_document_push(hfb_document *document, hfb_span bytes);
// Takes back the last push for good.
void hfb_document_drop(hfb_document *document);
bool hfb_document_can_step(const hfb_document *document, int direction);
// -1 undoes and 1 redoes.
void hfb_document_step(hfb_document *document, int direction);

bool hfb_document_unsaved(const hfb_document *document);
// Whether another program has written the file since it was last read or saved.
bool hfb_document_changed_outside(const hfb_document *document);
// Pushes the file as it is now.
bool hfb_document_reload(hfb_document *document, hfb_error *error);
bool hfb_document_save(hfb_document *document, hfb_error *error);

#endif
