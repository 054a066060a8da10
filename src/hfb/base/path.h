// Paths as text: UTF-8, with forward slashes or, on Windows, either kind. Nothing here touches the
// disk.
#ifndef HFB_BASE_PATH_H
#define HFB_BASE_PATH_H

#include <stdbool.h>

#include "hfb/base/error.h"

enum {
    HFB_PATH_SIZE = 1024
};

// Passed and returned by value, so that no caller manages its memory.
typedef struct hfb_path {
    char text[HFB_PATH_SIZE];
} hfb_path;

hfb_path hfb_path_format(const char *format, ...) HFB_PRINTF(1, 2);

// What `reference` names when the file `holder` mentions it. Accepts backslashes, keeps an absolute
// reference as it is, and removes "." and "folder/..".
hfb_path hfb_path_resolve(const char *holder, const char *reference);

// For "maps/a.tmx": "maps", "a.tmx", "a" and ".tmx". The folder of a bare name is ".", and a
// missing extension is "".
hfb_path hfb_path_folder(const char *path);
const char *hfb_path_name(const char *path);
hfb_path hfb_path_stem(const char *path);
const char *hfb_path_extension(const char *path);

// Whether the path ends in `extension` (".tmx"), in any letter case.
bool hfb_path_is(const char *path, const char *extension);

#endif
