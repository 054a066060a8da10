// What the store needs from a database. Each kind has one driver.
#ifndef SCORES_STORE_SQL_H
#define SCORES_STORE_SQL_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/bytes.h"
#include "hfb/base/error.h"
#include "scores/store/store.h"

enum {
    SQL_MAX_COLUMNS = 12
};

typedef enum sql_type {
    SQL_NUMBER,
    SQL_TEXT,
    SQL_BLOB,
} sql_type;

// In a result, text is followed by a zero byte.
typedef struct sql_value {
    sql_type type;
    int64_t number;
    hfb_span bytes;
} sql_value;

typedef struct sql_statement {
    const char *text;        // It outlives the connection. Each ? takes a value.
    const sql_value *values; // For each row in turn.
    size_t extra_rows;       // An INSERT may have more rows than the one in its text.
    void (*on_row)(void *context, const sql_value *columns);
    void *context;
} sql_statement;

// One change to the schema, as statements that end with NULL. MariaDB cannot roll such a change
// back, so each statement is safe to run twice.
typedef const char *const *sql_migration;

typedef struct sql_driver {
    // NULL on failure. Errors name the database by `label`, which outlives the connection.
    void *(*open)(const char *location, const char *label, store_access access, hfb_error *error);
    // Rolls back what is not committed.
    void (*close)(void *connection);
    bool (*run)(void *connection, const sql_statement *statement, hfb_error *error);
    // Optional. False if the connection no longer leads to the database.
    bool (*check)(void *connection, hfb_error *error);
    // Starts a transaction, which waits until it is the only one that writes. Ends with NULL.
    const char *const *begin;
    const char *count_schemas;       // Gives 1 if the table hfb_schema exists.
    const sql_migration *migrations; // STORE_VERSION of them.
} sql_driver;

extern const sql_driver sql_sqlite;
extern const sql_driver sql_mariadb;

#endif
