#include "easel.h"

#include "hfb/base/memory.h"

int easel_open(void **state)
{
    hfb_error error = {0};
    easel *made = hfb_alloc(1, sizeof *made);
    *state = made;
    made->window = hfb_window_open(&(hfb_window_desc){.offscreen = true}, &error);
    assert_ok(made->window != NULL, &error);
    return 0;
}

int easel_close(void **state)
{
    easel *closed = *state;
    hfb_window_close(closed->window);
    free(closed->picture.rgba);
    free(closed);
    return 0;
}

hfb_draw_list *easel_begin(easel *on)
{
    hfb_window_finish(on->window);
    hfb_draw_list *list = hfb_window_begin(on->window);
    hfb_draw_background(list, BLACK);
    return list;
}

void easel_capture(easel *on)
{
    hfb_error error = {0};
    free(on->picture.rgba);
    on->picture = hfb_window_capture(on->window);
    assert_ok(hfb_window_check(on->window, &error), &error);
}

hfb_color easel_pixel(const easel *on, int x, int y)
{
    const uint8_t *pixel = &on->picture.rgba[4 * (y * on->picture.width + x)];
    return (hfb_color)pixel[0] << 24 | (hfb_color)pixel[1] << 16 | (hfb_color)pixel[2] << 8 |
           pixel[3];
}

ink easel_ink(const easel *on, hfb_rect region)
{
    ink found = {0};
    hfb_vec2 low = {INFINITY, INFINITY};
    hfb_vec2 high = {0};
    for (int y = (int)region.y; y < (int)(region.y + region.h); y++) {
        for (int x = (int)region.x; x < (int)(region.x + region.w); x++) {
            const float lit = (float)(easel_pixel(on, x, y) >> 24) / 255;
            const hfb_vec2 at = {(float)x, (float)y};
            if (lit > 0) {
                found.area += lit;
                found.centre =
                    hfb_v2_lerp(found.centre, hfb_v2(at.x + 0.5f, at.y + 0.5f), lit / found.area);
                low = hfb_v2(fminf(low.x, at.x), fminf(low.y, at.y));
                high = hfb_v2(fmaxf(high.x, at.x + 1), fmaxf(high.y, at.y + 1));
            }
        }
    }
    if (found.area > 0) {
        found.bounds = (hfb_rect){low.x, low.y, high.x - low.x, high.y - low.y};
    }
    return found;
}
