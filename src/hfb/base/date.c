#include "hfb/base/date.h"

#include <time.h>

#include "hfb/base/text.h"

uint64_t hfb_day_of(int64_t seconds)
{
    const time_t moment = (time_t)seconds;
    struct tm parts = {0};
    gmtime_r(&moment, &parts);
    return (uint64_t)(parts.tm_year + 1900) * 10000 + (parts.tm_mon + 1) * 100 + parts.tm_mday;
}

bool hfb_day_valid(uint64_t day)
{
    const uint64_t year = day / 10000;
    const uint64_t month = day / 100 % 100;
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    const uint64_t lengths[] = {31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return year >= 1970 && year <= 9999 && month >= 1 && month <= 12 && day % 100 >= 1 &&
           day % 100 <= lengths[month - 1];
}

const char *hfb_day_text(uint64_t day, char out[HFB_DAY_TEXT_SIZE])
{
    return hfb_text_format(out, HFB_DAY_TEXT_SIZE, "%04u-%02u-%02u", (unsigned)(day / 10000),
                           (unsigned)(day / 100 % 100), (unsigned)(day % 100));
}
