// Reads a table from a CSV file as spreadsheets save it: with commas, semicolons or tabs, any line
// ends, a byte order mark, titles above the header, empty rows, and columns in any order.
#ifndef SCORES_CLI_SHEET_H
#define SCORES_CLI_SHEET_H

#include <stdbool.h>
#include <stddef.h>

#include "hfb/base/error.h"

enum {
    SHEET_MAX_WANTED = 8
};

typedef struct sheet_row {
    const char *path;
    int line;
    char separator;
    const char *cells[SHEET_MAX_WANTED]; // In the order of the headings; trimmed; "" if absent.
} sheet_row;

typedef struct sheet_desc {
    const char *const *headings; // In any letter case. They end with NULL.
    size_t required;             // The header is the first row that has this many of the first.
    bool (*on_row)(void *context, const sheet_row *next, hfb_error *error);
    void *context;
} sheet_desc;

// Stops at the first fault, the file's or `on_row`'s.
bool sheet_read(const char *path, const sheet_desc *desc, hfb_error *error);

#endif
