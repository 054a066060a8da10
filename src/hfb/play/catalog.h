// Finds a game's maps and rules files on disk.
#ifndef HFB_PLAY_CATALOG_H
#define HFB_PLAY_CATALOG_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/error.h"
#include "hfb/base/path.h"
#include "hfb/formats/bundle.h"
#include "hfb/play/rules.h"

// Where one game's files are. Each folder may have maps in maps/, and a later folder's file
// replaces an earlier one's of the same name. A path may be empty.
typedef struct hfb_catalog {
    hfb_path shipped;     // Rules files and maps.
    hfb_path player;      // Maps only.
    hfb_path mod;         // Rules files and maps.
    hfb_decoder *decoder; // For the bundles that it gathers. Optional.
} hfb_catalog;

// The last four come from a TMX map's properties or an XML map's root attributes, of those names.
typedef struct hfb_map_info {
    char name[HFB_MAP_NAME_SIZE];
    hfb_path path;
    bool shipped;
    char title[96];               // Defaults to the name.
    char difficulty[HFB_ID_SIZE]; // In lower case. May be empty.
    char about[200];
    int32_t order; // Maps are listed by this and then by name; those without it come last.
} hfb_map_info;

typedef struct hfb_map_list {
    hfb_map_info *items; // Release with free().
    uint32_t count;
} hfb_map_list;

// Where this program's data is: share/hfb beside its bin folder.
hfb_path hfb_data_folder(void);

// A map that cannot be read is listed too, so that choosing it shows what is wrong.
hfb_map_list hfb_catalog_maps(const hfb_catalog *catalog);
// Reads only the map of this name. False if it is not listed.
bool hfb_catalog_find_map(const hfb_catalog *catalog, const char *name, hfb_map_info *info);

// An open bundle of the rules files and one map: a listed name, a file's path, NULL for the first
// map if there is any, or "" for none, as a daily mode needs. Sets the setup's map name. NULL on
// failure.
hfb_bundle *hfb_catalog_gather(const hfb_catalog *catalog, const char *map, hfb_setup *setup,
                               hfb_error *error);

// The blob that holds the setup's map, or NULL.
const hfb_blob *hfb_catalog_map_blob(const hfb_bundle *content, const hfb_setup *setup);

#endif
