// One suite for both stores, then what is particular to each. Its load comes from several threads.
#include <signal.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/resource.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "scores/mariadb.h"
#include "scores/runs.h"
#include "scores/storm.h"

typedef struct suite {
    bool on_mariadb;
    mariadb database_server;
} suite;

// An empty database, and a folder to run in.
typedef struct site {
    hfb_path folder;
    hfb_path database;
} site;

#define operate(place, ...) \
    scores_command(&(place)->folder, __VA_ARGS__, "--db", (place)->database.text)

static site new_site(void **state, const char *name)
{
    suite *stores = *state;
    const hfb_path folder =
        hfb_path_format("%s-%s", stores->on_mariadb ? "mariadb" : "sqlite", name);
    return (site){
        .folder = test_folder(folder.text),
        .database = stores->on_mariadb ? mariadb_new_database(&stores->database_server)
                                       : hfb_path_format("scores.db"),
    };
}

static test_server serve(const site *place)
{
    return test_server_start(&place->folder, TEST_WORDS("--db", place->database.text));
}

static void test_a_restart_keeps_ranks_names_and_repeats(void **state)
{
    const site place = new_site(state, "restart");
    test_server server = serve(&place);
    assert_line(submit(&server, "🙂", "9223372036854775807"), "OK 1 default 1");
    assert_line(submit(&server, "🙃", "18446744073709551615"), "OK 1 default 2");
    assert_line(submit(&server, "');--?\\", "0"), "OK 3 default 3");
    test_server_stop(&server);
    server = serve(&place);
    assert_line(submit(&server, "🙂", "9223372036854775807"), "OK 1 default 1");
    assert_page(&server, "best=1",
                "1 🙃 18446744073709551615, 2 🙂 9223372036854775807, 3 ');--?\\ 0");
    test_server_stop(&server);
}

static void test_killing_the_server_loses_and_doubles_nothing(void **state)
{
    const site place = new_site(state, "kills");
    storm *load = hfb_alloc(1, sizeof *load);
    test_server server = serve(&place);
    for (uint32_t round = 0; round < (long_tests_wanted() ? 20 : 2); round++) {
        storm_start(load, &server, &server, 40 + 37 * round);
        kill(server.program.pid, SIGKILL);
        storm_stop(load);
        assert_int_equal(test_program_finish(&server.program).status, TEST_SIGNALLED + SIGKILL);
        server = serve(&place);
        storm_check(load, &server);
    }
    storm_start(load, &server, &server, 20);
    test_server_stop(&server);
    storm_stop(load);
    server = serve(&place);
    storm_check(load, &server);
    test_server_stop(&server);
    free(load);
}

static void test_rows_and_names_can_be_hidden_and_brought_back(void **state)
{
    const site place = new_site(state, "hide");
    test_write(&place.folder, "in.csv",
               "board,name,score\ndefault,Ada,3\ndefault,Bob,2\ndefault,Ada,1");
    assert_command(operate(&place, "import", "in.csv"), 0, "imported 3 rows");
    assert_command(operate(&place, "hide", "--id=1"), 0, "row 1 is hidden");
    assert_command(operate(&place, "hide", "--name=Bob"), 0, "'Bob' is hidden");
    assert_command(operate(&place, "hide", "--id=4"), 1, "no score has the id 4");
    assert_command(operate(&place, "hide", "--name=bob"), 1, "nobody is named 'bob'");
    test_server server = serve(&place);
    assert_page(&server, "best=1", "1 Ada 1");
    assert_refused(submit(&server, "Bob", "9"), 403, "name_hidden");
    assert_refused(get(&server, "/scores.xml?around=1"), 404, "unknown_score");
    const test_output exported = operate(&place, "export");
    assert_true(strstr(exported.out, "Ada,1,") != NULL && strstr(exported.out, "Bob") == NULL);
    test_server_stop(&server);

    assert_command(operate(&place, "unhide", "--id=1"), 0, "no longer hidden");
    assert_command(operate(&place, "unhide", "--name=Bob"), 0, "no longer hidden");
    server = serve(&place);
    assert_page(&server, "", "1 Ada 3, 2 Bob 2, 3 Ada 1");
    test_server_stop(&server);
}

