#include "scores/cli/sheet.h"

#include <csv.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "scores/words.h"

enum {
    MAX_TITLE_LINES = 100,
    ABSENT = -1,
};

static const size_t max_file_size = (size_t)2 << 30;

// One pass over the file, with one guess at its separator.
typedef struct reader {
    const sheet_desc *desc;
    hfb_error *error;
    bool failed;
    sheet_row next;
    int line;        // That the parser has reached.
    hfb_buffer text; // The current row's cells, each ended by a zero.
    int cell_count;
    int width; // Of the header; 0 until it is found.
    int columns[SHEET_MAX_WANTED];
} reader;

static void on_cell(void *bytes, size_t size, void *context)
{
    reader *pass = context;
    hfb_write_bytes(&pass->text, bytes, size);
    hfb_write_u8(&pass->text, 0);
    pass->cell_count++;
}

// Moves `*at` to the cell after.
static const char *take_cell(char **at)
{
    char *cell = *at;
    *at += strlen(cell) + 1;
    return trim(cell);
}

static bool try_header(reader *pass)
{
    const sheet_desc *desc = pass->desc;
    const char *repeated = NULL;
    size_t found = 0;
    for (size_t i = 0; i < SHEET_MAX_WANTED; i++) {
        pass->columns[i] = ABSENT;
    }
    char *at = (char *)pass->text.data;
    for (int column = 0; column < pass->cell_count; column++) {
        const char *cell = take_cell(&at);
        for (size_t i = 0; desc->headings[i] != NULL; i++) {
            if (hfb_text_matches(cell, desc->headings[i])) {
                repeated = pass->columns[i] != ABSENT ? desc->headings[i] : repeated;
                found += i < desc->required && pass->columns[i] == ABSENT;
                pass->columns[i] = column;
            }
        }
    }
    pass->width = found == desc->required ? pass->cell_count : 0;
    return pass->width == 0 || repeated == NULL ||
           hfb_fail(pass->error, pass->next.path, pass->next.line,
                    "two columns are headed '%s'; rename one", repeated);
}

static bool take_row(reader *pass)
{
    sheet_row *next = &pass->next;
    for (size_t i = 0; i < SHEET_MAX_WANTED; i++) {
        next->cells[i] = "";
    }
    bool empty = true;
    char *at = (char *)pass->text.data;
    for (int column = 0; column < pass->cell_count; column++) {
        const char *cell = take_cell(&at);
        if (cell[0] != '\0' && column >= pass->width) {
            return hfb_fail(pass->error, next->path, next->line,
                            "this row has more cells than the header; put quotes around any value "
                            "that holds a '%c'",
                            next->separator);
        }
        empty = empty && cell[0] == '\0';
        for (size_t i = 0; i < SHEET_MAX_WANTED; i++) {
            next->cells[i] = pass->columns[i] == column ? cell : next->cells[i];
        }
    }
    return empty || pass->desc->on_row(pass->desc->context, next, pass->error);
}

static void on_row_end(int ending, void *context)
{
    (void)ending;
    reader *pass = context;
    pass->failed = pass->failed || !(pass->width > 0 ? take_row(pass) : try_header(pass));
    pass->text.size = 0;
    pass->cell_count = 0;
    pass->next.line = pass->line + 1;
}

static size_t line_size(const char *text)
{
    const size_t size = strcspn(text, "\r\n");
    return size + (text[size] != '\0') + (text[size] == '\r' && text[size + 1] == '\n');
}

// Fed a line at a time, since the parser does not count them.
static void parse(reader *pass, const char *text)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)pass->next.separator);
    bool sound = true;
    while (sound && !pass->failed && *text != '\0' &&
           (pass->width > 0 || pass->line < MAX_TITLE_LINES)) {
        const size_t size = line_size(text);
        pass->line++;
        sound = csv_parse(&parser, text, size, on_cell, on_row_end, pass) == size;
        text += size;
    }
    sound = sound && csv_fini(&parser, on_cell, on_row_end, pass) == 0;
    if (!sound && !pass->failed && pass->width > 0) {
        pass->failed = true;
        hfb_error_set(pass->error, pass->next.path, pass->next.line,
                      "a quote is out of place; put quotes around the value, and double any in it");
    }
    csv_free(&parser);
    hfb_buffer_free(&pass->text);
}

static bool read_text(const char *path, const char *text, const sheet_desc *desc, hfb_error *error)
{
    for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
        reader pass = {desc, error, .next = {path, 1, .separator = *separator}};
        parse(&pass, text + byte_order_mark_size(text));
        if (pass.width > 0) {
            return !pass.failed;
        }
    }
    char names[128] = "";
    for (size_t i = 0; i < desc->required; i++) {
        hfb_text_append(names, sizeof names, "%s%s", i > 0 ? "," : "", desc->headings[i]);
    }
    return hfb_fail(error, path, 1, "there is no header; start with a line that has %s", names);
}

bool sheet_read(const char *path, const sheet_desc *desc, hfb_error *error)
{
    hfb_buffer bytes = {0};
    bool read = hfb_file_read(path, max_file_size, &bytes, error);
    const char *text = read && bytes.size > 0 ? (const char *)bytes.data : "";
    if (read && strlen(text) != bytes.size) {
        read = hfb_fail(error, path, 0, "this is not UTF-8 text; save it as CSV UTF-8");
    }
    read = read && read_text(path, text, desc, error);
    hfb_buffer_free(&bytes);
    return read;
}
