#include "scores/http/server.h"

#include <math.h>
#include <microhttpd.h>
#include <pthread.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/resource.h>
#include <unistd.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "scores/http/routes.h"

enum {
    MAX_CONNECTIONS = 4096,
    MAX_CONNECTIONS_AN_ADDRESS = 256,
    SPARE_FILES = 128,
    MAX_THREADS = 8,
    HEAD_BYTES = 16 << 10,
    MAX_BODY_BYTES_IN_ALL = 256 << 20,
    BODY_PATIENCE = 4,
};

// A connection. libmicrohttpd's timeout counts only silence, so a slow sender needs a deadline.
typedef struct client {
    LIST_ENTRY(client) link;
    int socket;
    _Atomic double deadline;
    bool path_has_zero;
    request call;
} client;

struct server {
    service *host;
    struct MHD_Daemon *daemon;
    double patience;
    pthread_mutex_t lock; // Of the list.
    LIST_HEAD(, client) clients;
};

static void allow(client *peer, double seconds)
{
    atomic_store_explicit(&peer->deadline, hfb_clock_now() + seconds, memory_order_relaxed);
}

static client *client_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void drop_body(request *call)
{
    if (call->body.size > 0) {
        atomic_fetch_sub(&call->host->body_bytes, call->body.size);
    }
    hfb_buffer_free(&call->body);
}

static void clear_request(request *call)
{
    drop_body(call);
    hfb_buffer_free(&call->answer.body);
    if (call->run != NULL) {
        upload_free(call->run);
    }
    *call = (request){0};
}

// It is told of a close before the socket's number can be used again.
static void on_connection(void *context, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode event)
{
    server *web = context;
    client *peer = *state;
    pthread_mutex_lock(&web->lock);
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *state = peer = hfb_alloc(1, sizeof *peer);
        peer->socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        allow(peer, web->patience);
        LIST_INSERT_HEAD(&web->clients, peer, link);
        atomic_fetch_add(&web->host->connections, 1);
    } else {
        LIST_REMOVE(peer, link);
        clear_request(&peer->call);
        free(peer);
        atomic_fetch_sub(&web->host->connections, 1);
    }
    pthread_mutex_unlock(&web->lock);
}

// Decoding would cut the path short at a zero, and it would pass for another.
static void *on_target(void *context, const char *target, struct MHD_Connection *connection)
{
    (void)context;
    client *peer = client_of(connection);
    peer->path_has_zero = target != NULL && memmem(target, strcspn(target, "?"), "%00", 3) != NULL;
    return peer;
}

static void on_completed(void *context, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode how)
{
    (void)state;
    (void)how;
    const server *web = context;
    client *peer = client_of(connection);
    clear_request(&peer->call);
    allow(peer, web->patience);
}

static bool fits(const request *call, uint64_t size, refusal *why)
{
    return size <= call->way->max_body ||
           refuse(why, HTTP_TOO_LARGE, "too_large", "the body may have at most %zu bytes",
                  call->way->max_body);
}

static bool allows(const route *way, const char *method, refusal *why)
{
    for (const char *at = way->methods; *at != '\0'; at += strspn(at, ", ")) {
        const size_t length = strcspn(at, ",");
        if (strncmp(method, at, length) == 0 && method[length] == '\0') {
            return true;
        }
        at += length;
    }
    return refuse(why, HTTP_BAD_METHOD, "bad_method", "this path takes %s", way->methods);
}

// Answering now closes the connection, and a sender who is still sending may never read why. So
// only a body that is too large to wait for gets that; other refusals wait for the body's end.
static bool begin_request(request *call, const char *method)
{
    const char *length = request_header(call, "Content-Length");
    uint64_t size = 0;
    refusal why;
    if (length != NULL && hfb_parse_u64(length, &size) && size > UPLOAD_MAX_BYTES &&
        !fits(call, size, &why)) {
        reply_refusal(call, &why);
        return request_send(call);
    }
    if (!allows(call->way, method, &why) ||
        (call->way->admit != NULL && !call->way->admit(call, &why))) {
        reply_refusal(call, &why);
    }
    return true;
}

