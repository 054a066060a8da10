#include "hfb/base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "hfb/base/text.h"

void hfb_error_set(hfb_error *error, const char *file, int line, const char *format, ...)
{
    // Built aside, because the arguments may point into `error` itself.
    hfb_error built = {.line = line};
    hfb_text_copy(built.file, sizeof built.file, file != NULL ? file : "");
    va_list arguments;
    va_start(arguments, format);
    hfb_text_vformat(built.message, sizeof built.message, format, arguments);
    va_end(arguments);
    *error = built;
}

const char *hfb_error_text(const hfb_error *error, char text[HFB_ERROR_TEXT_SIZE])
{
    if (error->file[0] == '\0') {
        return hfb_text_copy(text, HFB_ERROR_TEXT_SIZE, error->message);
    }
    if (error->line == 0) {
        return hfb_text_format(text, HFB_ERROR_TEXT_SIZE, "%s: %s", error->file, error->message);
    }
    return hfb_text_format(text, HFB_ERROR_TEXT_SIZE, "%s:%d: %s", error->file, error->line,
                           error->message);
}

void hfb_error_print(const hfb_error *error)
{
    char text[HFB_ERROR_TEXT_SIZE];
    fprintf(stderr, "%s\n", hfb_error_text(error, text));
}
