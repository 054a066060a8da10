#include "formats/texts.h"

#include <stdarg.h>
#include <string.h>

#include "hfb/base/text.h"

void put_text(hfb_buffer *out, const char *format, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    put_repeated(out, hfb_text_vformat(text, sizeof text, format, arguments), 1);
    va_end(arguments);
}

void put_repeated(hfb_buffer *out, const char *text, int times)
{
    const size_t length = strlen(text);
    for (int i = 0; i < times; i++) {
        hfb_write_bytes(out, text, length);
    }
}
