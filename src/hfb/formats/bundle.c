#include "hfb/formats/bundle.h"

#include <assert.h>
#include <openssl/sha.h>
#include <stdatomic.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"

// A blob, and the memory behind it.
typedef struct entry {
    hfb_blob blob;
    hfb_path name;
    hfb_path origin;
    hfb_buffer bytes;
} entry;

struct hfb_bundle {
    atomic_uint holders;
    bool sealed;
    hfb_decoder *decoder;
    size_t size; // Of all its files.
    uint32_t count;
    entry *entries[HFB_BUNDLE_MAX_FILES];
};

hfb_bundle *hfb_bundle_create(void)
{
    hfb_bundle *bundle = hfb_alloc(1, sizeof *bundle);
    atomic_init(&bundle->holders, 1);
    return bundle;
}

hfb_bundle *hfb_bundle_retain(hfb_bundle *bundle)
{
    atomic_fetch_add(&bundle->holders, 1);
    return bundle;
}

static void free_entry(entry *file)
{
    hfb_buffer_free(&file->bytes);
    free(file);
}

void hfb_bundle_release(hfb_bundle *bundle)
{
    if (bundle == NULL || atomic_fetch_sub(&bundle->holders, 1) > 1) {
        return;
    }
    for (uint32_t i = 0; i < bundle->count; i++) {
        free_entry(bundle->entries[i]);
    }
    free(bundle);
}

void hfb_bundle_seal(hfb_bundle *bundle)
{
    if (!bundle->sealed) { // Other threads may be reading a sealed one.
        bundle->sealed = true;
    }
}

uint32_t hfb_bundle_count(const hfb_bundle *bundle)
{
    return bundle->count;
}

const hfb_blob *hfb_bundle_at(const hfb_bundle *bundle, uint32_t index)
{
    assert(index < bundle->count);
    return &bundle->entries[index]->blob;
}

