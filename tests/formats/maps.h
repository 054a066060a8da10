// Small Tiled maps for tests, from the attributes of <map> and what is inside it. Tiles are 32x16,
// the body starts on line 1, and the file is maps/m.tmx.
#ifndef TESTS_FORMATS_MAPS_H
#define TESTS_FORMATS_MAPS_H

#include "hfb/formats/tmx.h"

#define SMALL_MAP "orientation='orthogonal' width='2' height='2'"

hfb_tmx *try_map(const char *attributes, const char *body, hfb_error *error);
// Fails the test if the map does not load.
hfb_tmx *make_map(const char *attributes, const char *body);
void expect_map_refused(const char *attributes, const char *body, const char *message);

#endif
