#include "hfb/base/clock.h"

#include <time.h>

double hfb_clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void hfb_clock_sleep(double seconds)
{
    if (seconds > 0) {
        struct timespec length = {.tv_sec = (time_t)seconds};
        length.tv_nsec = (int)((seconds - (double)length.tv_sec) * 1e9);
        nanosleep(&length, NULL);
    }
}
