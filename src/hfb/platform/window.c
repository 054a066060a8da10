#include "hfb/platform/window.h"

#include <assert.h>

#include <SDL.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/platform/pump_internal.h"
#include "hfb/platform/render_thread_internal.h"

#define DESKTOP_SHARE 0.95f // The most of it that a window takes, leaving room for its frame.

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    MIN_WIDTH = 640,
    MIN_HEIGHT = 360,
    MAX_OFFSCREEN_SIDE = 16384,
    DEFAULT_REFRESH_RATE = 60,
};

struct hfb_window {
    SDL_Window *handle;
    SDL_GLContext context;
    hfb_render_thread *thread;
    hfb_resources *resources;
    hfb_draw_list *lists[2]; // While one is drawn, the other is built and then waits.
    uint32_t building;
    bool begun;
    bool pointer_locked;
    hfb_size points;
    hfb_pump pump;
};

static bool start_offscreen_video(hfb_error *error)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS,
                "1"); // Nothing polls, so let a signal end the program.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
#ifndef _WIN32 // That driver needs EGL, so Windows draws in a hidden window.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
#endif
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    SDL_ResetHint(SDL_HINT_NO_SIGNAL_HANDLERS);
    return started ||
           hfb_fail(error, NULL, 0, "cannot start offscreen drawing (%s)", SDL_GetError());
}

static bool start_visible_video(hfb_error *error)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
#ifdef __linux__
    if (SDL_getenv("XDG_RUNTIME_DIR") == NULL && SDL_getenv("WAYLAND_DISPLAY") == NULL) {
        // Wayland cannot work here, and its library would print a misleading error if asked.
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
    }
#endif
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        // With no display SDL falls back on one of these, and the game would run unseen.
        const char *driver = SDL_GetCurrentVideoDriver();
        if (!hfb_text_matches(driver, "offscreen") && !hfb_text_matches(driver, "dummy") &&
            !hfb_text_matches(driver, "evdev")) {
            return true;
        }
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    return hfb_fail(error, NULL, 0,
                    "there is no display to open a window on; run this from a desktop, or set "
                    "DISPLAY or WAYLAND_DISPLAY");
}

static hfb_size first_size(const hfb_window_desc *desc)
{
    hfb_size size = {desc->width, desc->height};
    if (size.width <= 0 || size.height <= 0) {
        size = (hfb_size){DEFAULT_WIDTH, DEFAULT_HEIGHT};
    }
    if (desc->offscreen) {
        return size;
    }
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) == 0 &&
        (size.width > desktop.w || size.height > desktop.h)) {
        const float fit = DESKTOP_SHARE * fminf((float)desktop.w / (float)size.width,
                                                (float)desktop.h / (float)size.height);
        size = (hfb_size){(int)((float)size.width * fit), (int)((float)size.height * fit)};
    }
    return (hfb_size){HFB_MAX(size.width, MIN_WIDTH), HFB_MAX(size.height, MIN_HEIGHT)};
}