static void take_body(request *call, const char *bytes, size_t size)
{
    if (call->answer.status != 0) {
        return;
    }
    atomic_size_t *in_all = &call->host->body_bytes;
    refusal why;
    if (fits(call, call->body.size + size, &why) &&
        (atomic_load(in_all) < MAX_BODY_BYTES_IN_ALL || refuse_busy(&why))) {
        atomic_fetch_add(in_all, size);
        hfb_write_bytes(&call->body, bytes, size);
    } else {
        drop_body(call);
        reply_refusal(call, &why);
    }
}

static bool finish_request(const server *web, client *peer)
{
    request *call = &peer->call;
    if (call->suspended) {
        if (call->then != NULL) {
            call->then(call);
        }
    } else if (call->answer.status == 0) {
        call->way->answer(call);
        if (call->suspended) {
            allow(peer, INFINITY); // The wait is the server's own.
            return true;
        }
    }
    allow(peer, BODY_PATIENCE * web->patience);
    return request_send(call);
}

// Called for the head, for each piece of the body, at its end, and again after any wait.
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *bytes, size_t *size, void **state)
{
    (void)version;
    const server *web = context;
    client *peer = *state;
    request *call = &peer->call;
    if (call->way == NULL) {
        call->host = web->host;
        call->connection = connection;
        call->path = peer->path_has_zero ? "" : path;
        call->way = route_find(call->path);
        allow(peer, BODY_PATIENCE * web->patience);
        return begin_request(call, method) ? MHD_YES : MHD_NO;
    }
    if (*size > 0) {
        take_body(call, bytes, *size);
        *size = 0;
        return MHD_YES;
    }
    return finish_request(web, peer) ? MHD_YES : MHD_NO;
}

// As many as the limit on open files leaves room for.
static unsigned connection_limit(void)
{
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = HFB_MIN(files.rlim_max, MAX_CONNECTIONS + SPARE_FILES);
    setrlimit(RLIMIT_NOFILE, &files);
    return (unsigned)HFB_MAX(files.rlim_cur, 2 * SPARE_FILES) - SPARE_FILES;
}

server *server_start(service *host, int socket, uint32_t patience, hfb_error *error)
{
    server *web = hfb_alloc(1, sizeof *web);
    web->host = host;
    web->patience = patience;
    pthread_mutex_init(&web->lock, NULL);
    const long processors = sysconf(_SC_NPROCESSORS_ONLN);
    // Behind a proxy every connection comes from one address.
    const unsigned per_address = host->desc.proxy != NULL ? 0 : MAX_CONNECTIONS_AN_ADDRESS;
    const struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, socket, NULL},
        {MHD_OPTION_THREAD_POOL_SIZE, HFB_CLAMP(processors, 1, MAX_THREADS), NULL},
        {MHD_OPTION_CONNECTION_LIMIT, connection_limit(), NULL},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, per_address, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, HEAD_BYTES, NULL},
        {MHD_OPTION_NOTIFY_CONNECTION, (intptr_t)on_connection, web},
        {MHD_OPTION_URI_LOG_CALLBACK, (intptr_t)on_target, web},
        {MHD_OPTION_NOTIFY_COMPLETED, (intptr_t)on_completed, web},
        {MHD_OPTION_END, 0, NULL},
    };
    web->daemon =
        MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
                         on_request, web, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
    if (web->daemon == NULL) {
        hfb_error_set(error, NULL, 0, "the HTTP server cannot start; check the process's limits");
        server_stop(web);
        return NULL;
    }
    return web;
}

void server_drop_late(server *web)
{
    const double now = hfb_clock_now();
    pthread_mutex_lock(&web->lock);
    for (client *peer = LIST_FIRST(&web->clients); peer != NULL; peer = LIST_NEXT(peer, link)) {
        if (now > atomic_load_explicit(&peer->deadline, memory_order_relaxed)) {
            shutdown(peer->socket, SHUT_RDWR);
        }
    }
    pthread_mutex_unlock(&web->lock);
}

void server_stop(server *web)
{
    if (web->daemon != NULL) {
        MHD_stop_daemon(web->daemon);
    }
    pthread_mutex_destroy(&web->lock);
    free(web);
}
