#include "scores/http/parameters.h"

#include <inttypes.h>
#include <microhttpd.h>
#include <string.h>

#include "hfb/base/number.h"
#include "hfb/base/text.h"
#include "scores/words.h"

#define CODE_PREFIX "bad_"

enum {
    COMPLAINT_SIZE = 128,
    MAX_WORD_SIZE = 128,
};

// A parameter's name is its code without the prefix.
static const char *const codes[PARAMETER_COUNT] = {
    [PARAMETER_BOARD] = "bad_board",   [PARAMETER_NAME] = "bad_name",
    [PARAMETER_LIMIT] = "bad_limit",   [PARAMETER_OFFSET] = "bad_offset",
    [PARAMETER_ORDER] = "bad_order",   [PARAMETER_AROUND] = "bad_around",
    [PARAMETER_PERIOD] = "bad_period", [PARAMETER_BEST] = "bad_best",
    [PARAMETER_SCORE] = "bad_score",   [PARAMETER_HASH] = "bad_hash",
    [PARAMETER_NONCE] = "bad_nonce",   [PARAMETER_GAME] = "bad_game",
    [PARAMETER_MAP] = "bad_map",       [PARAMETER_MODE] = "bad_mode",
    [PARAMETER_DIGEST] = "bad_digest",
};

static const char *name_of(parameter which)
{
    return codes[which] + strlen(CODE_PREFIX);
}

static enum MHD_Result note_value(void *context, enum MHD_ValueKind kind, const char *name,
                                  size_t name_size, const char *value, size_t value_size)
{
    (void)kind;
    parameters *given = context;
    for (parameter which = 0; which < PARAMETER_COUNT; which++) {
        if (strcmp(name, name_of(which)) == 0 && strlen(name) == name_size) {
            given->values[which] = (hfb_span){value, value_size};
            given->times_given[which]++;
            break;
        }
    }
    return MHD_YES;
}

static void read_form(parameters *given, char *form)
{
    for (char *plus = strchr(form, '+'); plus != NULL; plus = strchr(plus, '+')) {
        *plus = ' ';
    }
    while (form != NULL) {
        char *value = strsep(&form, "&");
        char *name = strsep(&value, "=");
        const size_t name_size = MHD_http_unescape(name);
        const size_t value_size = value != NULL ? MHD_http_unescape(value) : 0;
        note_value(given, MHD_POSTDATA_KIND, name, name_size, value, value_size);
    }
}

void parameters_read(parameters *given, request *call)
{
    *given = (parameters){0};
    MHD_get_connection_values_n(call->connection, MHD_GET_ARGUMENT_KIND, note_value, given);
    if (call->body.size > 0) {
        read_form(given, trim((char *)call->body.data));
    }
}

void parameters_fault(parameters *given, parameter which, const char *complaint)
{
    if (!given->failed) {
        given->failed = true;
        refusal_set(&given->why, HTTP_BAD_REQUEST, codes[which], "%s %s", name_of(which),
                    complaint);
    }
}

bool parameters_refused(const parameters *given, request *call)
{
    if (given->failed) {
        reply_refusal(call, &given->why);
    }
    return given->failed;
}

const char *parameter_text(parameters *given, parameter which, size_t size, const char *fallback)
{
    const hfb_span value = given->values[which];
    if (given->times_given[which] > 1) {
        parameters_fault(given, which, "is given more than once");
    } else if (value.size >= size) {
        parameters_fault(given, which, "is too long");
    } else if (!hfb_text_is_printable(value)) {
        parameters_fault(given, which, "must be UTF-8 text with no control characters");
    } else if (value.size > 0) {
        return value.data;
    }
    return fallback;
}

uint64_t parameter_number(parameters *given, parameter which, uint64_t min, uint64_t max,
                          uint64_t fallback)
{
    const char *text = parameter_text(given, which, MAX_WORD_SIZE, NULL);
    uint64_t number = fallback;
    if (text == NULL || (is_made_of(text, DIGITS) && hfb_parse_u64(text, &number) &&
                         number >= min && number <= max)) {
        return number;
    }
    char complaint[COMPLAINT_SIZE];
    hfb_text_format(complaint, sizeof complaint, "must be from %" PRIu64 " to %" PRIu64, min, max);
    parameters_fault(given, which, complaint);
    return fallback;
}

uint32_t parameter_choice(parameters *given, parameter which, const char *const *choices)
{
    const char *text = parameter_text(given, which, MAX_WORD_SIZE, choices[0]);
    for (uint32_t i = 0; choices[i] != NULL; i++) {
        if (strcmp(text, choices[i]) == 0) {
            return i;
        }
    }
    char complaint[COMPLAINT_SIZE] = "must be";
    for (uint32_t i = 0; choices[i] != NULL; i++) {
        hfb_text_append(complaint, sizeof complaint, "%s %s", i > 0 ? " or" : "", choices[i]);
    }
    parameters_fault(given, which, complaint);
    return 0;
}

void parameter_require(parameters *given, parameter which)
{
    if (given->values[which].size == 0) {
        parameters_fault(given, which, "is missing");
    }
}

const char *parameter_hex(parameters *given, parameter which, size_t digits)
{
    const char *text = parameter_text(given, which, MAX_WORD_SIZE, "");
    if (strlen(text) != digits || !is_made_of(text, DIGITS "abcdef")) {
        char complaint[COMPLAINT_SIZE];
        hfb_text_format(complaint, sizeof complaint, "must be %zu lower-case hex digits", digits);
        parameters_fault(given, which, complaint);
    }
    return text;
}

void parameter_name(parameters *given, hfb_name *out)
{
    const char *typed = parameter_text(given, PARAMETER_NAME, SIZE_MAX, "");
    hfb_error error;
    if (!given->failed && !hfb_name_parse(hfb_span_of_text(typed), out, &error)) {
        given->failed = true;
        refusal_set(&given->why, HTTP_BAD_REQUEST, codes[PARAMETER_NAME], "%s", error.message);
    }
}
