// The listening socket.
#ifndef SCORES_HTTP_LISTENER_H
#define SCORES_HTTP_LISTENER_H

#include <stdbool.h>

#include "hfb/base/error.h"

typedef struct listener {
    int socket;
    char url[128]; // With the port that was given, or chosen.
} listener;

// `where` is ADDRESS:PORT, with IPv6 in brackets. Port 0 picks a free one.
bool listener_open(const char *where, listener *out, hfb_error *error);

#endif
