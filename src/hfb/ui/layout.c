#include "hfb/ui/layout.h"

hfb_rect hfb_cut_top(hfb_rect *area, float size, float gap)
{
    const hfb_rect strip = {area->x, area->y, area->w, size};
    area->y += size + gap;
    area->h -= size + gap;
    return strip;
}

hfb_rect hfb_cut_bottom(hfb_rect *area, float size, float gap)
{
    const hfb_rect strip = {area->x, area->y + area->h - size, area->w, size};
    area->h -= size + gap;
    return strip;
}

hfb_rect hfb_cut_left(hfb_rect *area, float size, float gap)
{
    const hfb_rect strip = {area->x, area->y, size, area->h};
    area->x += size + gap;
    area->w -= size + gap;
    return strip;
}

hfb_rect hfb_cut_right(hfb_rect *area, float size, float gap)
{
    const hfb_rect strip = {area->x + area->w - size, area->y, size, area->h};
    area->w -= size + gap;
    return strip;
}

hfb_rect hfb_grid_cell(hfb_rect area, uint32_t columns, uint32_t rows, float gap, uint32_t index)
{
    const float across = (area.w + gap) / (float)columns;
    const float down = (area.h + gap) / (float)rows;
    const uint32_t row = index / columns;
    return (hfb_rect){area.x + across * (float)(index % columns), area.y + down * (float)row,
                      across - gap, down - gap};
}

hfb_rect hfb_centred(hfb_rect area, float width, float height)
{
    return (hfb_rect){area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height};
}
