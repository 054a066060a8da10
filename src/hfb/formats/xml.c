// The tree: making it, walking it and changing it.
#include "hfb/formats/xml_internal.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"

hfb_xml *hfb_xml_create_empty(const char *file)
{
    hfb_xml *xml = hfb_alloc(1, sizeof *xml);
    xml->file = hfb_arena_text(&xml->arena, file != NULL ? file : "");
    xml->top.xml = xml;
    return xml;
}

hfb_xml *hfb_xml_create(const char *root_name)
{
    hfb_xml *xml = hfb_xml_create_empty(NULL);
    hfb_xml_add(&xml->top, root_name);
    return xml;
}

void hfb_xml_free(hfb_xml *xml)
{
    if (xml != NULL) {
        hfb_arena_free(&xml->arena);
        free(xml);
    }
}

const char *hfb_xml_keep_trimmed(hfb_xml *xml, const char *text, size_t length)
{
    while (length > 0 && strchr(HFB_XML_SPACES, text[length - 1]) != NULL) {
        length--;
    }
    if (length == 0) {
        return "";
    }
    const size_t start = strspn(text, HFB_XML_SPACES);
    char *kept = hfb_arena_alloc(&xml->arena, length - start + 1, 1);
    return memcpy(kept, text + start, length - start);
}

const char *hfb_xml_name(const hfb_node *node)
{
    return node != NULL ? node->name.text : "";
}

bool hfb_xml_is(const hfb_node *node, const char *name)
{
    return node != NULL && node->name.text != NULL &&
           (name == NULL || hfb_text_matches(node->name.text, name));
}

int hfb_xml_line(const hfb_node *node)
{
    return node != NULL ? node->name.line : 0;
}

const char *hfb_xml_content(hfb_node *node)
{
    if (node == NULL) {
        return "";
    }
    node->content_read = true;
    return node->content;
}

int hfb_xml_content_line(const hfb_node *node)
{
    return node != NULL && node->content_line > 0 ? node->content_line : hfb_xml_line(node);
}

// The first element with this name among `node` and the siblings after it.
static hfb_node *seek(hfb_node *node, const char *name)
{
    for (; node != NULL && !hfb_xml_is(node, name); node = node->next) {
        if (node->name.text != NULL) {
            hfb_xml_suggest(node->xml, &node->name, name);
        }
    }
    return node;
}

static hfb_node *visit(hfb_node *node)
{
    if (node != NULL) {
        node->name.read = true;
    }
    return node;
}

hfb_node *hfb_xml_first(hfb_node *parent, const char *name)
{
    return parent != NULL ? visit(seek(parent->first, name)) : NULL;
}

hfb_node *hfb_xml_next(hfb_node *sibling, const char *name)
{
    return sibling != NULL ? visit(seek(sibling->next, name)) : NULL;
}

uint32_t hfb_xml_count(const hfb_node *parent, const char *name)
{
    uint32_t count = 0;
    for (hfb_node *node = parent != NULL ? seek(parent->first, name) : NULL; node != NULL;
         node = seek(node->next, name)) {
        count++;
    }
    return count;
}

hfb_node *hfb_xml_root(hfb_xml *xml, const char *name)
{
    hfb_node *root = xml != NULL ? hfb_xml_first(&xml->top, NULL) : NULL;
    if (name != NULL && !hfb_xml_is(root, name)) {
        hfb_xml_fault(root, "the file starts with <%.60s>, not <%s>; is it the right file?",
                      hfb_xml_name(root), name);
    }
    return root;
}

hfb_node *hfb_xml_optional_child(hfb_node *parent, const char *name)
{
    hfb_node *child = hfb_xml_first(parent, name);
    hfb_node *second = hfb_xml_next(child, name);
    if (second != NULL) {
        hfb_xml_fault(second, "<%s> already has a <%s>, on line %d; keep one", hfb_xml_name(parent),
                      name, hfb_xml_line(child));
    }
    return child;
}

hfb_node *hfb_xml_child(hfb_node *parent, const char *name)
{
    hfb_node *child = hfb_xml_optional_child(parent, name);
    if (child == NULL) {
        hfb_xml_fault_missing(parent, "element", name);
    }
    return child;
}

void hfb_xml_skip(hfb_node *node)
{
    if (node != NULL) {
        node->skipped = true;
    }
}

hfb_node *hfb_xml_reopen(hfb_node *node)
{
    if (node != NULL) {
        node->skipped = false;
    }
    return node;
}

hfb_xml_attribute *hfb_xml_find_attribute(const hfb_node *node, const char *name)
{
    hfb_xml_attribute *attribute = node != NULL ? node->attributes : NULL;
    while (attribute != NULL && !hfb_text_matches(attribute->name.text, name)) {
        attribute = attribute->next;
    }
    return attribute;
}

hfb_node *hfb_xml_append_node(hfb_node *parent, const char *name)
{
    hfb_node *node = hfb_arena_alloc(&parent->xml->arena, 1, sizeof *node);
    node->name.text = name;
    node->xml = parent->xml;
    node->parent = parent;
    node->previous = parent->last;
    node->content = "";
    *(parent->last != NULL ? &parent->last->next : &parent->first) = node;
    parent->last = node;
    return node;
}

hfb_node *hfb_xml_add(hfb_node *parent, const char *name)
{
    assert(parent != NULL);
    return hfb_xml_append_node(parent, hfb_arena_text(&parent->xml->arena, name));
}

// The node keeps its own links, so a loop over its siblings goes on from it.
void hfb_xml_remove(hfb_node *node)
{
    if (node == NULL || node->parent == NULL) {
        return;
    }
    assert(node->parent != &node->xml->top);
    *(node->previous != NULL ? &node->previous->next : &node->parent->first) = node->next;
    *(node->next != NULL ? &node->next->previous : &node->parent->last) = node->previous;
    node->parent = NULL;
}

static hfb_xml_attribute *add_attribute(hfb_node *node, const char *name)
{
    hfb_xml_attribute **link = &node->attributes;
    while (*link != NULL) {
        link = &(*link)->next;
    }
    *link = hfb_arena_alloc(&node->xml->arena, 1, sizeof **link);
    (*link)->name.text = hfb_arena_text(&node->xml->arena, name);
    return *link;
}

void hfb_xml_set(hfb_node *node, const char *name, const char *format, ...)
{
    assert(node != NULL);
    va_list arguments;
    va_start(arguments, format);
    char *value = NULL;
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it is started just above.
    const int length = vasprintf(&value, format, arguments);
    va_end(arguments);
    assert(length >= 0);

    hfb_xml_attribute *attribute = hfb_xml_find_attribute(node, name);
    attribute = attribute != NULL ? attribute : add_attribute(node, name);
    attribute->value = hfb_xml_keep_trimmed(node->xml, value, (size_t)length);
    free(value);
}

void hfb_xml_unset(hfb_node *node, const char *name)
{
    const hfb_xml_attribute *attribute = hfb_xml_find_attribute(node, name);
    if (attribute != NULL) {
        hfb_xml_attribute **link = &node->attributes;
        while (*link != attribute) {
            link = &(*link)->next;
        }
        *link = attribute->next;
    }
}

void hfb_xml_set_content(hfb_node *node, const char *text)
{
    assert(node != NULL);
    node->content = hfb_xml_keep_trimmed(node->xml, text, strlen(text));
}
