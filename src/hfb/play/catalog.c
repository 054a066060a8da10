#include "hfb/play/catalog.h"

#include <ctype.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"

hfb_path hfb_data_folder(void)
{
    const hfb_path program = hfb_program_folder();
    // The Windows zip has its program at the top, not in bin.
    const hfb_path beside = hfb_path_format("%s/share/hfb", program.text);
    return hfb_file_inspect(beside.text).is_folder ? beside
                                                   : hfb_path_resolve(program.text, "share/hfb");
}

static void set_detail(hfb_map_info *info, const char *name, const char *value)
{
    int64_t order = 0;
    if (hfb_text_matches(name, "title") && value[0] != '\0') {
        hfb_text_copy(info->title, sizeof info->title, value);
    } else if (hfb_text_matches(name, "about")) {
        hfb_text_copy(info->about, sizeof info->about, value);
    } else if (hfb_text_matches(name, "order") && hfb_parse_i64(value, &order)) {
        info->order = (int32_t)HFB_CLAMP(order, INT32_MIN, INT32_MAX);
    } else if (hfb_text_matches(name, "difficulty")) {
        hfb_text_copy(info->difficulty, sizeof info->difficulty, value);
        for (char *letter = info->difficulty; *letter != '\0'; letter++) {
            *letter = (char)tolower((unsigned char)*letter);
        }
    }
}

// The defaults stay if it cannot be read.
static void describe_map(const hfb_blob *map, hfb_map_info *info)
{
    *info = (hfb_map_info){.order = INT32_MAX, .path = hfb_path_format("%s", map->origin)};
    const hfb_path stem = hfb_path_stem(map->name);
    hfb_text_copy(info->name, sizeof info->name, stem.text);
    hfb_text_copy(info->title, sizeof info->title, stem.text);
    hfb_error ignored;
    hfb_xml *xml = hfb_blob_xml(map, &ignored);
    if (xml == NULL) {
        return;
    }
    hfb_node *root = hfb_xml_root(xml, NULL);
    const char *const details[] = {"title", "about", "order", "difficulty"};
    for (size_t i = 0; i < HFB_COUNT(details); i++) {
        set_detail(info, details[i], hfb_xml_text_or(root, details[i], ""));
    }
    HFB_XML_EACH (property, hfb_xml_first(root, "properties"), "property") {
        set_detail(info, hfb_xml_text_or(property, "name", ""),
                   hfb_xml_text_or(property, "value", hfb_xml_content(property)));
    }
    hfb_xml_free(xml);
}

static hfb_map_info *find_map(const hfb_map_list *list, const char *name)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (hfb_text_matches(list->items[i].name, name)) {
            return &list->items[i];
        }
    }
    return NULL;
}

// Fills in names and paths only.
static void list_folder(hfb_map_list *list, size_t *capacity, const hfb_path *root, bool shipped)
{
    const hfb_path folder = hfb_path_format("%s/maps", root->text);
    hfb_listing listing = root->text[0] != '\0' ? hfb_folder_list(folder.text) : (hfb_listing){0};
    for (size_t i = 0; i < listing.count; i++) {
        const char *file = listing.names[i];
        if (!hfb_path_is(file, ".tmx") && !hfb_path_is(file, ".xml")) {
            continue;
        }
        const hfb_path stem = hfb_path_stem(file);
        hfb_map_info *info = find_map(list, stem.text);
        if (info == NULL) {
            list->items = hfb_grow(list->items, capacity, list->count + 1, sizeof *list->items);
            info = &list->items[list->count++];
        }
        *info = (hfb_map_info){
            .path = hfb_path_format("%s/%s", folder.text, file),
            .shipped = shipped,
        };
        hfb_text_copy(info->name, sizeof info->name, stem.text);
    }
    hfb_listing_free(&listing);
}

static hfb_map_list list_files(const hfb_catalog *catalog)
{
    hfb_map_list list = {0};
    size_t capacity = 0;
    list_folder(&list, &capacity, &catalog->shipped, true);
    list_folder(&list, &capacity, &catalog->player, false);
    list_folder(&list, &capacity, &catalog->mod, false);
    return list;
}

static void read_details(hfb_map_info *info)
{
    const hfb_map_info listed = *info;
    hfb_buffer bytes = {0};
    hfb_error ignored;
    const bool read = hfb_file_read(listed.path.text, HFB_BUNDLE_MAX_BYTES, &bytes, &ignored);
    const hfb_blob map = {
        .name = listed.path.text,
        .origin = listed.path.text,
        .bytes = read ? hfb_buffer_span(&bytes) : hfb_span_of_text(""),
    };
    describe_map(&map, info);
    info->shipped = listed.shipped;
    hfb_buffer_free(&bytes);
}

