// The tree as bytes: text for people, and a canonical form for digests.
#include "hfb/formats/xml_internal.h"

#include <string.h>
#include <utf8proc.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

enum {
    INDENT = 2
};

static void put(hfb_buffer *out, const char *text)
{
    hfb_write_bytes(out, text, strlen(text));
}

static void put_indent(hfb_buffer *out, size_t depth)
{
    memset(hfb_buffer_extend(out, depth * INDENT), ' ', depth * INDENT);
}

// What to write in place of the character, or NULL if it stands for itself.
static const char *escape(int32_t character, bool in_attribute)
{
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '\r':
        return "&#13;";
    case '"':
        return in_attribute ? "&quot;" : NULL;
    case '\n':
        return in_attribute ? "&#10;" : NULL;
    case '\t':
        return in_attribute ? "&#9;" : NULL;
    default: // XML cannot hold these at all, and the file must load again.
        return character < ' ' || character == 0xfffe || character == 0xffff ? REPLACEMENT_CHARACTER
                                                                             : NULL;
    }
}

static void put_escaped(hfb_buffer *out, const char *text, bool in_attribute)
{
    while (*text != '\0') {
        utf8proc_int32_t character = -1; // Stays so for bytes that are not UTF-8.
        const utf8proc_ssize_t read = utf8proc_iterate((const uint8_t *)text, -1, &character);
        const size_t length = read > 0 ? (size_t)read : 1;
        const char *escaped = escape(character, in_attribute);
        if (escaped != NULL) {
            put(out, escaped);
        } else {
            hfb_write_bytes(out, text, length);
        }
        text += length;
    }
}

static void put_node(hfb_buffer *out, const hfb_node *node, size_t depth);

static void put_element(hfb_buffer *out, const hfb_node *node, size_t depth)
{
    put(out, "<");
    put(out, node->name.text);
    for (const hfb_xml_attribute *each = node->attributes; each != NULL; each = each->next) {
        put(out, " ");
        put(out, each->name.text);
        put(out, "=\"");
        put_escaped(out, each->value, true);
        put(out, "\"");
    }
    if (node->first == NULL && node->content[0] == '\0') {
        put(out, "/>");
        return;
    }
    put(out, ">");
    put_escaped(out, node->content, false);
    if (node->first != NULL) {
        put(out, "\n");
        for (const hfb_node *child = node->first; child != NULL; child = child->next) {
            put_node(out, child, depth + 1);
        }
        put_indent(out, depth);
    }
    put(out, "</");
    put(out, node->name.text);
    put(out, ">");
}

static void put_node(hfb_buffer *out, const hfb_node *node, size_t depth)
{
    put_indent(out, depth);
    if (node->name.text != NULL) {
        put_element(out, node, depth);
    } else {
        put(out, node->content);
    }
    put(out, "\n");
}

void hfb_xml_write(const hfb_xml *xml, hfb_buffer *out)
{
    put(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    for (const hfb_node *node = xml->top.first; node != NULL; node = node->next) {
        put_node(out, node, 0);
    }
}

// An element's attributes have different names, so there are no ties.
static int compare_attributes(const void *a, const void *b)
{
    return strcmp(((const hfb_xml_attribute *)a)->name.text,
                  ((const hfb_xml_attribute *)b)->name.text);
}

static void put_canonical_attributes(hfb_buffer *out, const hfb_node *node)
{
    hfb_xml_attribute *sorted = NULL;
    size_t capacity = 0;
    uint32_t count = 0;
    for (const hfb_xml_attribute *each = node->attributes; each != NULL; each = each->next) {
        sorted = hfb_grow(sorted, &capacity, count + 1, sizeof *sorted);
        sorted[count++] = *each;
    }
    if (count > 1) {
        qsort(sorted, count, sizeof *sorted, compare_attributes);
    }
    hfb_write_u32(out, count);
    for (uint32_t i = 0; i < count; i++) {
        hfb_write_text(out, sorted[i].name.text);
        hfb_write_text(out, sorted[i].value);
    }
    free(sorted);
}

// Every string follows its length and an empty name ends a list, so no two trees give one result.
static void put_canonical_children(hfb_buffer *out, const hfb_node *parent, const char *left_out)
{
    for (const hfb_node *node = parent->first; node != NULL; node = node->next) {
        if (node->name.text != NULL && (left_out == NULL || !hfb_xml_is(node, left_out))) {
            hfb_write_text(out, node->name.text);
            put_canonical_attributes(out, node);
            hfb_write_text(out, node->content);
            put_canonical_children(out, node, left_out);
        }
    }
    hfb_write_text(out, "");
}

void hfb_xml_write_canonical(const hfb_xml *xml, const char *left_out, hfb_buffer *out)
{
    put_canonical_children(out, &xml->top, left_out);
}
