#include "scores/mariadb.h"

#include <mysql.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "hfb/base/clock.h"
#include "hfb/base/text.h"

#define MARIADBD "/usr/sbin/mariadbd"

static hfb_path socket_of(const mariadb *server)
{
    return hfb_path_format("%s/socket", server->socket_folder.text);
}

static bool try_statement(const mariadb *server, const char *statement)
{
    const hfb_path socket = socket_of(server);
    MYSQL *link = mysql_init(NULL);
    const bool done =
        mysql_real_connect(link, "localhost", "hfb", NULL, NULL, 0, socket.text, 0) != NULL &&
        mysql_query(link, statement) == 0;
    mysql_close(link);
    return done;
}

void mariadb_revive(mariadb *server)
{
    const hfb_path data = hfb_path_format("--datadir=%s", server->folder.text);
    const hfb_path socket = hfb_path_format("--socket=%s/socket", server->socket_folder.text);
    server->program = test_program_start(
        &server->folder, NULL,
        TEST_WORDS(MARIADBD, "--no-defaults", data.text, socket.text, "--skip-networking",
                   "--skip-grant-tables", "--innodb-log-file-size=8M", "--innodb-use-native-aio=0",
                   geteuid() == 0 ? "--user=root" : NULL));
    const double deadline = hfb_clock_now() + TEST_PATIENCE_SECONDS;
    while (!try_statement(server, "DO 0")) {
        if (!test_program_running(&server->program) || hfb_clock_now() > deadline) {
            const test_output output = test_program_stop(&server->program, SIGKILL);
            fail_msg("mariadbd did not start: %s", output.err);
        }
        hfb_clock_sleep(0.01);
    }
}

static void start(mariadb *server)
{
    if (access(MARIADBD, X_OK) != 0) {
        const char *ci = getenv("CI");
        assert_true(ci == NULL || strcmp(ci, "true") != 0);
        print_message("MariaDB is not installed (the package mariadb-server-core)\n");
        skip();
    }
    server->folder = test_folder("mariadb");
    server->socket_folder = hfb_path_format("/tmp/hfb-mariadb-XXXXXX");
    assert_non_null(mkdtemp(server->socket_folder.text));
    // New files survive a crash only after one clean stop.
    mariadb_revive(server);
    test_program_stop(&server->program, SIGTERM);
    mariadb_revive(server);
}

hfb_path mariadb_new_database(mariadb *server)
{
    if (server->program.pid == 0) {
        start(server);
    }
    char statement[64];
    hfb_text_format(statement, sizeof statement, "CREATE DATABASE scores%u", ++server->databases);
    assert_true(try_statement(server, statement));
    const hfb_path socket = socket_of(server);
    return hfb_path_format("mariadb://hfb:hush%%40hush@localhost/scores%u?socket=%s",
                           server->databases, socket.text);
}

void mariadb_kill(mariadb *server)
{
    test_program_stop(&server->program, SIGKILL);
}

void mariadb_free(mariadb *server)
{
    if (server->program.pid != 0) {
        mariadb_kill(server);
        const hfb_path socket = socket_of(server);
        unlink(socket.text);
        rmdir(server->socket_folder.text);
    }
}
