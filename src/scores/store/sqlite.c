#include <assert.h>
#include <sqlite3.h>

#include "hfb/base/memory.h"
#include "scores/store/sql.h"

enum {
    MAX_STATEMENTS = 24,
    BUSY_MILLISECONDS = 5000,
};

typedef struct connection {
    sqlite3 *database;
    const char *label;
    const char *texts[MAX_STATEMENTS]; // Statements are prepared once, and known by their address.
    sqlite3_stmt *statements[MAX_STATEMENTS];
    size_t statement_count;
} connection;

static bool fail(const connection *link, hfb_error *error)
{
    return hfb_fail(error, link->label, 0, "%s", sqlite3_errmsg(link->database));
}

static void close_file(void *handle)
{
    connection *link = handle;
    for (size_t i = 0; i < link->statement_count; i++) {
        sqlite3_finalize(link->statements[i]);
    }
    sqlite3_close(link->database);
    free(link);
}

static void *open_file(const char *location, const char *label, store_access access,
                       hfb_error *error)
{
    static const int flags[] = {
        [STORE_READ] = SQLITE_OPEN_READONLY,
        [STORE_WRITE] = SQLITE_OPEN_READWRITE,
        [STORE_CREATE] = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
    };
    // Anything less than FULL can lose a commit when the power fails.
    const char *settings =
        access == STORE_READ ? "" : "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
    connection *link = hfb_alloc(1, sizeof *link);
    link->label = label;
    if (sqlite3_open_v2(location, &link->database, flags[access] | SQLITE_OPEN_NOMUTEX, NULL) !=
            SQLITE_OK ||
        sqlite3_busy_timeout(link->database, BUSY_MILLISECONDS) != SQLITE_OK ||
        sqlite3_exec(link->database, settings, NULL, NULL, NULL) != SQLITE_OK) {
        fail(link, error);
        close_file(link);
        return NULL;
    }
    return link;
}

// SQLite would go on writing to a deleted file without complaint.
static bool check_file(void *handle, hfb_error *error)
{
    const connection *link = handle;
    int moved = 0;
    sqlite3_file_control(link->database, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return !moved || hfb_fail(error, link->label, 0, "it was moved or deleted; put it back");
}

static sqlite3_stmt *prepare(connection *link, const char *text)
{
    for (size_t i = 0; i < link->statement_count; i++) {
        if (link->texts[i] == text) {
            return link->statements[i];
        }
    }
    assert(link->statement_count < MAX_STATEMENTS);
    sqlite3_stmt *prepared = NULL;
    if (sqlite3_prepare_v2(link->database, text, -1, &prepared, NULL) == SQLITE_OK) {
        link->texts[link->statement_count] = text;
        link->statements[link->statement_count++] = prepared;
    }
    return prepared;
}

static int bind(sqlite3_stmt *prepared, int position, const sql_value *value)
{
    const hfb_span bytes = value->bytes;
    switch (value->type) {
    case SQL_TEXT:
        return sqlite3_bind_text(prepared, position, bytes.data, (int)bytes.size, SQLITE_STATIC);
    case SQL_BLOB:
        return sqlite3_bind_blob(prepared, position, bytes.data, (int)bytes.size, SQLITE_STATIC);
    default:
        return sqlite3_bind_int64(prepared, position, value->number);
    }
}

static void deliver_row(sqlite3_stmt *prepared, const sql_statement *statement)
{
    sql_value columns[SQL_MAX_COLUMNS];
    for (int i = 0; i < sqlite3_column_count(prepared); i++) {
        if (sqlite3_column_type(prepared, i) == SQLITE_INTEGER) {
            columns[i] = (sql_value){SQL_NUMBER, sqlite3_column_int64(prepared, i), {"", 0}};
        } else {
            const void *bytes = sqlite3_column_text(prepared, i);
            const size_t size = (size_t)sqlite3_column_bytes(prepared, i);
            columns[i] = (sql_value){SQL_TEXT, .bytes = {bytes != NULL ? bytes : "", size}};
        }
    }
    statement->on_row(statement->context, columns);
}

static bool run_once(sqlite3_stmt *prepared, const sql_statement *statement, size_t row)
{
    const int count = sqlite3_bind_parameter_count(prepared);
    for (int i = 0; i < count; i++) {
        if (bind(prepared, i + 1, &statement->values[row * count + i]) != SQLITE_OK) {
            return false;
        }
    }
    while (sqlite3_step(prepared) == SQLITE_ROW) {
        deliver_row(prepared, statement);
    }
    return sqlite3_reset(prepared) == SQLITE_OK;
}

static bool run(void *handle, const sql_statement *statement, hfb_error *error)
{
    connection *link = handle;
    sqlite3_stmt *prepared = prepare(link, statement->text);
    for (size_t row = 0; row <= statement->extra_rows; row++) {
        if (prepared == NULL || !run_once(prepared, statement, row)) {
            return fail(link, error);
        }
    }
    return true;
}

static const char *const add_log[] = {
    "CREATE TABLE IF NOT EXISTS hfb_schema (id INTEGER PRIMARY KEY, version INTEGER NOT NULL)",
    "INSERT OR IGNORE INTO hfb_schema VALUES (1, 0)",
    ("CREATE TABLE IF NOT EXISTS hfb_log (id INTEGER PRIMARY KEY, kind INTEGER NOT NULL, "
     "time INTEGER NOT NULL, board TEXT NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL, "
     "identity INTEGER NOT NULL, opening INTEGER NOT NULL, owner TEXT NOT NULL, "
     "target INTEGER NOT NULL)"),
    NULL,
};

static const char *const add_replays[] = {
    ("CREATE TABLE IF NOT EXISTS hfb_replays (id INTEGER PRIMARY KEY, "
     "identity INTEGER NOT NULL UNIQUE, bytes BLOB NOT NULL)"),
    NULL,
};

const sql_driver sql_sqlite = {
    .open = open_file,
    .close = close_file,
    .run = run,
    .check = check_file,
    .begin = (const char *const[]){"BEGIN IMMEDIATE", NULL},
    .count_schemas = "SELECT COUNT(*) FROM sqlite_master WHERE name = 'hfb_schema'",
    .migrations = (const sql_migration[STORE_VERSION]){add_log, add_replays},
};
