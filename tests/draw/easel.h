// An offscreen window that a test program's tests share. Its frames are black, and a canvas unit is
// one pixel.
#ifndef TESTS_DRAW_EASEL_H
#define TESTS_DRAW_EASEL_H

#include "hfb/platform/window.h"
#include "support/test.h"

#define BLACK 0x000000ffu

typedef struct easel {
    hfb_window *window;
    hfb_picture picture; // The last one taken.
} easel;

// What a region of the picture holds, going by its red channel.
typedef struct ink {
    float area; // In fully lit pixels.
    hfb_vec2 centre;
    hfb_rect bounds;
} ink;

// A cmocka group's set-up and tear-down.
int easel_open(void **state);
int easel_close(void **state);

hfb_draw_list *easel_begin(easel *on);
// Fails the test if OpenGL has reported an error.
void easel_capture(easel *on);

hfb_color easel_pixel(const easel *on, int x, int y);
ink easel_ink(const easel *on, hfb_rect region);

#endif
