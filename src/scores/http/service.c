#include "scores/http/service.h"

#include <unistd.h>

#include "hfb/base/memory.h"
#include "hfb/base/vec.h"
#include "scores/http/routes.h"

enum {
    MIN_CHECKERS = 2, // So that one long run does not hold up all the rest.
    MAX_CHECKERS = 8,
    CHECK_BACKLOG = 64,
    FETCHERS = 2,
    FETCH_BACKLOG = 64,
};

static void free_files(service *host)
{
    content_free(&host->known);
    secrets_free(&host->keys);
    free(host);
}

static bool load(service *host, hfb_error *error)
{
    const service_desc *desc = &host->desc;
    if ((desc->join_code_file != NULL &&
         !secrets_load_join_code(&host->keys, desc->join_code_file, error)) ||
        !content_load(&host->known, desc->content_folder, error)) {
        return false;
    }
    host->book = ledger_open(desc->database, error);
    return host->book != NULL && secrets_load_keys(&host->keys, desc->secret_file, error);
}

service *service_open(const service_desc *desc, hfb_error *error)
{
    service *host = hfb_alloc(1, sizeof *host);
    host->desc = *desc;
    if (!load(host, error)) {
        if (host->book != NULL) {
            ledger_stop(host->book);
            ledger_close(host->book);
        }
        free_files(host);
        return NULL;
    }
    const long half = sysconf(_SC_NPROCESSORS_ONLN) / 2;
    host->rates = limiter_create(desc->rate_limit);
    host->checkers = workers_start(&(workers_desc){
        .threads = (uint32_t)HFB_CLAMP(half, MIN_CHECKERS, MAX_CHECKERS),
        .backlog = CHECK_BACKLOG,
        .yielding = true,
        .perform = check_upload,
    });
    host->fetchers = workers_start(&(workers_desc){
        .threads = FETCHERS,
        .backlog = FETCH_BACKLOG,
        .perform = fetch_replay,
    });
    return host;
}

void service_stop(service *host)
{
    atomic_store(&host->stopping, true);
    workers_stop(host->checkers);
    workers_stop(host->fetchers);
    ledger_stop(host->book);
}

void service_close(service *host)
{
    workers_destroy(host->checkers);
    workers_destroy(host->fetchers);
    limiter_destroy(host->rates);
    ledger_close(host->book);
    free_files(host);
}