static int compare_maps(const void *left, const void *right)
{
    const hfb_map_info *a = left;
    const hfb_map_info *b = right;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

hfb_map_list hfb_catalog_maps(const hfb_catalog *catalog)
{
    hfb_map_list list = list_files(catalog);
    for (uint32_t i = 0; i < list.count; i++) {
        read_details(&list.items[i]);
    }
    if (list.count > 0) {
        qsort(list.items, list.count, sizeof *list.items, compare_maps);
    }
    return list;
}

bool hfb_catalog_find_map(const hfb_catalog *catalog, const char *name, hfb_map_info *info)
{
    hfb_map_list list = list_files(catalog);
    const hfb_map_info *listed = find_map(&list, name);
    const bool found = listed != NULL;
    if (found) {
        *info = *listed;
        read_details(info);
    }
    free(list.items);
    return found;
}

// Leaves `path` empty if no map is asked for and the game has none.
static bool locate_map(const hfb_catalog *catalog, const char *map, hfb_path *path,
                       hfb_error *error)
{
    hfb_map_list list = map != NULL ? list_files(catalog) : hfb_catalog_maps(catalog);
    const hfb_map_info *listed = map != NULL ? find_map(&list, map) : list.items;
    *path = listed != NULL ? listed->path : hfb_path_format("%s", map != NULL ? map : "");
    const bool found =
        listed != NULL || map == NULL || map[0] == '\0' || strpbrk(map, "./") != NULL;
    if (!found) {
        char known[200] = "";
        for (uint32_t i = 0; i < list.count; i++) {
            hfb_text_append(known, sizeof known, ", %s", list.items[i].name);
        }
        hfb_error_set(error, map, 0, "there is no such map; name a file%s", known);
    }
    free(list.items);
    return found;
}

static bool add_rules(hfb_bundle *content, const hfb_path *folder, hfb_error *error)
{
    hfb_listing listing = hfb_folder_list(folder->text);
    bool added = true;
    for (size_t i = 0; added && i < listing.count; i++) {
        if (hfb_path_is(listing.names[i], ".xml")) {
            const hfb_path path = hfb_path_format("%s/%s", folder->text, listing.names[i]);
            added = hfb_bundle_add_file(content, listing.names[i], path.text, error) != NULL;
        }
    }
    hfb_listing_free(&listing);
    return added;
}

static bool add_map(hfb_bundle *content, const hfb_path *path, hfb_setup *setup, hfb_error *error)
{
    const hfb_path stem = hfb_path_stem(path->text);
    const hfb_path name = hfb_path_format("maps/%s", hfb_path_name(path->text));
    if (!hfb_text_is_printable(hfb_span_of_text(name.text))) {
        return hfb_fail(error, path->text, 0, "its name is not printable UTF-8; rename the file");
    }
    hfb_text_copy(setup->map, sizeof setup->map, stem.text);
    return path->text[0] == '\0' ||
           hfb_bundle_add_file(content, name.text, path->text, error) != NULL;
}

hfb_bundle *hfb_catalog_gather(const hfb_catalog *catalog, const char *map, hfb_setup *setup,
                               hfb_error *error)
{
    hfb_bundle *content = hfb_bundle_create();
    hfb_bundle_set_decoder(content, catalog->decoder);
    hfb_path path;
    if (locate_map(catalog, map, &path, error) && add_rules(content, &catalog->shipped, error) &&
        add_rules(content, &catalog->mod, error) && add_map(content, &path, setup, error)) {
        return content;
    }
    hfb_bundle_release(content);
    return NULL;
}

const hfb_blob *hfb_catalog_map_blob(const hfb_bundle *content, const hfb_setup *setup)
{
    // A map may bring files of its own name, such as a tileset or a heightmap, so rank the kinds.
    const hfb_blob *best = NULL;
    int best_rank = 0;
    for (uint32_t i = 0; i < hfb_bundle_count(content); i++) {
        const hfb_blob *blob = hfb_bundle_at(content, i);
        const hfb_path name =
            hfb_path_format("maps/%s%s", setup->map, hfb_path_extension(blob->name));
        const int rank = hfb_path_is(blob->name, ".tmx") ? 3 : 1 + hfb_path_is(blob->name, ".xml");
        if (strcmp(blob->name, name.text) == 0 && rank > best_rank) {
            best = blob;
            best_rank = rank;
        }
    }
    return best;
}
