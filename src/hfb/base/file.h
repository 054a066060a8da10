// Whole files and folders. Errors name the path.
#ifndef HFB_BASE_FILE_H
#define HFB_BASE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hfb/base/bytes.h"
#include "hfb/base/error.h"
#include "hfb/base/path.h"

typedef struct hfb_file_info {
    bool exists;
    bool is_folder;
    uint64_t size;
    int64_t changed; // Seconds since 1970.
} hfb_file_info;

typedef struct hfb_listing {
    char **names; // In byte order, without the folder.
    size_t count;
} hfb_listing;

// A zeroed lock is not held.
typedef struct hfb_lock {
    bool held;
    bool contested; // Another program holds it.
    int file;
} hfb_lock;

hfb_file_info hfb_file_inspect(const char *path);

// Appends the file to `out`. Refuses one over `limit` bytes without reading it.
bool hfb_file_read(const char *path, size_t limit, hfb_buffer *out, hfb_error *error);

// Writes a temporary file, syncs it and renames it, so that `path` is always whole, old or new.
// Makes the folders on the way.
bool hfb_file_write(const char *path, hfb_span bytes, hfb_error *error);

// The same, for a file that only its owner may read.
bool hfb_file_write_private(const char *path, hfb_span bytes, hfb_error *error);

// Tries to lock the file, which it makes if need be, until release or the program's end. Finding
// it contested is no failure.
bool hfb_file_lock(const char *path, hfb_lock *lock, hfb_error *error);
void hfb_lock_release(hfb_lock *lock);

typedef struct hfb_new_file {
    const char *path;
    hfb_span bytes;
} hfb_new_file;

// For files that belong together: none is replaced until all have been written, and each that is
// replaced stays as PATH.bak.
bool hfb_files_replace(const hfb_new_file *files, size_t count, hfb_error *error);

// FOLDER/STEM.EXT or, if that exists, the first of STEM-2.EXT, STEM-3.EXT... that does not.
hfb_path hfb_file_unused(const char *folder, const char *stem, const char *extension);

// Makes the folder and those above it, as far as they are missing.
bool hfb_folder_make(const char *path, hfb_error *error);

// Lists what is not hidden. A missing folder is empty.
hfb_listing hfb_folder_list(const char *path);
void hfb_listing_free(hfb_listing *listing);

// The absolute path of a file. Empty if there is no such file.
hfb_path hfb_file_absolute(const char *path);

// The folder that holds the running program.
hfb_path hfb_program_folder(void);

#endif