static void test_a_name_is_its_first_tokens_until_released(void **state)
{
    const site place = new_site(state, "release");
    test_server server = serve(&place);
    assert_int_equal(upload_run(&server, ADA_TOKEN, &(run_desc){"Ada", .seed = 1}).status, 200);
    assert_refused(upload_run(&server, BOB_TOKEN, &(run_desc){"Ada", .seed = 2}), 409,
                   "name_taken");
    test_server_stop(&server);
    assert_command(operate(&place, "release", "Ada"), 0, "'Ada' is free");
    assert_command(operate(&place, "release", "Ada"), 1, "free already");
    assert_command(operate(&place, "hide", "--id=1"), 0, "hidden");
    server = serve(&place);
    assert_refused(get(&server, "/replays/1"), 404, "unknown_replay");
    assert_int_equal(upload_run(&server, BOB_TOKEN, &(run_desc){"Ada", .seed = 2}).status, 200);
    assert_refused(upload_run(&server, ADA_TOKEN, &(run_desc){"Ada", .seed = 3}), 409,
                   "name_taken");
    test_server_stop(&server);
}

static void test_a_backup_of_a_running_server_restores_everything(void **state)
{
    const site place = new_site(state, "backup");
    test_server server = serve(&place);
    const answer first = upload_run(&server, ADA_TOKEN, &(run_desc){.name = "Ada"});
    const answer replay = get(&server, "/replays/1");
    assert_line(submit(&server, "Bob", "7"), "OK 1 default 2");
    assert_command(operate(&place, "backup", "copy.db"), 0, "copied 2 records");
    assert_command(operate(&place, "backup", "copy.db"), 1, "it exists");
    test_server_stop(&server);

    const site other = new_site(state, "restored");
    const hfb_path copy = hfb_path_format("--db=%s/copy.db", place.folder.text);
    const char *const *restore =
        TEST_WORDS(TEST_SCORES, "migrate", copy.text, "--to", other.database.text);
    assert_command(test_run(&other.folder, restore), 0, "copied 2 records");
    assert_command(test_run(&other.folder, restore), 1, "it already holds scores");
    server = serve(&other);
    assert_page(&server, "board=default", "1 Bob 7");
    answer got = upload_run(&server, ADA_TOKEN, &(run_desc){.name = "Ada"});
    assert_string_equal(got.body, first.body);
    assert_refused(upload_run(&server, BOB_TOKEN, &(run_desc){"Ada", .seed = 2}), 409,
                   "name_taken");
    got = get(&server, "/replays/1");
    assert_true(got.status == 200 && got.size == replay.size);
    assert_memory_equal(got.body, replay.body, replay.size);
    test_server_stop(&server);

    hfb_buffer bytes = {0};
    hfb_error error;
    assert_ok(hfb_file_read(strchr(copy.text, '=') + 1, 1 << 20, &bytes, &error), &error);
    assert_null(memmem(bytes.data, bytes.size, ADA_TOKEN, strlen(ADA_TOKEN)));
    hfb_buffer_free(&bytes);
}

static void assert_outage(const test_server *server)
{
    assert_refused(submit(server, "Bob", "2"), 503, "store_unavailable");
    assert_refused(submit(server, "Bob", "2"), 503, "store_unavailable");
    assert_page(server, "", "1 Ada 1");
    const answer got = get(server, "/metrics");
    assert_contains(got.body, "\nhfb_store_up 0\n");
}

static void assert_recovery(const site *place, test_server *server)
{
    assert_line(submit(server, "Bob", "2"), "OK 1 default 2");
    const test_output output = test_server_stop(server);
    assert_contains(output.err, "it works again");
    assert_null(strstr(output.err, "hush"));
    *server = serve(place);
    assert_page(server, "", "1 Bob 2, 2 Ada 1");
    test_server_stop(server);
}

static void test_a_lost_database_gives_errors_until_it_is_back(void **state)
{
    suite *stores = *state;
    const site place = new_site(state, "lost");
    const hfb_path file = hfb_path_format("%s/scores.db", place.folder.text);
    const hfb_path away = hfb_path_format("%s/away", place.folder.text);
    test_server server = serve(&place);
    assert_line(submit(&server, "Ada", "1"), "OK 1 default 1");
    if (stores->on_mariadb) {
        mariadb_kill(&stores->database_server);
        assert_outage(&server);
        mariadb_revive(&stores->database_server);
    } else {
        assert_int_equal(rename(file.text, away.text), 0);
        assert_outage(&server);
        assert_int_equal(rename(away.text, file.text), 0);
    }
    assert_recovery(&place, &server);
}

// A limit on file size stands in for the end of the disk.
static void test_sqlite_recovers_from_a_full_disk(void **state)
{
    const site place = new_site(state, "full");
    test_server server = serve(&place);
    assert_line(submit(&server, "Ada", "1"), "OK 1 default 1");
    struct rlimit usual;
    assert_int_equal(prlimit(server.program.pid, RLIMIT_FSIZE, NULL, &usual), 0);
    const struct rlimit tight = {2048, usual.rlim_max};
    assert_int_equal(prlimit(server.program.pid, RLIMIT_FSIZE, &tight, NULL), 0);
    assert_outage(&server);
    assert_int_equal(prlimit(server.program.pid, RLIMIT_FSIZE, &usual, NULL), 0);
    assert_recovery(&place, &server);
}

