// Values travel as numbers and hex literals, which no text can break out of. Unlike prepared
// statements, those put any number of rows in one round trip, on MySQL too.
#include <inttypes.h>
#include <mysql.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "scores/store/sql.h"
#include "scores/store/url.h"

static const unsigned connect_seconds = 3;
static const unsigned answer_seconds = 60;

// A writer must see what the one before it committed. The waits are short enough that a server
// that hangs while it holds the lock gives the others errors, and then gives the lock up.
static const char *const settings[] = {
    "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED",
    ("SET SESSION autocommit = 1, innodb_lock_wait_timeout = 10, wait_timeout = 60, "
     "sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'"),
};

typedef struct connection {
    MYSQL *server;
    const char *label;
} connection;

static bool fail(const connection *link, hfb_error *error)
{
    return hfb_fail(error, link->label, 0, "%s", mysql_error(link->server));
}

static void close_server(void *handle)
{
    connection *link = handle;
    mysql_close(link->server);
    free(link);
}

static bool connect_to(MYSQL *server, const database_url *url)
{
    mysql_options(server, MYSQL_OPT_CONNECT_TIMEOUT, &connect_seconds);
    mysql_options(server, MYSQL_OPT_READ_TIMEOUT, &answer_seconds);
    mysql_options(server, MYSQL_OPT_WRITE_TIMEOUT, &answer_seconds);
    mysql_options(server, MYSQL_OPT_LOCAL_INFILE, &(unsigned){0});
    if (url->tls_ca != NULL) {
        mysql_options(server, MYSQL_OPT_SSL_CA, url->tls_ca);
        mysql_options(server, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &(my_bool){1});
    }
    for (size_t i = 0; i < HFB_COUNT(settings); i++) {
        mysql_options(server, MYSQL_INIT_COMMAND, settings[i]);
    }
    return mysql_real_connect(server, url->host, url->user, url->password, url->database, url->port,
                              url->socket, 0) != NULL;
}

static void *open_server(const char *location, const char *label, store_access access,
                         hfb_error *error)
{
    (void)access;
    connection *link = hfb_alloc(1, sizeof *link);
    *link = (connection){mysql_init(NULL), label};
    char *text = hfb_duplicate(location, strlen(location));
    database_url url;
    const bool opened = database_url_parse(text, label, &url, error) &&
                        (connect_to(link->server, &url) || fail(link, error));
    free(text);
    if (!opened) {
        close_server(link);
        return NULL;
    }
    return link;
}

static void write_value(hfb_buffer *query, const sql_value *value)
{
    if (value->type == SQL_NUMBER) {
        char digits[HFB_NUMBER_TEXT_SIZE];
        hfb_text_format(digits, sizeof digits, "%" PRId64, value->number);
        hfb_write_bytes(query, digits, strlen(digits));
        return;
    }
    hfb_write_bytes(query, "X'", 2);
    char *hex = (char *)hfb_buffer_extend(query, 2 * value->bytes.size);
    hfb_text_hex(hex, value->bytes.data, value->bytes.size);
    hfb_write_u8(query, '\'');
}

// Returns the values that are left.
static const sql_value *fill_in(hfb_buffer *query, const char *text, const sql_value *values)
{
    for (const char *mark = strchr(text, '?'); mark != NULL; mark = strchr(text, '?')) {
        hfb_write_bytes(query, text, (size_t)(mark - text));
        write_value(query, values++);
        text = mark + 1;
    }
    hfb_write_bytes(query, text, strlen(text));
    return values;
}

static void deliver_rows(MYSQL_RES *result, const sql_statement *statement)
{
    const MYSQL_FIELD *fields = mysql_fetch_fields(result);
    for (MYSQL_ROW row = mysql_fetch_row(result); row != NULL; row = mysql_fetch_row(result)) {
        const unsigned long *sizes = mysql_fetch_lengths(result);
        sql_value columns[SQL_MAX_COLUMNS];
        for (unsigned i = 0; i < mysql_num_fields(result); i++) {
            columns[i] = (sql_value){SQL_TEXT, .bytes = {row[i] != NULL ? row[i] : "", sizes[i]}};
            if (IS_NUM(fields[i].type)) {
                columns[i].type = SQL_NUMBER;
                columns[i].number = strtoll(columns[i].bytes.data, NULL, 10);
            }
        }
        statement->on_row(statement->context, columns);
    }
}

static bool run(void *handle, const sql_statement *statement, hfb_error *error)
{
    const connection *link = handle;
    hfb_buffer query = {0};
    const sql_value *values = fill_in(&query, statement->text, statement->values);
    for (size_t row = 0; row < statement->extra_rows; row++) {
        hfb_write_u8(&query, ',');
        values = fill_in(&query, strrchr(statement->text, '('), values);
    }
    const bool sent = mysql_real_query(link->server, (const char *)query.data, query.size) == 0;
    hfb_buffer_free(&query);
    MYSQL_RES *result = sent ? mysql_store_result(link->server) : NULL;
    if (result == NULL) {
        return (sent && mysql_field_count(link->server) == 0) || fail(link, error);
    }
    if (statement->on_row != NULL) {
        deliver_rows(result, statement);
    }
    mysql_free_result(result);
    return true;
}

// Text is binary, because collations equate different emoji and ignore trailing spaces.
static const char *const add_log[] = {
    ("CREATE TABLE IF NOT EXISTS hfb_schema (id INT PRIMARY KEY, version INT NOT NULL) "
     "ENGINE = InnoDB"),
    "INSERT IGNORE INTO hfb_schema VALUES (1, 0)",
    ("CREATE TABLE IF NOT EXISTS hfb_log (id INT UNSIGNED PRIMARY KEY, kind TINYINT NOT NULL, "
     "time BIGINT NOT NULL, board VARBINARY(384) NOT NULL, name VARBINARY(96) NOT NULL, "
     "score BIGINT NOT NULL, identity BIGINT NOT NULL, opening BIGINT NOT NULL, "
     "owner VARBINARY(64) NOT NULL, target INT UNSIGNED NOT NULL) ENGINE = InnoDB"),
    NULL,
};

static const char *const add_replays[] = {
    ("CREATE TABLE IF NOT EXISTS hfb_replays (id INT UNSIGNED PRIMARY KEY, "
     "identity BIGINT NOT NULL UNIQUE, bytes LONGBLOB NOT NULL) ENGINE = InnoDB"),
    NULL,
};

// Auto-increment ids commit out of order, so a follower would skip some. Writers take turns at the
// schema's one row instead, and number their records while they hold it.
static const char *const begin[] = {"BEGIN", "SELECT version FROM hfb_schema FOR UPDATE", NULL};

const sql_driver sql_mariadb = {
    .open = open_server,
    .close = close_server,
    .run = run,
    .begin = begin,
    .count_schemas = "SELECT COUNT(*) FROM information_schema.tables "
                     "WHERE table_schema = DATABASE() AND table_name = 'hfb_schema'",
    .migrations = (const sql_migration[STORE_VERSION]){add_log, add_replays},
};
