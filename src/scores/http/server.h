// HTTP on libmicrohttpd: connections, their limits, and the life of a request.
#ifndef SCORES_HTTP_SERVER_H
#define SCORES_HTTP_SERVER_H

#include <stdint.h>

#include "scores/http/service.h"

typedef struct server server;

// Takes over the listening socket. A connection has `patience` seconds to send a request's head,
// and four times as long for a body, either way. NULL on failure.
server *server_start(service *host, int socket, uint32_t patience, hfb_error *error);

// Closes the connections that have run out of time. Call it a few times a second.
void server_drop_late(server *web);

// The service has stopped.
void server_stop(server *web);

#endif
