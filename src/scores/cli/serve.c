#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "hfb/base/clock.h"
#include "hfb/base/path.h"
#include "scores/cli/commands.h"
#include "scores/http/listener.h"
#include "scores/http/server.h"

static const struct timespec watch_interval = {.tv_nsec = 250000000};
// For the last answers to leave. Whoever misses theirs sends again, and gets the same row.
static const double parting_seconds = 0.02;

static hfb_path secret_file(const arguments *given)
{
    if (given->text[OPTION_SECRET_FILE] != NULL) {
        return hfb_path_format("%s", given->text[OPTION_SECRET_FILE]);
    }
    const char *database = given->text[OPTION_DB];
    return hfb_path_resolve(store_is_url(database) ? "" : database, "hfb-scores.secret");
}

// Threads inherit the mask, so these signals reach only the loop that waits for them.
static sigset_t block_stop_signals(void)
{
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);
    return stops;
}

bool command_serve(const arguments *given, hfb_error *error)
{
    const hfb_path secrets_path = secret_file(given);
    const char *proxy_text = given->text[OPTION_TRUST_PROXY];
    address proxy;
    const service_desc desc = {
        .database = given->text[OPTION_DB],
        .secret_file = secrets_path.text,
        .join_code_file = given->text[OPTION_JOIN_CODE_FILE],
        .content_folder = given->text[OPTION_CONTENT],
        .proxy = proxy_text != NULL && address_parse(proxy_text, &proxy) ? &proxy : NULL,
        .rate_limit = given->number[OPTION_RATE_LIMIT],
    };
    listener door;
    if (!listener_open(given->text[OPTION_LISTEN], &door, error)) {
        return false;
    }
    const sigset_t stops = block_stop_signals();
    service *host = service_open(&desc, error);
    if (host == NULL) {
        close(door.socket);
        return false;
    }
    server *web = server_start(host, door.socket, given->number[OPTION_TIMEOUT], error);
    const bool started = web != NULL;
    if (started) {
        printf("listening on %s\n", door.url);
        fflush(stdout);
        while (sigtimedwait(&stops, NULL, &watch_interval) < 0) {
            server_drop_late(web);
        }
    }
    service_stop(host);
    if (started) {
        hfb_clock_sleep(parting_seconds);
        server_stop(web);
    }
    service_close(host);
    return started;
}
