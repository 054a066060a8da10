// The tree behind xml.h.
#ifndef HFB_FORMATS_XML_INTERNAL_H
#define HFB_FORMATS_XML_INTERNAL_H

#include "hfb/base/arena.h"
#include "hfb/formats/xml.h"

#define HFB_XML_SPACES " \t\r\n"

// The name of an element or attribute, and what the loader has made of it.
typedef struct hfb_xml_label {
    const char *text;
    const char *meant; // A name that was asked for and that this one resembles, or NULL.
    int line;
    bool read;
} hfb_xml_label;

typedef struct hfb_xml_attribute {
    hfb_xml_label name;
    const char *value;
    struct hfb_xml_attribute *next;
} hfb_xml_attribute;

// A comment or processing instruction is a node with no name, whose content is all its markup.
struct hfb_node {
    hfb_xml_label name;
    hfb_xml *xml;
    hfb_node *parent;
    hfb_node *previous;
    hfb_node *next;
    hfb_node *first;
    hfb_node *last;
    hfb_xml_attribute *attributes;
    const char *content;
    int content_line;
    bool content_read;
    bool skipped;
};

struct hfb_xml {
    hfb_arena arena;
    const char *file;
    hfb_node top; // Holds the root, and the comments around it.
    bool faulted;
    hfb_error fault;
    // If the fault is that something is missing: what, and from where.
    const char *missing_name;
    const hfb_node *missing_from;
};

hfb_xml *hfb_xml_create_empty(const char *file);
// `name` is not copied.
hfb_node *hfb_xml_append_node(hfb_node *parent, const char *name);
// A copy without the spaces at its ends.
const char *hfb_xml_keep_trimmed(hfb_xml *xml, const char *text, size_t length);
// Does not count as reading it. NULL if there is none.
hfb_xml_attribute *hfb_xml_find_attribute(const hfb_node *node, const char *name);

// Whether one could be a slip of the fingers for the other.
bool hfb_xml_resembles(const char *a, const char *b);
// Notes that `wanted` was looked for, in case `label` turns out to be a misspelling of it.
void hfb_xml_suggest(hfb_xml *xml, hfb_xml_label *label, const char *wanted);
void hfb_xml_fault_at(hfb_xml *xml, int line, const char *format, ...) HFB_PRINTF(3, 4);
// `what` is "attribute" or "element".
void hfb_xml_fault_missing(hfb_node *node, const char *what, const char *name);

#endif
