// XML as a tree, with readers that check types and ranges and name the line at fault.
//
// Readers do not fail one by one. A document remembers its first fault and its readers go on giving
// values in range, so a loader reads straight through and then calls hfb_xml_finish, which also
// reports any element or attribute that nobody asked for: a misspelling is never a silent default.
//
// Every reader accepts a NULL node as an element with nothing in it. Names and keywords match in
// any letter case, and values lose the spaces around them. Strings live as long as the document.
#ifndef HFB_FORMATS_XML_H
#define HFB_FORMATS_XML_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hfb/base/bytes.h"
#include "hfb/base/error.h"
#include "hfb/base/vec.h"

enum {
    HFB_XML_MAX_BYTES = 256 << 20,
    HFB_XML_MAX_NODES = 5000000, // Elements and comments; and as many attributes.
    HFB_XML_MAX_DEPTH = 100,
    HFB_XML_MAX_ATTRIBUTES = 128, // On one element.
    HFB_XML_MAX_NAMES = 10000,    // Different names of elements and attributes.
};

typedef struct hfb_xml hfb_xml;   // One thread at a time may use a document, even to read it.
typedef struct hfb_node hfb_node; // An element.

// Reads no network or external entity. `file` is the name that errors show. NULL on failure.
hfb_xml *hfb_xml_parse(hfb_span bytes, const char *file, hfb_error *error);
hfb_xml *hfb_xml_load(const char *path, hfb_error *error);
// Accepts NULL.
void hfb_xml_free(hfb_xml *xml);

// Reports the first fault; failing that, the first element, attribute or text that was never read.
bool hfb_xml_finish(hfb_xml *xml, hfb_error *error);
// Reports the first fault only. For formats that are not ours, where unknown parts are allowed.
bool hfb_xml_check(const hfb_xml *xml, hfb_error *error);

// In these four, a NULL name means any element. A root with another name is a fault, but is
// returned.
hfb_node *hfb_xml_root(hfb_xml *xml, const char *name);
hfb_node *hfb_xml_first(hfb_node *parent, const char *name);
hfb_node *hfb_xml_next(hfb_node *sibling, const char *name);
uint32_t hfb_xml_count(const hfb_node *parent, const char *name);

#define HFB_XML_EACH(node, parent, name)                                  \
    for (hfb_node * (node) = hfb_xml_first(parent, name); (node) != NULL; \
         (node) = hfb_xml_next(node, name))

// The one child with this name. A second is a fault; so, for hfb_xml_child, is none.
hfb_node *hfb_xml_child(hfb_node *parent, const char *name);
hfb_node *hfb_xml_optional_child(hfb_node *parent, const char *name);

const char *hfb_xml_name(const hfb_node *node);
bool hfb_xml_is(const hfb_node *node, const char *name);
int hfb_xml_line(const hfb_node *node);
// The text directly inside the element.
const char *hfb_xml_content(hfb_node *node);
// The line on which that text starts.
int hfb_xml_content_line(const hfb_node *node);

// Attributes. The plain readers require theirs; those ending in _or have a fallback.
bool hfb_xml_has(const hfb_node *node, const char *name);
const char *hfb_xml_text(hfb_node *node, const char *name);
const char *hfb_xml_text_or(hfb_node *node, const char *name, const char *fallback);
int32_t hfb_xml_int(hfb_node *node, const char *name, int32_t min, int32_t max);
int32_t hfb_xml_int_or(hfb_node *node, const char *name, int32_t min, int32_t max,
                       int32_t fallback);
uint64_t hfb_xml_u64_or(hfb_node *node, const char *name, uint64_t fallback);
float hfb_xml_float(hfb_node *node, const char *name, float min, float max);
float hfb_xml_float_or(hfb_node *node, const char *name, float min, float max, float fallback);
bool hfb_xml_bool_or(hfb_node *node, const char *name, bool fallback);

// A decimal times `scale`, rounded: "1.5" seconds at scale 60 is 90 ticks. The bounds and the
// fallback are in the file's units.
int32_t hfb_xml_scaled(hfb_node *node, const char *name, int32_t scale, double min, double max);
int32_t hfb_xml_scaled_or(hfb_node *node, const char *name, int32_t scale, double min, double max,
                          double fallback);

// The index of the value in `words`, which ends with NULL.
int hfb_xml_choice(hfb_node *node, const char *name, const char *const *words);
int hfb_xml_choice_or(hfb_node *node, const char *name, const char *const *words, int fallback);

// Reads numbers parted by spaces or commas, and returns how many: 0 if the attribute is absent.
// More than `capacity` is a fault.
uint32_t hfb_xml_floats(hfb_node *node, const char *name, float *out, uint32_t capacity);

// Records a fault at the node's line, unless the document already has one.
void hfb_xml_fault(hfb_node *node, const char *format, ...) HFB_PRINTF(2, 3);
// Counts the element and everything in it as read. Accepts NULL.
void hfb_xml_skip(hfb_node *node);
// Undoes that, for a second reader who will call hfb_xml_finish again. Returns `node`.
hfb_node *hfb_xml_reopen(hfb_node *node);

// A new document. Loaded ones can be changed too, and keep their comments and unknown parts.
hfb_xml *hfb_xml_create(const char *root_name);
// Appends a child.
hfb_node *hfb_xml_add(hfb_node *parent, const char *name);
void hfb_xml_remove(hfb_node *node);
void hfb_xml_set(hfb_node *node, const char *name, const char *format, ...) HFB_PRINTF(3, 4);
// Removes an attribute, if it is there.
void hfb_xml_unset(hfb_node *node, const char *name);
void hfb_xml_set_content(hfb_node *node, const char *text);
// Appends the document as indented UTF-8.
void hfb_xml_write(const hfb_xml *xml, hfb_buffer *out);

// Appends what the document means, for digests: no comments, layout or encoding, and no element
// named `left_out`.
void hfb_xml_write_canonical(const hfb_xml *xml, const char *left_out, hfb_buffer *out);

#endif
