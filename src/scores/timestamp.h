// Moments as text, from and to seconds since 1970.
#ifndef SCORES_TIMESTAMP_H
#define SCORES_TIMESTAMP_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SECONDS_A_DAY = 24 * 60 * 60
};

typedef struct timestamp {
    char text[sizeof "2027-01-02T10:00:00Z"];
} timestamp;

uint32_t timestamp_now(void);

timestamp timestamp_format(uint32_t seconds);

// A date that has only one reading, then perhaps a time, then perhaps a zone. Without one it is
// UTC.
bool timestamp_parse(const char *text, uint32_t *seconds);

#endif