// The index that a file of this name has, or would have.
static uint32_t place_of(const hfb_bundle *bundle, const char *name)
{
    uint32_t low = 0;
    for (uint32_t high = bundle->count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (strcmp(bundle->entries[middle]->blob.name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const hfb_blob *hfb_bundle_find(const hfb_bundle *bundle, const char *name)
{
    const uint32_t place = place_of(bundle, name);
    const hfb_blob *blob = place < bundle->count ? hfb_bundle_at(bundle, place) : NULL;
    return blob != NULL && strcmp(blob->name, name) == 0 ? blob : NULL;
}

// Whether hfb_bundle_read would accept the name.
static bool is_fit_name(const char *name)
{
    hfb_buffer written = {0};
    hfb_write_text(&written, name);
    hfb_reader reader = {.rest = hfb_buffer_span(&written)};
    hfb_path read;
    hfb_read_text(&reader, read.text, sizeof read.text);
    hfb_buffer_free(&written);
    return name[0] != '\0' && !reader.failed;
}

static bool has_room(const hfb_bundle *bundle, const char *name, const char *origin, size_t size,
                     hfb_error *error)
{
    const hfb_blob *old = hfb_bundle_find(bundle, name);
    if (!is_fit_name(name)) {
        return hfb_fail(error, origin, 0,
                        "the file's name is too long or not plain text; rename it");
    }
    if (old == NULL && bundle->count == HFB_BUNDLE_MAX_FILES) {
        return hfb_fail(error, origin, 0, "a game may read at most %d files", HFB_BUNDLE_MAX_FILES);
    }
    if (size > HFB_BUNDLE_MAX_BYTES - bundle->size + (old != NULL ? old->bytes.size : 0)) {
        return hfb_fail(error, origin, 0, "a game's files may come to at most %d MiB",
                        HFB_BUNDLE_MAX_BYTES >> 20);
    }
    return true;
}

// Takes over `bytes`. `path` is NULL if they are not from disk.
static const hfb_blob *insert(hfb_bundle *bundle, const char *name, const char *path,
                              hfb_buffer bytes)
{
    assert(!bundle->sealed);
    entry *file = hfb_alloc(1, sizeof *file);
    file->name = hfb_path_format("%s", name);
    file->origin = hfb_path_format("%s", path != NULL ? path : name);
    file->bytes = bytes;
    file->blob = (hfb_blob){
        .name = file->name.text,
        .origin = file->origin.text,
        .on_disk = path != NULL,
        .bytes = hfb_buffer_span(&bytes),
    };
    const uint32_t place = place_of(bundle, name);
    entry **slot = &bundle->entries[place];
    if (hfb_bundle_find(bundle, name) != NULL) {
        bundle->size -= (*slot)->bytes.size;
        free_entry(*slot);
    } else {
        memmove(slot + 1, slot, (bundle->count++ - place) * sizeof(entry *));
    }
    *slot = file;
    bundle->size += bytes.size;
    return &file->blob;
}

const hfb_blob *hfb_bundle_add_as_file(hfb_bundle *bundle, const char *name, const char *path,
                                       hfb_span bytes, hfb_error *error)
{
    if (!has_room(bundle, name, path != NULL ? path : name, bytes.size, error)) {
        return NULL;
    }
    hfb_buffer copy = {0};
    hfb_write_bytes(&copy, bytes.data, bytes.size);
    return insert(bundle, name, path, copy);
}

const hfb_blob *hfb_bundle_add(hfb_bundle *bundle, const char *name, hfb_span bytes,
                               hfb_error *error)
{
    return hfb_bundle_add_as_file(bundle, name, NULL, bytes, error);
}

const hfb_blob *hfb_bundle_add_file(hfb_bundle *bundle, const char *name, const char *path,
                                    hfb_error *error)
{
    hfb_buffer bytes = {0};
    if (!hfb_file_read(path, HFB_BUNDLE_MAX_BYTES, &bytes, error) ||
        !has_room(bundle, name, path, bytes.size, error)) {
        hfb_buffer_free(&bytes);
        return NULL;
    }
    return insert(bundle, name, path, bytes);
}

void hfb_bundle_set_decoder(hfb_bundle *bundle, hfb_decoder *decoder)
{
    bundle->decoder = decoder;
}

bool hfb_bundle_decode(hfb_bundle *bundle, const hfb_blob *blob, hfb_error *error)
{
    if (bundle->sealed || bundle->decoder == NULL || !blob->on_disk) {
        return hfb_fail(error, blob->origin, 0, "this picture cannot be decoded here");
    }
    hfb_buffer decoded = {0};
    if (!bundle->decoder(blob->bytes, blob->origin, &decoded, error) ||
        !has_room(bundle, blob->name, blob->origin, decoded.size, error)) {
        hfb_buffer_free(&decoded);
        return false;
    }
    entry *file = bundle->entries[place_of(bundle, blob->name)];
    bundle->size += decoded.size - file->bytes.size;
    hfb_buffer_free(&file->bytes);
    file->bytes = decoded;
    file->blob.bytes = hfb_buffer_span(&decoded);
    return true;
}

static bool is_rules_name(const char *name)
{
    return strchr(name, '/') == NULL && hfb_path_is(name, ".xml");
}

bool hfb_blob_is_rules(const hfb_blob *blob)
{
    return is_rules_name(blob->name);
}

// Files from different folders can come to one name, which is harmless only if they are the same.
static bool check_same_file(const hfb_blob *known, const char *path, hfb_error *error)
{
    if (!known->on_disk || strcmp(known->origin, path) == 0) {
        return true;
    }
    hfb_buffer bytes = {0};
    const bool read = hfb_file_read(path, HFB_BUNDLE_MAX_BYTES, &bytes, error);
    const bool same = read && bytes.size == known->bytes.size &&
                      memcmp(bytes.data, known->bytes.data, bytes.size) == 0;
    hfb_buffer_free(&bytes);
    if (read && !same) {
        hfb_error_set(error, path, 0, "a different file has its name, %s; rename one",
                      known->origin);
    }
    return same;
}

const hfb_blob *hfb_bundle_follow(hfb_bundle *bundle, const hfb_blob *holder, int line,
                                  const char *reference, hfb_error *error)
{
    const hfb_path resolved = hfb_path_resolve(holder->name, reference);
    const hfb_path name =
        hfb_path_format("%s%s", is_rules_name(resolved.text) ? "./" : "", resolved.text);
    const hfb_blob *blob = hfb_bundle_find(bundle, name.text);
    if (bundle->sealed || !holder->on_disk) {
        if (blob == NULL) {
            hfb_error_set(error, holder->origin, line, "\"%s\" is not among the game's files",
                          reference);
        }
        return blob;
    }
    const hfb_path path = hfb_path_resolve(holder->origin, reference);
    if (blob == NULL) {
        blob = hfb_bundle_add_file(bundle, name.text, path.text, error);
    } else if (!check_same_file(blob, path.text, error)) {
        blob = NULL;
    }
    if (blob == NULL) {
        hfb_error_set(error, holder->origin, line, "%s: %s", path.text, error->message);
    }
    return blob;
}

hfb_xml *hfb_blob_xml(const hfb_blob *blob, hfb_error *error)
{
    return hfb_xml_parse(blob->bytes, blob->origin, error);
}

static bool is_xml_name(const char *name)
{
    return hfb_path_is(name, ".xml") || hfb_path_is(name, ".tmx") || hfb_path_is(name, ".tsx") ||
           hfb_path_is(name, ".tx");
}

// XML that does not parse counts as plain bytes.
static void write_blob_digest(const hfb_blob *blob, hfb_buffer *out)
{
    hfb_error ignored;
    hfb_xml *xml = is_xml_name(blob->name) ? hfb_blob_xml(blob, &ignored) : NULL;
    hfb_buffer canonical = {0};
    if (xml != NULL) {
        hfb_xml_write_canonical(xml, "look", &canonical);
    }
    const hfb_span bytes = xml != NULL ? hfb_buffer_span(&canonical) : blob->bytes;
    hfb_write_text(out, blob->name);
    hfb_write_u8(out, xml != NULL);
    SHA256(bytes.data, bytes.size, hfb_buffer_extend(out, HFB_DIGEST_SIZE));
    hfb_buffer_free(&canonical);
    hfb_xml_free(xml);
}

hfb_digest hfb_bundle_digest(const hfb_bundle *bundle, uint32_t rules_version)
{
    hfb_buffer summary = {0};
    hfb_write_u32(&summary, rules_version);
    for (uint32_t i = 0; i < bundle->count; i++) {
        write_blob_digest(hfb_bundle_at(bundle, i), &summary);
    }
    hfb_digest digest;
    SHA256(summary.data, summary.size, digest.bytes);
    hfb_buffer_free(&summary);
    return digest;
}

void hfb_bundle_write(const hfb_bundle *bundle, hfb_buffer *out)
{
    hfb_write_u32(out, bundle->count);
    for (uint32_t i = 0; i < bundle->count; i++) {
        hfb_write_text(out, hfb_bundle_at(bundle, i)->name);
        hfb_write_span(out, hfb_bundle_at(bundle, i)->bytes);
    }
}

hfb_bundle *hfb_bundle_read(hfb_reader *reader)
{
    hfb_bundle *bundle = hfb_bundle_create();
    const uint32_t count = hfb_read_u32(reader);
    for (uint32_t i = 0; i < count && !reader->failed; i++) {
        hfb_path name;
        hfb_read_text(reader, name.text, sizeof name.text);
        const hfb_span bytes = hfb_read_span(reader);
        const bool in_order = place_of(bundle, name.text) == i;
        hfb_error ignored;
        reader->failed = reader->failed || !in_order ||
                         hfb_bundle_add(bundle, name.text, bytes, &ignored) == NULL;
    }
    if (reader->failed) {
        hfb_bundle_release(bundle);
        return NULL;
    }
    hfb_bundle_seal(bundle);
    return bundle;
}
