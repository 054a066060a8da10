// Pictures as functions of a point, which runs from 0 to 1 each way.
#ifndef ELEM_ART_PAINTERS_H
#define ELEM_ART_PAINTERS_H

#include "hfb/base/vec.h"
#include "hfb/draw/color.h"

typedef struct art_style {
    uint32_t seed;
    hfb_color colors[3];
} art_style;

typedef hfb_color art_painter(hfb_vec2 at, const art_style *style);

// Heights, and the places of props.
art_painter art_mesa, art_lagoon, art_summit, art_caldera, art_places;
// Its colours are the zenith's, the horizon's and the clouds'.
art_painter art_sky;
// Textures that tile, in two colours.
art_painter art_ripples, art_mottle, art_strata, art_cells, art_streaks, art_crate, art_cloth;

#endif
