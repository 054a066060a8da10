// The routes for monitoring.
#include <inttypes.h>

#include "hfb/base/memory.h"
#include "scores/http/routes.h"

// A server without its store still serves pages, and a restart would only stop that too.
void answer_health(request *call)
{
    reply_text(call, "OK\n");
}

static void write_gauge(request *call, const char *name, const char *about, uint64_t value)
{
    reply_text(call, "# HELP hfb_%s %s\n# TYPE hfb_%s gauge\nhfb_%s %" PRIu64 "\n", name, about,
               name, name, value);
}

static void write_sizes(request *call, const ranking *ranks)
{
    uint64_t rows = 0;
    for (uint32_t i = 0; i < ranks->board_ids.count; i++) {
        rows += ranks->boards[i].seasons[PERIOD_ALL].all.count;
    }
    write_gauge(call, "scores", "Rows that are not hidden.", rows);
    write_gauge(call, "boards", "Boards that have had a row.", ranks->board_ids.count);
    write_gauge(call, "names", "Different names.", ranks->names.count);
    write_gauge(call, "log_position", "The newest record read from the store.", ranks->last_id);
}

void answer_metrics(request *call)
{
    service *host = call->host;
    write_sizes(call, ledger_read(host->book));
    ledger_end_read(host->book);
    write_gauge(call, "store_up", "Whether the store works.", ledger_is_healthy(host->book));
    write_gauge(call, "connections", "Open connections.", atomic_load(&host->connections));
    write_gauge(call, "body_bytes", "Request bodies in memory.", atomic_load(&host->body_bytes));
    reply_text(call, "# HELP hfb_answers_total Answers, by status.\n"
                     "# TYPE hfb_answers_total counter\n");
    static const http_status kinds[] = {HTTP_OK, HTTP_BAD_REQUEST, HTTP_UNAVAILABLE};
    for (size_t i = 0; i < HFB_COUNT(kinds); i++) {
        const unsigned digit = kinds[i] / 100;
        reply_text(call, "hfb_answers_total{status=\"%uxx\"} %" PRIu64 "\n", digit,
                   (uint64_t)atomic_load(&host->answers[digit]));
    }
    call->answer.type = "text/plain; version=0.0.4; charset=utf-8";
}
