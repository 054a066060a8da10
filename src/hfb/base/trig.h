// Trigonometry that gives the same bits on every machine, which the C library's does not.
// Angles are radians. Results are within 1e-6 for angles up to 1,000.
#ifndef HFB_BASE_TRIG_H
#define HFB_BASE_TRIG_H

#include "hfb/base/vec.h"

// The unit vector (cos, sin).
hfb_vec2 hfb_direction(float angle);

// The angle from +x to `v`, from -pi to pi; 0 for the zero vector.
float hfb_angle_of(hfb_vec2 v);

// The same direction, from -pi to pi.
float hfb_angle_wrap(float angle);

#endif
