// Attributes as typed values.
#include "hfb/formats/xml_internal.h"

#include <assert.h>
#include <float.h>
#include <inttypes.h>
#include <string.h>

#include "hfb/base/number.h"
#include "hfb/base/text.h"

enum {
    QUOTE_SIZE = 48, // Of a value shown in a message.
    ADVICE_SIZE = 200,
};

static hfb_xml_attribute *look_up(const hfb_node *node, const char *name)
{
    hfb_xml_attribute *found = hfb_xml_find_attribute(node, name);
    if (found == NULL && node != NULL) {
        for (hfb_xml_attribute *each = node->attributes; each != NULL; each = each->next) {
            hfb_xml_suggest(node->xml, &each->name, name);
        }
    }
    return found;
}

bool hfb_xml_has(const hfb_node *node, const char *name)
{
    return look_up(node, name) != NULL;
}

static void require(hfb_node *node, const char *name)
{
    if (!hfb_xml_has(node, name)) {
        hfb_xml_fault_missing(node, "attribute", name);
    }
}

static void refuse(hfb_node *node, const char *name, const char *format, ...) HFB_PRINTF(3, 4);

// Records a fault that quotes the attribute and goes on with `format`.
static void refuse(hfb_node *node, const char *name, const char *format, ...)
{
    char advice[ADVICE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    hfb_text_vformat(advice, sizeof advice, format, arguments);
    va_end(arguments);
    const hfb_xml_attribute *attribute = hfb_xml_find_attribute(node, name);
    char quote[QUOTE_SIZE];
    hfb_xml_fault_at(node->xml, attribute->name.line, "%s=\"%s\" in <%s> %s", name,
                     hfb_text_copy(quote, sizeof quote, attribute->value), node->name.text, advice);
}

const char *hfb_xml_text_or(hfb_node *node, const char *name, const char *fallback)
{
    hfb_xml_attribute *attribute = look_up(node, name);
    if (attribute == NULL) {
        return fallback;
    }
    attribute->name.read = true;
    return attribute->value;
}

const char *hfb_xml_text(hfb_node *node, const char *name)
{
    require(node, name);
    return hfb_xml_text_or(node, name, "");
}

int32_t hfb_xml_int_or(hfb_node *node, const char *name, int32_t min, int32_t max, int32_t fallback)
{
    const char *text = hfb_xml_text_or(node, name, NULL);
    if (text == NULL) {
        return fallback;
    }
    int64_t value = 0;
    if (!hfb_parse_i64(text, &value) || value < min || value > max) {
        refuse(node, name, "must be a whole number from %" PRId32 " to %" PRId32 "%s", min, max,
               strchr(text, ',') != NULL ? "; write it with no comma" : "");
        return HFB_CLAMP(fallback, min, max);
    }
    return (int32_t)value;
}

int32_t hfb_xml_int(hfb_node *node, const char *name, int32_t min, int32_t max)
{
    require(node, name);
    return hfb_xml_int_or(node, name, min, max, min);
}

uint64_t hfb_xml_u64_or(hfb_node *node, const char *name, uint64_t fallback)
{
    const char *text = hfb_xml_text_or(node, name, NULL);
    uint64_t value = fallback;
    if (text != NULL && !hfb_parse_u64(text, &value)) {
        refuse(node, name, "must be a whole number from 0 to %" PRIu64, UINT64_MAX);
    }
    return value;
}

static double decimal_or(hfb_node *node, const char *name, double min, double max, double fallback)
{
    const char *text = hfb_xml_text_or(node, name, NULL);
    if (text == NULL) {
        return fallback;
    }
    double value = 0;
    // Compared as floats, so that "0.1" is within a bound of 0.1f.
    if (hfb_parse_double(text, &value) && fabs(value) <= FLT_MAX && (float)value >= (float)min &&
        (float)value <= (float)max) {
        return HFB_CLAMP(value, min, max);
    }
    if (strchr(text, ',') != NULL) {
        refuse(node, name, "has a comma; write decimals with a dot, as in 1.5");
    } else {
        refuse(node, name, "must be a number from %.7g to %.7g", min, max);
    }
    return HFB_CLAMP(fallback, min, max);
}

float hfb_xml_float_or(hfb_node *node, const char *name, float min, float max, float fallback)
{
    return (float)decimal_or(node, name, min, max, fallback);
}

float hfb_xml_float(hfb_node *node, const char *name, float min, float max)
{
    require(node, name);
    return hfb_xml_float_or(node, name, min, max, min);
}

int32_t hfb_xml_scaled_or(hfb_node *node, const char *name, int32_t scale, double min, double max,
                          double fallback)
{
    const double scaled = round(decimal_or(node, name, min, max, fallback) * scale);
    assert(scaled >= INT32_MIN && scaled <= INT32_MAX);
    return (int32_t)scaled;
}

int32_t hfb_xml_scaled(hfb_node *node, const char *name, int32_t scale, double min, double max)
{
    require(node, name);
    return hfb_xml_scaled_or(node, name, scale, min, max, min);
}

bool hfb_xml_bool_or(hfb_node *node, const char *name, bool fallback)
{
    const char *text = hfb_xml_text_or(node, name, NULL);
    bool value = fallback;
    if (text != NULL && !hfb_parse_bool(text, &value)) {
        refuse(node, name, "must be true or false");
    }
    return value;
}

static void refuse_choice(hfb_node *node, const char *name, const char *text,
                          const char *const *words)
{
    char list[ADVICE_SIZE] = "";
    for (int i = 0; words[i] != NULL; i++) {
        if (hfb_xml_resembles(text, words[i])) {
            refuse(node, name, "is unknown; did you mean \"%s\"?", words[i]);
            return;
        }
        const char *joint = words[i + 1] == NULL ? " or " : ", ";
        hfb_text_append(list, sizeof list, "%s%s", i > 0 ? joint : "", words[i]);
    }
    refuse(node, name, "is unknown; use %s", list);
}

int hfb_xml_choice_or(hfb_node *node, const char *name, const char *const *words, int fallback)
{
    const char *text = hfb_xml_text_or(node, name, NULL);
    if (text == NULL) {
        return fallback;
    }
    for (int i = 0; words[i] != NULL; i++) {
        if (hfb_text_matches(text, words[i])) {
            return i;
        }
    }
    refuse_choice(node, name, text, words);
    return fallback;
}

int hfb_xml_choice(hfb_node *node, const char *name, const char *const *words)
{
    require(node, name);
    return hfb_xml_choice_or(node, name, words, 0);
}

uint32_t hfb_xml_floats(hfb_node *node, const char *name, float *out, uint32_t capacity)
{
    const char *text = hfb_xml_text_or(node, name, "");
    uint32_t count = 0;
    while (*text != '\0') {
        double value = 0;
        if (!hfb_scan_double(&text, &value) || fabs(value) > FLT_MAX ||
            strchr(HFB_XML_SPACES ",", *text) == NULL) {
            refuse(node, name, "must be numbers parted by spaces or commas");
            break;
        }
        if (count == capacity) {
            refuse(node, name, "has too many numbers; give at most %" PRIu32, capacity);
            break;
        }
        out[count++] = (float)value;
        text += strspn(text, HFB_XML_SPACES);
        text += *text == ',';
    }
    return count;
}
