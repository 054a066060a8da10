// What is wrong with a well-formed document: the loader's first fault, or a part that it never
// read.
#include "hfb/formats/xml_internal.h"

#include <stdarg.h>
#include <string.h>

#include "hfb/base/text.h"

static bool same_letter(char a, char b)
{
    return hfb_text_matches((char[]){a, '\0'}, (char[]){b, '\0'});
}

// A slip adds, drops or changes a letter, or swaps two neighbours.
static bool within_slips(const char *a, const char *b, int slips)
{
    while (*a != '\0' && same_letter(*a, *b)) {
        a++;
        b++;
    }
    if (*a == '\0' || *b == '\0') {
        return strlen(a) + strlen(b) <= (size_t)slips;
    }
    if (slips == 0) {
        return false;
    }
    const bool swapped = same_letter(a[0], b[1]) && same_letter(a[1], b[0]);
    return within_slips(a + 1, b, slips - 1) || within_slips(a, b + 1, slips - 1) ||
           within_slips(a + 1, b + 1, slips - 1) ||
           (swapped && within_slips(a + 2, b + 2, slips - 1));
}

bool hfb_xml_resembles(const char *a, const char *b)
{
    // Short names differ by a letter or two on purpose.
    const size_t length = HFB_MAX(strlen(a), strlen(b));
    return within_slips(a, b, (length >= 3) + (length >= 7));
}

void hfb_xml_suggest(hfb_xml *xml, hfb_xml_label *label, const char *wanted)
{
    if (!label->read && label->meant == NULL && hfb_xml_resembles(label->text, wanted)) {
        label->meant = hfb_arena_text(&xml->arena, wanted);
    }
}

static void record(hfb_xml *xml, int line, const char *format, va_list arguments) HFB_PRINTF(3, 0);

static void record(hfb_xml *xml, int line, const char *format, va_list arguments)
{
    if (!xml->faulted) {
        char message[sizeof xml->fault.message];
        hfb_text_vformat(message, sizeof message, format, arguments);
        hfb_error_set(&xml->fault, xml->file, line, "%s", message);
        xml->faulted = true;
    }
}

void hfb_xml_fault_at(hfb_xml *xml, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    record(xml, line, format, arguments);
    va_end(arguments);
}

void hfb_xml_fault(hfb_node *node, const char *format, ...)
{
    if (node != NULL) {
        va_list arguments;
        va_start(arguments, format);
        record(node->xml, node->name.line, format, arguments);
        va_end(arguments);
    }
}

void hfb_xml_fault_missing(hfb_node *node, const char *what, const char *name)
{
    if (node != NULL && !node->xml->faulted) {
        hfb_xml_fault(node, "<%s> lacks the %s \"%s\"; add it", node->name.text, what, name);
        node->xml->missing_name = hfb_arena_text(&node->xml->arena, name);
        node->xml->missing_from = node;
    }
}

static bool fail_unknown(const hfb_node *owner, const char *what, const hfb_xml_label *label,
                         const char *meant, hfb_error *error)
{
    hfb_error_set(error, owner->xml->file, label->line, "unknown %s \"%.60s\" in <%.60s>; ", what,
                  label->text, owner->name.text);
    if (meant != NULL) {
        hfb_text_append(error->message, sizeof error->message, "did you mean \"%s\"?", meant);
    } else {
        hfb_text_append(error->message, sizeof error->message, "correct or remove it");
    }
    return false;
}

static bool is_misspelling(const hfb_xml_label *label, const char *name)
{
    return !label->read && label->meant != NULL && hfb_xml_resembles(label->text, name);
}

// What seems to be missing is often there, misspelt, and that is the more useful thing to hear.
static bool check_spelling(const hfb_node *node, const char *name, hfb_error *error)
{
    for (const hfb_xml_attribute *each = node->attributes; each != NULL; each = each->next) {
        if (is_misspelling(&each->name, name)) {
            return fail_unknown(node, "attribute", &each->name, name, error);
        }
    }
    for (const hfb_node *child = node->first; child != NULL; child = child->next) {
        if (is_misspelling(&child->name, name)) {
            return fail_unknown(node, "element", &child->name, name, error);
        }
    }
    return true;
}

bool hfb_xml_check(const hfb_xml *xml, hfb_error *error)
{
    if (xml->faulted) {
        *error = xml->fault;
    }
    if (xml->missing_from != NULL) {
        check_spelling(xml->missing_from, xml->missing_name, error);
    }
    return !xml->faulted;
}

static bool check_all_read(const hfb_node *node, hfb_error *error)
{
    if (node->skipped) {
        return true;
    }
    for (const hfb_xml_attribute *each = node->attributes; each != NULL; each = each->next) {
        if (!each->name.read) {
            return fail_unknown(node, "attribute", &each->name, each->name.meant, error);
        }
    }
    if (!node->content_read && node->content[0] != '\0') {
        char start[40];
        hfb_text_copy(start, HFB_MIN(sizeof start, strcspn(node->content, "\n") + 1),
                      node->content);
        return hfb_fail(error, node->xml->file, hfb_xml_content_line(node),
                        "stray text \"%s\" in <%.60s>; remove it or put it in <!-- -->", start,
                        node->name.text);
    }
    for (const hfb_node *child = node->first; child != NULL; child = child->next) {
        if (child->name.text == NULL || child->skipped) {
            continue;
        }
        if (!child->name.read) {
            return fail_unknown(node, "element", &child->name, child->name.meant, error);
        }
        if (!check_all_read(child, error)) {
            return false;
        }
    }
    return true;
}

bool hfb_xml_finish(hfb_xml *xml, hfb_error *error)
{
    return hfb_xml_check(xml, error) && check_all_read(hfb_xml_root(xml, NULL), error);
}
