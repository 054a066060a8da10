// Moving the focus by direction among the widgets of one frame.
#ifndef HFB_UI_FOCUS_INTERNAL_H
#define HFB_UI_FOCUS_INTERNAL_H

#include <stddef.h>
#include <stdint.h>

#include "hfb/base/vec.h"

typedef struct hfb_focus_stop {
    uint64_t id;
    hfb_rect rect;
} hfb_focus_stop;

// The stop that lies most nearly in `direction`, a unit vector along an axis; NULL if none does.
const hfb_focus_stop *hfb_focus_next(const hfb_focus_stop *stops, size_t count,
                                     const hfb_focus_stop *from, hfb_vec2 direction);

#endif
