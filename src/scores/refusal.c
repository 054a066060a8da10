#include "scores/refusal.h"

#include "hfb/base/text.h"

void refusal_set(refusal *why, http_status status, const char *code, const char *format, ...)
{
    why->status = status;
    why->code = code;
    va_list arguments;
    va_start(arguments, format);
    hfb_text_vformat(why->message, sizeof why->message, format, arguments);
    va_end(arguments);
}

bool refuse_busy(refusal *why)
{
    return refuse(why, HTTP_UNAVAILABLE, "busy", "the server is busy; try again shortly");
}

bool refuse_store(refusal *why)
{
    return refuse(why, HTTP_UNAVAILABLE, "store_unavailable",
                  "the server cannot use its database just now; try again later");
}
