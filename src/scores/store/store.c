#include "scores/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/vec.h"
#include "scores/store/sql.h"

#define COLUMNS "id, kind, time, board, name, score, identity, opening, owner, target"

enum {
    COLUMN_COUNT = 10,
    ROWS_A_READ = 4096,
    ROWS_AN_INSERT = 128,
};

// SQL's integers are signed. With this bit flipped, scores sort there as they do here.
static const uint64_t sign_bit = UINT64_C(1) << 63;

struct store {
    const sql_driver *driver;
    char *location;
    hfb_path label;
    store_access access;
    int lock_file;    // -1 for none.
    void *connection; // NULL after a failure.
};

static sql_value number(uint64_t value)
{
    return (sql_value){.type = SQL_NUMBER, .number = (int64_t)value};
}

static sql_value text(const char *value)
{
    return (sql_value){.type = SQL_TEXT, .bytes = hfb_span_of_text(value != NULL ? value : "")};
}

static void disconnect(store *log)
{
    if (log->connection != NULL) {
        log->driver->close(log->connection);
        log->connection = NULL;
    }
}

static bool run(store *log, sql_statement statement, hfb_error *error)
{
    if (log->connection == NULL) {
        log->connection = log->driver->open(log->location, log->label.text, log->access, error);
    }
    if (log->connection != NULL && log->driver->run(log->connection, &statement, error)) {
        return true;
    }
    disconnect(log);
    return false;
}

static bool run_all(store *log, const char *const *statements, hfb_error *error)
{
    for (; *statements != NULL; statements++) {
        if (!run(log, (sql_statement){.text = *statements}, error)) {
            return false;
        }
    }
    return true;
}

static void take_number(void *out, const sql_value *columns)
{
    *(uint32_t *)out = (uint32_t)columns[0].number;
}

static bool select_number(store *log, const char *query, uint32_t *out, hfb_error *error)
{
    *out = 0;
    return run(log, (sql_statement){.text = query, .on_row = take_number, .context = out}, error);
}

static bool migrate(store *log, uint32_t version, hfb_error *error)
{
    for (; version < STORE_VERSION; version++) {
        const sql_value next[] = {number(version + 1), number(version + 1)};
        const sql_statement note = {"UPDATE hfb_schema SET version = ? WHERE version < ?",
                                    .values = next};
        if (!run_all(log, log->driver->migrations[version], error) || !run(log, note, error)) {
            return false;
        }
    }
    return true;
}

static bool check_schema(store *log, hfb_error *error)
{
    uint32_t schemas = 0;
    uint32_t version = 0;
    if (!select_number(log, log->driver->count_schemas, &schemas, error) ||
        (schemas > 0 && !select_number(log, "SELECT version FROM hfb_schema", &version, error))) {
        return false;
    }
    const char *label = log->label.text;
    if (version > STORE_VERSION) {
        return hfb_fail(error, label, 0, "it has the newer schema %u; update hfb-scores", version);
    }
    if (version == 0 && log->access != STORE_CREATE) {
        return hfb_fail(error, label, 0, "it holds no scores; name the database with --db");
    }
    if (version < STORE_VERSION && log->access == STORE_READ) {
        return hfb_fail(error, label, 0, "it has the older schema %u; run hfb-scores migrate",
                        version);
    }
    return migrate(log, version, error);
}

// SQLite 3.40 can lose commits when two connections write and checkpoint at once. The lock is on a
// file of its own, because closing any descriptor of the database would drop SQLite's locks.
static bool become_only_writer(store *log, hfb_error *error)
{
    char *real = realpath(log->location, NULL);
    const hfb_path path = hfb_path_format("%s.lock", real != NULL ? real : log->location);
    free(real);
    log->lock_file = open(path.text, O_RDONLY | O_CREAT | O_CLOEXEC, 0644);
    if (log->lock_file < 0) {
        return hfb_fail(error, log->location, 0, "cannot write beside it: %s", strerror(errno));
    }
    return flock(log->lock_file, LOCK_EX | LOCK_NB) == 0 ||
           hfb_fail(error, log->location, 0,
                    "another hfb-scores is writing to it, and a SQLite file can have only one "
                    "writer; stop that one first");
}

static bool prepare_file(store *log, hfb_error *error)
{
    if (log->access != STORE_CREATE && !hfb_file_inspect(log->location).exists) {
        return hfb_fail(error, log->location, 0, "there is no such database; name one with --db");
    }
    return log->access == STORE_READ || become_only_writer(log, error);
}

static hfb_path label_of(const char *location)
{
    const char *start = strstr(location, "://");
    if (start == NULL) {
        return hfb_path_format("%s", location);
    }
    const char *at = strrchr(start, '@');
    return hfb_path_format("%.*s://%s", (int)(start - location), location,
                           at != NULL ? at + 1 : start + strlen("://"));
}

bool store_is_url(const char *location)
{
    return strstr(location, "://") != NULL;
}

