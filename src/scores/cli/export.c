#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/text.h"
#include "scores/cli/cells.h"
#include "scores/cli/commands.h"
#include "scores/rank/ranking.h"
#include "scores/timestamp.h"

#define HEADER "board,name,score,time\n"

// In the order they came, so that ties fall the same way after an import.
static void write_rows(const ranking *ranks, hfb_buffer *out)
{
    hfb_write_bytes(out, HEADER, strlen(HEADER));
    for (uint32_t id = 1; id <= ranks->last_id; id++) {
        const row *result = &ranks->rows[id];
        if (!result->listed) {
            continue;
        }
        const board *scores = &ranks->boards[result->board];
        cell_write_text(out, scores->id);
        hfb_write_u8(out, ',');
        cell_write_text(out, scores->entrants[result->entrant].name);
        const timestamp stamp = timestamp_format(result->time);
        char rest[2 * HFB_NUMBER_TEXT_SIZE];
        hfb_text_format(rest, sizeof rest, ",%" PRIu64 ",%s\n", result->score, stamp.text);
        hfb_write_bytes(out, rest, strlen(rest));
    }
}

static bool deliver(const char *path, hfb_span bytes, hfb_error *error)
{
    if (path != NULL) {
        return hfb_file_write(path, bytes, error);
    }
    return (fwrite(bytes.data, 1, bytes.size, stdout) == bytes.size && fflush(stdout) == 0) ||
           hfb_fail(error, NULL, 0, "cannot write the rows: %s", strerror(errno));
}

bool command_export(const arguments *given, hfb_error *error)
{
    const char *path = given->operand;
    if (path != NULL && !hfb_path_is(path, ".csv") && hfb_file_inspect(path).exists) {
        return hfb_fail(error, path, 0,
                        "it exists and is another kind of file; end the name in .csv");
    }
    store *log = store_open(given->text[OPTION_DB], STORE_READ, error);
    ranking ranks = {0};
    hfb_buffer rows = {0};
    const bool loaded = log != NULL && ranking_load(&ranks, log, error);
    store_close(log);
    if (loaded) {
        write_rows(&ranks, &rows);
    }
    const bool written = loaded && deliver(path, hfb_buffer_span(&rows), error);
    hfb_buffer_free(&rows);
    ranking_free(&ranks);
    return written;
}
