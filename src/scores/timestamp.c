#include "scores/timestamp.h"

#include <string.h>
#include <time.h>

#include "hfb/base/date.h"

uint32_t timestamp_now(void)
{
    return (uint32_t)time(NULL);
}

static void put_pair(char *out, uint32_t value)
{
    out[0] = (char)('0' + value / 10);
    out[1] = (char)('0' + value % 10);
}

// A page has a time on every row, and gmtime_r takes a lock that all threads share.
timestamp timestamp_format(uint32_t seconds)
{
    // With years that start in March the leap day comes last, and months follow a straight line.
    const uint32_t days_to_1970 = 719468;
    const uint32_t days_in_400_years = 146097;
    const uint32_t days_in_4_years = 1461;
    const uint32_t quarter_days = 4 * (seconds / SECONDS_A_DAY + days_to_1970) + 3;
    const uint32_t of_century = quarter_days % days_in_400_years | 3;
    const uint32_t fifths = 5 * (of_century % days_in_4_years / 4) + 2;
    const uint32_t month = (fifths / 153 + 2) % 12 + 1;
    const uint32_t year =
        quarter_days / days_in_400_years * 100 + of_century / days_in_4_years + (month <= 2);

    timestamp stamp = {"0000-00-00T00:00:00Z"};
    put_pair(stamp.text, year / 100);
    put_pair(stamp.text + 2, year % 100);
    put_pair(stamp.text + 5, month);
    put_pair(stamp.text + 8, fifths % 153 / 5 + 1);
    put_pair(stamp.text + 11, seconds / 3600 % 24);
    put_pair(stamp.text + 14, seconds / 60 % 60);
    put_pair(stamp.text + 17, seconds % 60);
    return stamp;
}

// Moves `*text` past the first of `formats` that fits. They end with NULL.
static bool scan(const char **text, const char *const *formats, struct tm *parts)
{
    for (; *formats != NULL; formats++) {
        struct tm tried = *parts;
        const char *rest = strptime(*text, *formats, &tried);
        if (rest != NULL) {
            *text = rest;
            *parts = tried;
            return true;
        }
    }
    return false;
}

bool timestamp_parse(const char *text, uint32_t *seconds)
{
    static const char *const dates[] = {"%Y-%m-%d", "%Y/%m/%d",  "%d.%m.%Y", "%d %b %Y",
                                        "%d-%b-%Y", "%b %d, %Y", NULL};
    static const char *const times[] = {"T%T", "T%R", " %I:%M:%S %p", " %I:%M %p", " %T",
                                        " %R", NULL};
    static const char *const zones[] = {" %z", " UTC", NULL};
    struct tm parts = {0};
    if (!scan(&text, dates, &parts)) {
        return false;
    }
    if (scan(&text, times, &parts)) {
        text += text[0] == '.' ? 1 + strspn(text + 1, "0123456789") : 0;
        scan(&text, zones, &parts);
    }
    const int day = (parts.tm_year + 1900) * 10000 + (parts.tm_mon + 1) * 100 + parts.tm_mday;
    const int64_t offset = parts.tm_gmtoff;
    const int64_t moment = timegm(&parts) - offset;
    *seconds = (uint32_t)moment;
    return text[0] == '\0' && hfb_day_valid((uint64_t)day) && moment == *seconds;
}