store *store_open(const char *location, store_access access, hfb_error *error)
{
    store *log = hfb_alloc(1, sizeof *log);
    *log = (store){
        .driver = store_is_url(location) ? &sql_mariadb : &sql_sqlite,
        .location = hfb_duplicate(location, strlen(location)),
        .label = label_of(location),
        .access = access,
        .lock_file = -1,
    };
    if ((store_is_url(location) || prepare_file(log, error)) && check_schema(log, error)) {
        // A database that goes missing later must not be replaced by an empty one.
        log->access = HFB_MIN(access, STORE_WRITE);
        return log;
    }
    store_close(log);
    return NULL;
}

void store_close(store *log)
{
    if (log == NULL) {
        return;
    }
    disconnect(log);
    if (log->lock_file >= 0) {
        close(log->lock_file);
    }
    free(log->location);
    free(log);
}

const char *store_label(const store *log)
{
    return log->label.text;
}

bool store_last(store *log, uint32_t *last, hfb_error *error)
{
    const sql_driver *driver = log->driver;
    if (log->connection != NULL && driver->check != NULL &&
        !driver->check(log->connection, error)) {
        disconnect(log);
        return false;
    }
    return select_number(log, "SELECT COALESCE(MAX(id), 0) FROM hfb_log", last, error);
}

typedef struct visitor {
    store_visit *visit;
    void *context;
} visitor;

static void take_record(void *context, const sql_value *columns)
{
    const visitor *reader = context;
    const record entry = {
        .id = (uint32_t)columns[0].number,
        .kind = (record_kind)columns[1].number,
        .time = (uint32_t)columns[2].number,
        .board = columns[3].bytes.data,
        .name = columns[4].bytes.data,
        .score = (uint64_t)columns[5].number ^ sign_bit,
        .identity = (uint64_t)columns[6].number,
        .opening = (uint64_t)columns[7].number,
        .owner = columns[8].bytes.data,
        .target = (uint32_t)columns[9].number,
    };
    reader->visit(reader->context, &entry);
}

static void put_record(const record *entry, sql_value columns[COLUMN_COUNT])
{
    columns[0] = number(entry->id);
    columns[1] = number(entry->kind);
    columns[2] = number(entry->time);
    columns[3] = text(entry->board);
    columns[4] = text(entry->name);
    columns[5] = number(entry->score ^ sign_bit);
    columns[6] = number(entry->identity);
    columns[7] = number(entry->opening);
    columns[8] = text(entry->owner);
    columns[9] = number(entry->target);
}

// Records never change, so reading in pieces sees the same as one long transaction would.
bool store_read(store *log, uint32_t after, uint32_t last, store_visit *visit, void *context,
                hfb_error *error)
{
    for (uint64_t from = after; from < last; from += ROWS_A_READ) {
        const sql_statement select = {
            .text = "SELECT " COLUMNS " FROM hfb_log WHERE id > ? AND id <= ? ORDER BY id",
            .values = (sql_value[]){number(from), number(HFB_MIN(from + ROWS_A_READ, last))},
            .on_row = take_record,
            .context = &(visitor){visit, context},
        };
        if (!run(log, select, error)) {
            return false;
        }
    }
    return true;
}

static void take_bytes(void *out, const sql_value *columns)
{
    hfb_write_bytes(out, columns[0].bytes.data, columns[0].bytes.size);
}

bool store_replay(store *log, uint32_t id, hfb_buffer *out, hfb_error *error)
{
    const sql_statement select = {
        .text = "SELECT bytes FROM hfb_replays WHERE id = ?",
        .values = (sql_value[]){number(id)},
        .on_row = take_bytes,
        .context = out,
    };
    return run(log, select, error);
}

bool store_begin(store *log, uint32_t *last, hfb_error *error)
{
    return run_all(log, log->driver->begin, error) && store_last(log, last, error);
}

static bool insert_replay(store *log, const record *entry, hfb_error *error)
{
    const sql_statement insert = {
        .text = "INSERT INTO hfb_replays (id, identity, bytes) VALUES (?, ?, ?)",
        .values = (sql_value[]){number(entry->id),
                                number(entry->identity),
                                {.type = SQL_BLOB, .bytes = entry->replay}},
    };
    return run(log, insert, error);
}

static bool insert_records(store *log, const record *entries, size_t count, hfb_error *error)
{
    sql_value values[ROWS_AN_INSERT * COLUMN_COUNT];
    for (size_t i = 0; i < count; i++) {
        put_record(&entries[i], &values[i * COLUMN_COUNT]);
        if (entries[i].replay.size > 0 && !insert_replay(log, &entries[i], error)) {
            return false;
        }
    }
    const sql_statement insert = {
        .text = "INSERT INTO hfb_log (" COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        .values = values,
        .extra_rows = count - 1,
    };
    return run(log, insert, error);
}

bool store_append(store *log, const record *entries, size_t count, hfb_error *error)
{
    for (size_t done = 0; done < count; done += ROWS_AN_INSERT) {
        if (!insert_records(log, entries + done, HFB_MIN(count - done, ROWS_AN_INSERT), error)) {
            return false;
        }
    }
    return true;
}

bool store_commit(store *log, hfb_error *error)
{
    return run(log, (sql_statement){.text = "COMMIT"}, error);
}
