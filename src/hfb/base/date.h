// Calendar days as numbers that people can read: 20270102 is 2 January 2027.
#ifndef HFB_BASE_DATE_H
#define HFB_BASE_DATE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    HFB_DAY_TEXT_SIZE = 11
};

// The UTC day of a time in seconds since 1970.
uint64_t hfb_day_of(int64_t seconds);
// Whether it is a real day of the years 1970 to 9999.
bool hfb_day_valid(uint64_t day);
// "2027-01-02". Returns `out`.
const char *hfb_day_text(uint64_t day, char out[HFB_DAY_TEXT_SIZE]);

#endif
