#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/play/name.h"
#include "scores/board_id.h"
#include "scores/cli/cells.h"
#include "scores/cli/commands.h"
#include "scores/cli/sheet.h"
#include "scores/rank/table.h"
#include "scores/timestamp.h"

enum {
    COLUMN_BOARD,
    COLUMN_NAME,
    COLUMN_SCORE,
    COLUMN_TIME,
};

enum {
    MAX_SHOWN = 60 // Bytes of a bad value.
};

// The whole file is checked before the store is touched.
typedef struct importer {
    record *entries;
    size_t count;
    size_t capacity;
    dictionary words;
    uint32_t now;
} importer;

static bool fail_cell(const sheet_row *next, const char *cell, const char *complaint,
                      hfb_error *error)
{
    if (!hfb_text_is_printable(hfb_span_of_text(cell))) {
        return hfb_fail(error, next->path, next->line,
                        "a value has control characters or is not UTF-8; save it as CSV UTF-8");
    }
    char shown[MAX_SHOWN];
    return hfb_fail(error, next->path, next->line, "'%s' %s",
                    hfb_text_copy(shown, sizeof shown, cell), complaint);
}

static const char *keep(importer *job, const char *word)
{
    const uint32_t number = dictionary_add(&job->words, word);
    return job->words.words[number];
}

static bool read_numbers(const sheet_row *next, uint32_t now, record *entry, hfb_error *error)
{
    const char *score = next->cells[COLUMN_SCORE];
    const char *time = next->cells[COLUMN_TIME];
    if (!cell_score(score, next->separator, &entry->score)) {
        return fail_cell(next, score,
                         "is not plainly a score; write a whole number below 2^64, in digits alone",
                         error);
    }
    entry->time = now;
    if (time[0] != '\0' && !timestamp_parse(time, &entry->time)) {
        return fail_cell(next, time,
                         "is not plainly a time; write it as 2027-01-31 18:00:00, in UTC", error);
    }
    return entry->time <= now ||
           fail_cell(next, time, "is in the future; times are UTC unless they give a zone", error);
}

// Spreadsheets put capitals where none was typed. A replay board may have some, in its map's name.
static hfb_board fold_case(const char *cell)
{
    hfb_board board;
    hfb_text_copy(board.text, sizeof board.text, cell);
    for (char *letter = board.text; *letter != '\0' && *letter != '/'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return board;
}

static bool add_row(void *context, const sheet_row *next, hfb_error *error)
{
    importer *job = context;
    const char *named = cell_text(next->cells[COLUMN_BOARD]);
    const hfb_board board = fold_case(named);
    const char *typed = cell_text(next->cells[COLUMN_NAME]);
    board_parts parts;
    if (strlen(named) >= sizeof board.text || !board_id_parse(board.text, &parts)) {
        return fail_cell(next, named, "is not a board; write " SIGNED_BOARD_RULE, error);
    }
    hfb_name name;
    hfb_error cause;
    if (!hfb_name_parse(hfb_span_of_text(typed), &name, &cause)) {
        char complaint[sizeof cause.message];
        hfb_text_format(complaint, sizeof complaint, "will not do: %s", cause.message);
        return fail_cell(next, typed, complaint, error);
    }
    job->entries = hfb_grow(job->entries, &job->capacity, job->count + 1, sizeof(record));
    record *entry = &job->entries[job->count++];
    *entry = (record){.kind = RECORD_SCORE, .board = keep(job, board.text)};
    entry->name = keep(job, name.text);
    return read_numbers(next, job->now, entry, error);
}

static bool commit(const importer *job, const char *database, hfb_error *error)
{
    store *log = store_open(database, STORE_CREATE, error);
    uint32_t last = 0;
    bool done = log != NULL && store_begin(log, &last, error);
    for (size_t i = 0; i < job->count; i++) {
        job->entries[i].id = ++last;
    }
    done = done && store_append(log, job->entries, job->count, error) && store_commit(log, error);
    store_close(log);
    return done;
}

bool command_import(const arguments *given, hfb_error *error)
{
    importer job = {.now = timestamp_now()};
    const sheet_desc desc = {
        .headings = (const char *const[]){"board", "name", "score", "time", NULL},
        .required = COLUMN_TIME,
        .on_row = add_row,
        .context = &job,
    };
    const bool imported =
        sheet_read(given->operand, &desc, error) && commit(&job, given->text[OPTION_DB], error);
    if (imported) {
        printf("imported %zu row%s\n", job.count, job.count == 1 ? "" : "s");
    }
    free(job.entries);
    dictionary_free(&job.words);
    return imported;
}
