// A map that is being edited, with its pictures: each of its states, for undo, and what is on disk.
#ifndef HFB_SHELL_DOCUMENT_INTERNAL_H
#define HFB_SHELL_DOCUMENT_INTERNAL_H

#include "hfb/base/file.h"
#include "hfb/shell/editor.h"

enum {
    HFB_MAP_SHEET = HFB_EDITOR_PICTURES, // After the pictures, which must be saved before it.
    HFB_SHEETS,
};

// What one file holds. States share those that did not change.
typedef struct hfb_sheet {
    uint32_t holders;
    hfb_path path;
    hfb_path reference; // How the map names it.
    hfb_buffer bytes;   // A picture's are decoded.
    uint64_t hash;
    bool just_read; // From a file that was then as `seen` says.
    hfb_file_info seen;
} hfb_sheet;

typedef struct hfb_revision {
    hfb_sheet *sheets[HFB_SHEETS]; // NULL for a picture that the map does not name.
} hfb_revision;

// A file as it was last read or saved. Anything else in a sheet is unsaved work.
typedef struct hfb_kept_file {
    hfb_path path;
    uint64_t hash;
    hfb_file_info seen;
} hfb_kept_file;

typedef struct hfb_document {
    const hfb_editor *editor;
    hfb_path path;
    hfb_revision *states; // Oldest first.
    size_t count;
    size_t capacity;
    size_t current;
    hfb_kept_file *kept;
    size_t kept_count;
    size_t kept_capacity;
} hfb_document;

// Reads `source`, or starts from the editor's blank map if there is no such file. It will be saved
// to `path`, which must be the same if it has pictures.
bool hfb_document_open(hfb_document *document, const hfb_editor *editor, const char *source,
                       const char *path, hfb_error *error);
// A map that is not on disk yet, and whose pictures get new files. It empties their buffers.
void hfb_document_create(hfb_document *document, const hfb_editor *editor, hfb_xml *xml,
                         hfb_buffer *pictures, const char *path);
// Also after a failure to open.
void hfb_document_close(hfb_document *document);

// Of the current state. NULL for a picture that it lacks.
const hfb_sheet *hfb_document_sheet(const hfb_document *document, uint32_t index);
// A new state after the current one, in place of any that were undone. It empties the buffers of
// changed pictures, and reads any other that the map has come to name. The oldest states go once
// there are many megabytes of them.
bool hfb_document_push(hfb_document *document, hfb_xml *xml, hfb_buffer *pictures,
                       hfb_error *error);
// After a push or a reload: keeps the new state, or takes it back for good.
void hfb_document_accept(hfb_document *document);
void hfb_document_drop(hfb_document *document);
bool hfb_document_can_step(const hfb_document *document, int direction);
// -1 undoes and 1 redoes.
void hfb_document_step(hfb_document *document, int direction);

// Notes that the sheet's file, which was as `seen` says, holds just this.
void hfb_document_mark_kept(hfb_document *document, const hfb_sheet *sheet, hfb_file_info seen);
// Whether its file is newer, and it has no unsaved work.
bool hfb_document_is_stale(const hfb_document *document, const hfb_sheet *sheet);
bool hfb_document_unsaved(const hfb_document *document);
// Whether another program has written any of its files since they were last read or saved.
bool hfb_document_changed_outside(const hfb_document *document);
// Whether one such file has no unsaved work here.
bool hfb_document_can_reload(const hfb_document *document);
// Pushes a state with those files as they are now.
bool hfb_document_reload(hfb_document *document, hfb_error *error);
// Writes the files that differ, all or none. Each that it replaces stays as NAME.bak.
bool hfb_document_save(hfb_document *document, hfb_error *error);
// Saves the current state as another map, with pictures of its own.
bool hfb_document_save_copy(const hfb_document *document, const char *path, hfb_error *error);

#endif