static bool create_surface(hfb_window *window, const hfb_window_desc *desc, hfb_error *error)
{
    const hfb_size size = first_size(desc);
    if (desc->offscreen && HFB_MAX(size.width, size.height) > MAX_OFFSCREEN_SIDE) {
        return hfb_fail(error, NULL, 0, "cannot draw %d by %d pixels; the limit is %d each way",
                        size.width, size.height, MAX_OFFSCREEN_SIDE);
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    const Uint32 visible = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                           (desc->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    const Uint32 hidden = SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS;
    window->points = size;
    window->handle =
        SDL_CreateWindow(desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                         size.height, SDL_WINDOW_OPENGL | (desc->offscreen ? hidden : visible));
    window->context = window->handle != NULL ? SDL_GL_CreateContext(window->handle) : NULL;
    if (window->context == NULL) {
        return hfb_fail(error, NULL, 0,
                        "cannot start OpenGL 3.3 (%s); install or update the graphics driver (on "
                        "Debian and Ubuntu: libgl1, libegl1 and libgl1-mesa-dri)",
                        SDL_GetError());
    }
    if (!desc->offscreen) {
        SDL_SetWindowMinimumSize(window->handle, MIN_WIDTH, MIN_HEIGHT);
    }
    SDL_GL_MakeCurrent(window->handle, NULL);
    return true;
}

typedef int x_error_handler(void *display, void *event);

static int ignore_x_error(void *display, void *event)
{
    (void)display;
    (void)event;
    return 0;
}

// Where there is no OpenGL driver at all, SDL's search for one provokes an X error, on which Xlib
// would end the program before it could say what to install.
static bool create_surface_guarded(hfb_window *window, const hfb_window_desc *desc,
                                   hfb_error *error)
{
    const bool on_x = hfb_text_matches(SDL_GetCurrentVideoDriver(), "x11");
    void *xlib = on_x ? SDL_LoadObject("libX11.so.6") : NULL;
    x_error_handler *(*set_handler)(x_error_handler *) = NULL;
    *(void **)&set_handler = xlib != NULL ? SDL_LoadFunction(xlib, "XSetErrorHandler") : NULL;
    x_error_handler *usual = set_handler != NULL ? set_handler(ignore_x_error) : NULL;
    const bool created = create_surface(window, desc, error);
    if (set_handler != NULL) {
        set_handler(usual);
    }
    SDL_UnloadObject(xlib);
    return created;
}

hfb_window *hfb_window_open(const hfb_window_desc *desc, hfb_error *error)
{
    if (!(desc->offscreen ? start_offscreen_video(error) : start_visible_video(error))) {
        return NULL;
    }
    hfb_window *window = hfb_alloc(1, sizeof *window);
    if (create_surface_guarded(window, desc, error)) {
        const hfb_render_desc render = {window->handle, window->context, desc->offscreen,
                                        desc->min_frame_seconds};
        window->thread = hfb_render_thread_start(&render, error);
    }
    if (window->thread == NULL) {
        hfb_window_close(window);
        return NULL;
    }
    window->resources = hfb_resources_create();
    for (size_t i = 0; i < HFB_COUNT(window->lists); i++) {
        window->lists[i] = hfb_draw_list_create(window->resources);
    }
    return window;
}

void hfb_window_close(hfb_window *window)
{
    if (window == NULL) {
        return;
    }
    hfb_render_thread_stop(window->thread);
    for (size_t i = 0; i < HFB_COUNT(window->lists); i++) {
        hfb_draw_list_destroy(window->lists[i]);
    }
    hfb_resources_destroy(window->resources);
    hfb_pump_stop(&window->pump);
    if (window->context != NULL) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

hfb_resources *hfb_window_resources(hfb_window *window)
{
    return window->resources;
}

hfb_size hfb_window_pixels(const hfb_window *window)
{
    hfb_size size = {0};
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return (hfb_size){HFB_MAX(size.width, 1), HFB_MAX(size.height, 1)};
}

hfb_size hfb_window_points(const hfb_window *window)
{
    return window->points;
}

void hfb_window_lock_pointer(hfb_window *window, bool locked)
{
    if (locked != window->pointer_locked) {
        SDL_SetRelativeMouseMode(locked ? SDL_TRUE : SDL_FALSE);
        window->pointer_locked = locked;
    }
}

void hfb_window_set_title(hfb_window *window, const char *title)
{
    SDL_SetWindowTitle(window->handle, title);
}

void hfb_window_set_fullscreen(hfb_window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

int hfb_window_refresh_rate(const hfb_window *window)
{
    SDL_DisplayMode mode;
    const bool known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : DEFAULT_REFRESH_RATE;
}

const hfb_input *hfb_window_poll(hfb_window *window, double seconds)
{
    hfb_pump_run(&window->pump, seconds);

    hfb_size points = {0};
    SDL_GetWindowSize(window->handle, &points.width, &points.height);
    if ((SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) ==
        0) {
        window->points = points;
    }
    const hfb_size pixels = hfb_window_pixels(window);
    const float units = (float)pixels.width / (float)HFB_MAX(points.width, 1) /
                        hfb_canvas_scale(pixels.width, pixels.height);
    hfb_input *input = &window->pump.input;
    input->pointer = hfb_v2_scale(window->pump.pointer, units);
    input->pointer_motion = hfb_v2_scale(input->pointer_motion, units);
    return input;
}

hfb_draw_list *hfb_window_begin(hfb_window *window)
{
    if (!hfb_render_thread_ready(window->thread)) {
        return NULL;
    }
    const hfb_size pixels = hfb_window_pixels(window);
    hfb_draw_list *list = window->lists[window->building];
    hfb_draw_begin(list, pixels.width, pixels.height);
    window->begun = true;
    return list;
}

static void submit(hfb_window *window, hfb_picture *capture)
{
    assert(window->begun);
    const hfb_render_job job = {hfb_draw_frame(window->lists[window->building]),
                                hfb_resources_take_uploads(window->resources), capture};
    hfb_render_thread_submit(window->thread, job);
    window->building ^= 1;
    window->begun = false;
}

void hfb_window_present(hfb_window *window)
{
    submit(window, NULL);
}

void hfb_window_finish(hfb_window *window)
{
    hfb_render_thread_finish(window->thread);
}

hfb_picture hfb_window_capture(hfb_window *window)
{
    hfb_picture picture = {0};
    submit(window, &picture);
    hfb_window_finish(window);
    return picture;
}

bool hfb_window_check(hfb_window *window, hfb_error *error)
{
    return hfb_render_thread_check(window->thread, error);
}

#ifdef HFB_KEEP_DRIVERS
#include <dlfcn.h>

// For sanitizer builds. A graphics driver that is unloaded leaves its tables looking like leaks,
// with no name by which to suppress them.
int dlclose(void *handle)
{
    (void)handle;
    return 0;
}
#endif
