// The window, and the thread that draws into it. That thread owns OpenGL and sees only finished
// draw lists, so a slow renderer drops frames and holds up nothing. Call all of this from the main
// thread.
#ifndef HFB_PLATFORM_WINDOW_H
#define HFB_PLATFORM_WINDOW_H

#include <stdbool.h>

#include "hfb/base/error.h"
#include "hfb/draw/list.h"
#include "hfb/media/png.h"
#include "hfb/platform/input.h"

typedef struct hfb_window hfb_window;

typedef struct hfb_window_desc {
    const char *title;
    int width; // In points. Default 1280 by 720, or less to fit the desktop.
    int height;
    bool fullscreen;
    bool offscreen; // For pictures and benchmarks: needs no display, and has exact pixels.
    double min_frame_seconds; // The renderer takes at least this long over a frame.
} hfb_window_desc;

typedef struct hfb_size {
    int width;
    int height;
} hfb_size;

// Fails where there is no display, unless offscreen, or no OpenGL 3.3. NULL on failure.
hfb_window *hfb_window_open(const hfb_window_desc *desc, hfb_error *error);
// Accepts NULL.
void hfb_window_close(hfb_window *window);

hfb_resources *hfb_window_resources(hfb_window *window);
hfb_size hfb_window_pixels(const hfb_window *window);
// The size in points that it has when not full screen.
hfb_size hfb_window_points(const hfb_window *window);
void hfb_window_set_fullscreen(hfb_window *window, bool fullscreen);
// While locked, the pointer is hidden and kept in the window, and only its motion counts.
void hfb_window_lock_pointer(hfb_window *window, bool locked);
void hfb_window_set_title(hfb_window *window, const char *title);
// Frames a second of the display that it is on.
int hfb_window_refresh_rate(const hfb_window *window);

// Waits up to `seconds` for the first event, then returns what has happened since the last call.
// The result is valid until the next.
const hfb_input *hfb_window_poll(hfb_window *window, double seconds);

// A list, begun at the window's size, for the next frame; or NULL while a frame is still waiting to
// be drawn. Give it back with hfb_window_present.
hfb_draw_list *hfb_window_begin(hfb_window *window);
void hfb_window_present(hfb_window *window);
// Waits until every presented frame is completely drawn.
void hfb_window_finish(hfb_window *window);
// Presents the begun frame, waits for it and returns its pixels.
hfb_picture hfb_window_capture(hfb_window *window);

// False once OpenGL has reported an error.
bool hfb_window_check(hfb_window *window, hfb_error *error);

#endif
