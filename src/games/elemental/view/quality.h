// How finely the world is drawn, and choosing that to hold the frame rate.
#ifndef ELEM_VIEW_QUALITY_H
#define ELEM_VIEW_QUALITY_H

#include <stdbool.h>
#include <stdint.h>

enum {
    ELEM_BEST_QUALITY = 0,
    ELEM_MIDDLE_QUALITY = 2,
    ELEM_LEAST_QUALITY = 5,
};

typedef struct elem_quality {
    float resolution;
    bool bumps;      // And blended textures, on the ground.
    float detail;    // Of the terrain.
    uint32_t grains; // About the most resting particles to draw in a frame.
} elem_quality;

extern const elem_quality elem_qualities[ELEM_LEAST_QUALITY + 1];

// A zeroed one starts at the best.
typedef struct elem_governor {
    uint32_t level;
    uint32_t frames; // These three are since it last judged.
    uint32_t late_frames;
    float seconds;
    float calm_seconds;
    uint32_t retries;
} elem_governor;

// Notes the time from one frame to the next. It drops quality when frames miss `budget` and, ever
// more seldom, tries a level up when they do not.
void elem_govern(elem_governor *governor, float seconds, float budget);

#endif
