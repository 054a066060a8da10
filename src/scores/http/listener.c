#include "scores/http/listener.h"

#include <errno.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

#include "hfb/base/number.h"
#include "hfb/base/text.h"

// NULL on failure.
static struct addrinfo *resolve(const char *where, hfb_error *error)
{
    const char *colon = strrchr(where, ':');
    uint64_t port = 0;
    struct addrinfo *found = NULL;
    if (colon != NULL && hfb_parse_u64(colon + 1, &port) && port <= UINT16_MAX) {
        const int brackets = where[0] == '[' && colon[-1] == ']';
        char host[NI_MAXHOST];
        hfb_text_format(host, sizeof host, "%.*s", (int)(colon - where) - 2 * brackets,
                        where + brackets);
        const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
        if (getaddrinfo(host, colon + 1, &hints, &found) == 0) {
            return found;
        }
    }
    hfb_error_set(error, NULL, 0, "cannot listen on '%s'; write ADDRESS:PORT, as in 127.0.0.1:8470",
                  where);
    return NULL;
}

static bool describe(listener *out)
{
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char host[NI_MAXHOST];
    char port[NI_MAXSERV];
    if (getsockname(out->socket, (struct sockaddr *)&bound, &size) != 0 ||
        getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0) {
        return false;
    }
    hfb_text_format(out->url, sizeof out->url,
                    bound.ss_family == AF_INET6 ? "http://[%s]:%s" : "http://%s:%s", host, port);
    return true;
}

// libmicrohttpd's own option for reuse would also let two servers share a port unnoticed.
bool listener_open(const char *where, listener *out, hfb_error *error)
{
    struct addrinfo *found = resolve(where, error);
    if (found == NULL) {
        return false;
    }
    out->socket = socket(found->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const bool listening =
        out->socket >= 0 &&
        setsockopt(out->socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(out->socket, found->ai_addr, found->ai_addrlen) == 0 &&
        listen(out->socket, SOMAXCONN) == 0 && describe(out);
    if (!listening) {
        hfb_error_set(error, NULL, 0, "cannot listen on %s: %s; choose another with --listen",
                      where, strerror(errno));
    }
    if (!listening && out->socket >= 0) {
        close(out->socket);
    }
    freeaddrinfo(found);
    return listening;
}
