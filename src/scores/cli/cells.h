// Values as spreadsheets save and open them.
#ifndef SCORES_CLI_CELLS_H
#define SCORES_CLI_CELLS_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/bytes.h"

// Appends a CSV field. Text that a spreadsheet would run as a formula gets an apostrophe first.
void cell_write_text(hfb_buffer *out, const char *text);
// The text without such an apostrophe.
const char *cell_text(const char *cell);

// A whole number, perhaps in groups of three and with a fraction of zeros. Where a mark could be
// either, as in 1.200, it fails; only a file with commas between its fields settles that 1,200 is
// twelve hundred.
bool cell_score(const char *cell, char separator, uint64_t *out);

#endif
