#include "hfb/play/name.h"

#include <utf8proc.h>

// Enough for any name however it is decomposed or padded.
enum {
    MAX_TYPED_BYTES = 1024
};

static bool is_control(utf8proc_int32_t character)
{
    const utf8proc_category_t category = utf8proc_category(character);
    const bool turns_text_round = (character >= 0x202a && character <= 0x202e) ||
                                  (character >= 0x2066 && character <= 0x2069);
    const bool not_in_xml = character == 0xfffe || character == 0xffff;
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || turns_text_round || not_in_xml;
}

static bool is_space(utf8proc_int32_t character)
{
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

static bool fail_length(hfb_error *error)
{
    return hfb_fail(error, NULL, 0, "a name has 1 to %d characters", HFB_NAME_MAX_CHARACTERS);
}

static bool encode_trimmed(const utf8proc_int32_t *characters, utf8proc_ssize_t count,
                           hfb_name *out, hfb_error *error)
{
    while (count > 0 && is_space(characters[0])) {
        characters++;
        count--;
    }
    while (count > 0 && is_space(characters[count - 1])) {
        count--;
    }
    if (count < 1 || count > HFB_NAME_MAX_CHARACTERS) {
        return fail_length(error);
    }
    hfb_name name = {0};
    utf8proc_uint8_t *next = (utf8proc_uint8_t *)name.text;
    for (utf8proc_ssize_t i = 0; i < count; i++) {
        if (is_control(characters[i])) {
            return hfb_fail(error, NULL, 0, "a name cannot hold control characters");
        }
        next += utf8proc_encode_char(characters[i], next);
    }
    *out = name;
    return true;
}

bool hfb_name_parse(hfb_span typed, hfb_name *out, hfb_error *error)
{
    if (typed.size == 0 || typed.size > MAX_TYPED_BYTES) {
        return fail_length(error);
    }
    const utf8proc_option_t nfc = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_int32_t characters[MAX_TYPED_BYTES];
    const utf8proc_ssize_t count = utf8proc_decompose(typed.data, (utf8proc_ssize_t)typed.size,
                                                      characters, MAX_TYPED_BYTES, nfc);
    if (count < 0) {
        return hfb_fail(error, NULL, 0, "a name must be UTF-8 text");
    }
    if (count > MAX_TYPED_BYTES) {
        return fail_length(error);
    }
    return encode_trimmed(characters, utf8proc_normalize_utf32(characters, count, nfc), out, error);
}
