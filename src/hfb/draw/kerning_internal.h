// Kerning from a font's `kern` table in Apple's layout, which Play has and FreeType does not read.
#ifndef HFB_DRAW_KERNING_INTERNAL_H
#define HFB_DRAW_KERNING_INTERNAL_H

#include "hfb/base/bytes.h"

// How far `right` moves when it follows `left`, in the font's design units. 0 for any other table.
int hfb_kerning_find(hfb_span table, uint32_t left, uint32_t right);

#endif