static void test_sqlite_has_one_writer(void **state)
{
    const site place = new_site(state, "writer");
    test_write(&place.folder, "in.csv", "board,name,score\na,Ada,1\n");
    test_server server = serve(&place);
    const char *advice = "stop that one first";
    assert_command(operate(&place, "serve", "--listen=127.0.0.1:0"), 1, advice);
    assert_command(operate(&place, "import", "in.csv"), 1, advice);
    assert_command(operate(&place, "hide", "--id=1"), 1, advice);
    assert_command(operate(&place, "migrate", "--to=other.db"), 1, advice);
    test_server_stop(&server);
}

static void alter(const site *place, const char *statements)
{
    const hfb_path path = hfb_path_format("%s/%s", place->folder.text, place->database.text);
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(path.text, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, statements, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

static void test_sqlite_schemas_move_forward_and_never_back(void **state)
{
    const site place = new_site(state, "schema");
    test_write(&place.folder, "in.csv", "board,name,score\na,Ada,1\n");
    assert_command(operate(&place, "import", "in.csv"), 0, "1 row");
    alter(&place, "DROP TABLE hfb_replays; UPDATE hfb_schema SET version = 1");
    assert_command(operate(&place, "export"), 1, "run hfb-scores migrate");
    assert_command(operate(&place, "migrate"), 0, "has schema 2");
    assert_command(operate(&place, "export"), 0, "a,Ada,1,");
    alter(&place, "DELETE FROM hfb_replays; UPDATE hfb_schema SET version = 99");
    assert_command(operate(&place, "migrate"), 1, "the newer schema 99");
}

static void test_mariadb_servers_agree_and_follow_the_operator(void **state)
{
    const site place = new_site(state, "shared");
    test_server first = serve(&place);
    test_server second = serve(&place);
    storm *load = hfb_alloc(1, sizeof *load);
    storm_start(load, &first, &second, 200);
    storm_stop(load);
    const test_server *servers[] = {&first, &second};
    for (size_t i = 0; i < HFB_COUNT(servers); i++) {
        assert_int_equal(submit(servers[i], "Ada", "0").status, 200); // A write catches up first.
        storm_check(load, servers[i]);
    }
    free(load);

    assert_int_equal(upload_run(&first, ADA_TOKEN, &(run_desc){"Cy", .seed = 1}).status, 200);
    assert_refused(upload_run(&second, BOB_TOKEN, &(run_desc){"Cy", .seed = 2}), 409, "name_taken");
    test_write(&place.folder, "in.csv", "board,name,score\ndefault,Bob,1\n");
    assert_command(operate(&place, "import", "in.csv"), 0, "1 row");
    assert_command(operate(&place, "hide", "--name=Ada"), 0, "hidden");
    await_page(&first, "board=default", "1 Bob 1");
    await_page(&second, "board=default", "1 Bob 1");
    test_server_stop(&first);
    test_server_stop(&second);
}

#define BOTH_STORES                                                              \
    cmocka_unit_test(test_a_restart_keeps_ranks_names_and_repeats),              \
        cmocka_unit_test(test_killing_the_server_loses_and_doubles_nothing),     \
        cmocka_unit_test(test_rows_and_names_can_be_hidden_and_brought_back),    \
        cmocka_unit_test(test_a_name_is_its_first_tokens_until_released),        \
        cmocka_unit_test(test_a_backup_of_a_running_server_restores_everything), \
        cmocka_unit_test(test_a_lost_database_gives_errors_until_it_is_back)

static int use_sqlite(void **state)
{
    *state = hfb_alloc(1, sizeof(suite));
    return 0;
}

static int use_mariadb(void **state)
{
    use_sqlite(state);
    ((suite *)*state)->on_mariadb = true;
    return 0;
}

static int tear_down(void **state)
{
    mariadb_free(&((suite *)*state)->database_server);
    free(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest on_sqlite[] = {
        BOTH_STORES,
        cmocka_unit_test(test_sqlite_recovers_from_a_full_disk),
        cmocka_unit_test(test_sqlite_has_one_writer),
        cmocka_unit_test(test_sqlite_schemas_move_forward_and_never_back),
    };
    const struct CMUnitTest on_mariadb[] = {
        BOTH_STORES,
        cmocka_unit_test(test_mariadb_servers_agree_and_follow_the_operator),
    };
    return cmocka_run_group_tests(on_sqlite, use_sqlite, tear_down) +
           cmocka_run_group_tests(on_mariadb, use_mariadb, tear_down);
}
