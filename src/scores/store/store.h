// The durable log, in SQLite or MariaDB. One thread uses a store at a time.
//
// Any failure drops the connection, and with it an open transaction. The next call connects again.
#ifndef SCORES_STORE_STORE_H
#define SCORES_STORE_STORE_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/error.h"
#include "scores/record.h"

enum {
    STORE_VERSION = 2
};

typedef struct store store;

// A SQLite file has one writing process at a time. Any number may read it meanwhile.
typedef enum store_access {
    STORE_READ,
    STORE_WRITE,  // Also brings the schema up to date.
    STORE_CREATE, // The same, and the database may be new.
} store_access;

// The record lasts until it returns.
typedef void store_visit(void *context, const record *entry);

// Whether it names a database server rather than a file.
bool store_is_url(const char *location);

// `location` is a file, or mariadb://USER:PASSWORD@HOST:PORT/DATABASE. NULL on failure.
store *store_open(const char *location, store_access access, hfb_error *error);
// Rolls back what is not committed. Accepts NULL.
void store_close(store *log);

// The location, without any password.
const char *store_label(const store *log);

// The newest record's id, or 0.
bool store_last(store *log, uint32_t *last, hfb_error *error);
// Visits the records whose ids are above `after` and up to `last`, in order.
bool store_read(store *log, uint32_t after, uint32_t last, store_visit *visit, void *context,
                hfb_error *error);
// Appends the run's replay to `out`, or nothing if there is none.
bool store_replay(store *log, uint32_t id, hfb_buffer *out, hfb_error *error);

// Waits to be the only writer, and gives the newest id. The caller numbers records on from there.
bool store_begin(store *log, uint32_t *last, hfb_error *error);
bool store_append(store *log, const record *entries, size_t count, hfb_error *error);
// After true the records are on disk. After false they may or may not be.
bool store_commit(store *log, hfb_error *error);

#endif
