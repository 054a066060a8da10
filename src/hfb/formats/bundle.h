// Content: the named files that a game's rules read, sorted by name.
//
// A bundle starts open. While it is open, a file that one of its files refers to is fetched from
// disk and joins it, so loading a game gathers exactly what that game needs. Once sealed it never
// touches the disk; bundles from replays and peers are born sealed.
//
// Rules files are the XML files with no folder in their name. The map is under "maps/". Elements
// named <look> are for views: rules skip them, and the digest leaves them out.
#ifndef HFB_FORMATS_BUNDLE_H
#define HFB_FORMATS_BUNDLE_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/bytes.h"
#include "hfb/base/error.h"
#include "hfb/formats/xml.h"

enum {
    HFB_BUNDLE_MAX_FILES = 1024,
    HFB_BUNDLE_MAX_BYTES = 256 << 20,
    HFB_DIGEST_SIZE = 32,
};

typedef struct hfb_bundle hfb_bundle;

// Lives as long as its bundle, unless a file of the same name replaces it.
typedef struct hfb_blob {
    const char *name;   // Within the bundle, such as "maps/switchback.tmx".
    const char *origin; // Its path on disk, for errors and for finding art; else its name.
    bool on_disk;       // Whether `origin` is a path. If not, no art may be looked for beside it.
    hfb_span bytes;
} hfb_blob;

typedef struct hfb_digest {
    uint8_t bytes[HFB_DIGEST_SIZE];
} hfb_digest;

// Turns a picture's file into the form of formats/samples.h. `name` is for errors.
typedef bool hfb_decoder(hfb_span file, const char *name, hfb_buffer *out, hfb_error *error);

hfb_bundle *hfb_bundle_create(void);
// Bundles are shared, between threads too once sealed. The last release frees. Release accepts
// NULL.
hfb_bundle *hfb_bundle_retain(hfb_bundle *bundle);
void hfb_bundle_release(hfb_bundle *bundle);
void hfb_bundle_seal(hfb_bundle *bundle);

// These copy the bytes in, replacing any file of that name. NULL on failure.
const hfb_blob *hfb_bundle_add(hfb_bundle *bundle, const char *name, hfb_span bytes,
                               hfb_error *error);
const hfb_blob *hfb_bundle_add_file(hfb_bundle *bundle, const char *name, const char *path,
                                    hfb_error *error);
// Bytes that stand for the file at `path`, such as an unsaved map: references start from there.
const hfb_blob *hfb_bundle_add_as_file(hfb_bundle *bundle, const char *name, const char *path,
                                       hfb_span bytes, hfb_error *error);

uint32_t hfb_bundle_count(const hfb_bundle *bundle);
const hfb_blob *hfb_bundle_at(const hfb_bundle *bundle, uint32_t index);
// NULL if there is none.
const hfb_blob *hfb_bundle_find(const hfb_bundle *bundle, const char *name);

// The file that `holder` refers to on `line` as `reference`. NULL on failure.
// Its name is the reference resolved from the holder's name, after "./" if it would otherwise pass
// for a rules file. It is fetched only if the holder came from disk.
const hfb_blob *hfb_bundle_follow(hfb_bundle *bundle, const hfb_blob *holder, int line,
                                  const char *reference, hfb_error *error);

// The core has no decoder, so a program that has one lends it. Decoding changes the blob's bytes.
void hfb_bundle_set_decoder(hfb_bundle *bundle, hfb_decoder *decoder);
bool hfb_bundle_decode(hfb_bundle *bundle, const hfb_blob *blob, hfb_error *error);

bool hfb_blob_is_rules(const hfb_blob *blob);
// The caller frees the document. NULL on failure.
hfb_xml *hfb_blob_xml(const hfb_blob *blob, hfb_error *error);

// SHA-256 of the rules version and the files, whatever their comments, line ends and encoding.
hfb_digest hfb_bundle_digest(const hfb_bundle *bundle, uint32_t rules_version);

void hfb_bundle_write(const hfb_bundle *bundle, hfb_buffer *out);
// A sealed bundle, or NULL with the reader failed.
hfb_bundle *hfb_bundle_read(hfb_reader *reader);

#endif
