// Uploaded runs, from the request through the checking threads to the boards.
#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "scores/check/content.h"
#include "scores/runs.h"

#define BOUNTY_RULES(bounty)         \
    "<rules><score bounty='" #bounty \
    "' wave='1' life='1' worth='1' two-stars='1' three-stars='2'/></rules>"

static const run_desc ada_run = {.name = "Ada", .seed = 1, .fidgets = 1};

typedef struct fixture {
    hfb_path folder;
    test_server server;
    hfb_replay replay; // Of ada_run.
} fixture;

static fixture begin(const char *name)
{
    fixture made = {.folder = test_folder(name), .replay = play_run(&ada_run)};
    made.server = test_server_start(&made.folder, NULL);
    return made;
}

static void end(fixture *made)
{
    test_server_stop(&made->server);
    hfb_replay_free(&made->replay);
}

static answer ask_accepts(const test_server *server, const char *map, const hfb_replay *replay)
{
    char digest[2 * HFB_DIGEST_SIZE + 1];
    hfb_text_hex(digest, replay->header.digest.bytes, HFB_DIGEST_SIZE);
    return get(server, "/accepts?game=td&map=%s&mode=classic&digest=%s", map, digest);
}

static void assert_accepted(answer got, const char *start)
{
    assert_contains(got.body, start);
    assert_int_equal(got.status, 200);
}

static void test_a_run_ranks_once_and_can_be_watched(void **state)
{
    (void)state;
    fixture made = begin("ranks");
    char digest[13];
    char expected[128];
    hfb_text_format(expected, sizeof expected, "OK 1 td/meander/classic@%s 1",
                    hfb_text_hex(digest, made.replay.header.digest.bytes, 6));
    assert_line(ask_accepts(&made.server, "meander", &made.replay), "OK");
    assert_line(upload_replay(&made.server, ADA_TOKEN, &made.replay), expected);
    assert_line(upload_replay(&made.server, ADA_TOKEN, &made.replay), expected);
    hfb_text_format(expected, sizeof expected, "1 Ada %" PRIu64, made.replay.header.score);
    assert_page(&made.server, "", expected);
    answer got = get(&made.server, "/standings.json?game=td");
    assert_contains(got.body,
                    "[{\"rank\":1,\"name\":\"Ada\",\"points\":100,\"boards\":1,\"firsts\":1}]");

    got = get(&made.server, "/replays/1");
    assert_contains(got.headers, "Content-Disposition: attachment; filename=\"replay-1.hfbr\"");
    const hfb_path path = hfb_path_format("%s/got.hfbr", made.folder.text);
    hfb_error error;
    assert_ok(hfb_file_write(path.text, (hfb_span){got.body, got.size}, &error), &error);
    assert_command(test_hfb(&made.folder, "verify", "got.hfbr"), 0, "meander");
    end(&made);
}

static void test_a_bots_run_ranks_apart(void **state)
{
    (void)state;
    fixture made = begin("assisted");
    made.replay.header.assisted = true;
    assert_accepted(upload_replay(&made.server, ADA_TOKEN, &made.replay),
                    "OK 1 td/meander/classic/assisted@");
    answer got = get(&made.server, "/boards.xml");
    assert_contains(got.body, "game=\"td\" map=\"meander\" mode=\"classic\" date=\"\" "
                              "assisted=\"true\" verified=\"true\" current=\"true\" count=\"1\"");
    got = get(&made.server, "/standings.json?game=td");
    assert_contains(got.body, "\"total\":0");
    end(&made);
}

static void test_an_edited_or_unranked_run_is_refused(void **state)
{
    (void)state;
    fixture made = begin("edited");
    hfb_replay_header *header = &made.replay.header;
    const hfb_replay_header honest = *header;
#define ASSERT_EDIT_REFUSED(edit, status, code)                                         \
    edit;                                                                               \
    assert_refused(upload_replay(&made.server, ADA_TOKEN, &made.replay), status, code); \
    *header = honest
    ASSERT_EDIT_REFUSED(header->score++, 422, "mismatch");
    ASSERT_EDIT_REFUSED(header->outcome = HFB_WON, 422, "mismatch");
    ASSERT_EDIT_REFUSED(header->rules_version--, 422, "mismatch");
    ASSERT_EDIT_REFUSED(header->outcome = HFB_RUNNING, 422, "unfinished");
    ASSERT_EDIT_REFUSED(header->setup.options[0] = 1, 422, "unranked");
    ASSERT_EDIT_REFUSED(header->setup.mode[0] = 'x', 422, "unranked");
    ASSERT_EDIT_REFUSED(header->game[0] = 'x', 422, "unknown_game");
    ASSERT_EDIT_REFUSED(header->setup.map[0] = 'x', 422, "unknown_content");
    ASSERT_EDIT_REFUSED(header->digest.bytes[31]++, 422, "unknown_content");
    ASSERT_EDIT_REFUSED(header->ticks = 7 * 3600 * HFB_TICK_RATE, 422, "too_long");
    ASSERT_EDIT_REFUSED(header->names[0].text[0] = '\0', 400, "bad_name");
    ASSERT_EDIT_REFUSED(made.replay.commands[0].command.args[2]++, 422, "mismatch");
    assert_refused(upload(&made.server, ADA_TOKEN, hfb_span_of_text("HFBR")), 400, "bad_replay");
    assert_refused(upload(&made.server, ADA_TOKEN, hfb_span_of_text("")), 400, "bad_replay");
    assert_refused(upload_replay(&made.server, "short", &made.replay), 401, "bad_token");
    assert_refused(upload_replay(&made.server, ADA_TOKEN "!", &made.replay), 401, "bad_token");

    hfb_replay save = play_run(&(run_desc){.name = "Ada", .unfinished = true});
    save.header.outcome = HFB_WON;
    assert_refused(upload_replay(&made.server, ADA_TOKEN, &save), 422, "mismatch");
    hfb_replay_free(&save);
    assert_page(&made.server, "", "");
    end(&made);
}

static void add_blob(hfb_replay *replay, const char *name, size_t size)
{
    hfb_bundle_release(replay->content);
    replay->content = hfb_bundle_create();
    void *zeros = hfb_alloc(size, 1);
    hfb_error error;
    assert_ok(hfb_bundle_add(replay->content, name, (hfb_span){zeros, size}, &error), &error);
    free(zeros);
}

static void test_the_senders_content_is_bounded_unread_and_not_passed_on(void **state)
{
    (void)state;
    fixture made = begin("content");
    hfb_buffer honest = {0};
    hfb_replay_encode(&made.replay, &honest);
    add_blob(&made.replay, "huge.xml", 65 << 20);
    assert_refused(upload_replay(&made.server, ADA_TOKEN, &made.replay), 400, "bad_replay");
    add_blob(&made.replay, "broken.xml", 10);
    assert_accepted(upload_replay(&made.server, ADA_TOKEN, &made.replay), "OK 1 ");
    const answer got = get(&made.server, "/replays/1");
    assert_int_equal(got.size, honest.size);
    assert_memory_equal(got.body, honest.data, honest.size);
    hfb_buffer_free(&honest);
    end(&made);
}

static void test_a_copy_of_anothers_run_is_refused(void **state)
{
    (void)state;
    fixture made = begin("copies");
    const test_server *server = &made.server;
    assert_accepted(upload_replay(server, ADA_TOKEN, &made.replay), "OK 1 ");
    made.replay.header.names[0] = (hfb_name){"Bob"};
    assert_refused(upload_replay(server, BOB_TOKEN, &made.replay), 409, "copied_run");

    assert_accepted(upload_run(server, ADA_TOKEN, &(run_desc){"Ada", .fidgets = 64}), "OK ");
    assert_refused(upload_run(server, BOB_TOKEN, &(run_desc){"Bob", .fidgets = 64, .delay = 5}),
                   409, "copied_run");
    assert_accepted(upload_run(server, ADA_TOKEN, &(run_desc){"Ada", .fidgets = 64, .delay = 5}),
                    "OK ");
    assert_accepted(upload_run(server, BOB_TOKEN, &(run_desc){"Bob", .fidgets = 63, .delay = 5}),
                    "OK ");
    end(&made);
}

static void copy_map(const hfb_path *to)
{
    hfb_buffer bytes = {0};
    hfb_error error;
    assert_ok(hfb_file_read(HFB_SOURCE_DIR "/data/td/maps/meander.tmx", 1 << 20, &bytes, &error) &&
                  hfb_file_write(to->text, hfb_buffer_span(&bytes), &error),
              &error);
    hfb_buffer_free(&bytes);
}

static void test_the_operators_maps_and_mods_rank_until_they_change(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("operator");
    const hfb_path map = hfb_path_format("%s/own/td/maps/my map.tmx", folder.text);
    copy_map(&map);
    test_write(&folder, "own/td/maps/broken.tmx", "<map");
    test_write(&folder, "own/td/mods/rich/rich.xml", BOUNTY_RULES(99));
    run_desc desc = {"Ada", .map = "my map", .fidgets = 1};
    desc.catalog.player = hfb_path_format("%s/own/td", folder.text);
    desc.catalog.mod = hfb_path_format("%s/own/td/mods/rich", folder.text);
    hfb_replay replay = play_run(&desc);

    test_server server = test_server_start(&folder, TEST_WORDS("--content=own"));
    assert_line(ask_accepts(&server, "my+map", &replay), "OK");
    assert_accepted(upload_replay(&server, ADA_TOKEN, &replay), "OK 1 td/my map/classic@");
    assert_command(test_server_stop(&server), 0, "broken.tmx:1: ");

    test_write(&folder, "own/td/mods/rich/rich.xml", BOUNTY_RULES(98));
    server = test_server_start(&folder, TEST_WORDS("--content=own"));
    assert_refused(ask_accepts(&server, "my+map", &replay), 422, "unknown_content");
    assert_refused(upload_replay(&server, BOB_TOKEN, &replay), 422, "unknown_content");
    const answer got = get(&server, "/boards.json");
    assert_contains(got.body, "\"map\":\"my map\"");
    assert_contains(got.body, "\"current\":false,\"count\":1");
    assert_int_equal(get(&server, "/replays/1").status, 200);
    test_server_stop(&server);
    hfb_replay_free(&replay);
}

// The date is judged from the header, so the rest of the replay need not suit it.
static void test_a_daily_run_from_the_future_is_refused(void **state)
{
    (void)state;
    content known = {0};
    hfb_error error;
    assert_ok(content_load(&known, NULL, &error), &error);
    size_t i = 0;
    while (i < known.count && !known.courses[i].mode->daily) {
        i++;
    }
    assert_true(i < known.count);
    fixture made = begin("daily");
    const course *daily = &known.courses[i];
    hfb_replay_header *header = &made.replay.header;
    hfb_text_copy(header->game, sizeof header->game, daily->rules->id);
    hfb_text_copy(header->setup.mode, sizeof header->setup.mode, daily->mode->id);
    header->digest = hfb_bundle_digest(daily->bundle, daily->rules->version);
    header->setup.seed = hfb_day_of(time(NULL) + 49 * 3600);
    assert_refused(upload_replay(&made.server, ADA_TOKEN, &made.replay), 422, "future_date");
    header->setup.seed = hfb_day_of(time(NULL) + 24 * 3600);
    assert_refused(upload_replay(&made.server, ADA_TOKEN, &made.replay), 422, "mismatch");
    content_free(&known);
    end(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_run_ranks_once_and_can_be_watched),
        cmocka_unit_test(test_a_bots_run_ranks_apart),
        cmocka_unit_test(test_an_edited_or_unranked_run_is_refused),
        cmocka_unit_test(test_the_senders_content_is_bounded_unread_and_not_passed_on),
        cmocka_unit_test(test_a_copy_of_anothers_run_is_refused),
        cmocka_unit_test(test_the_operators_maps_and_mods_rank_until_they_change),
        cmocka_unit_test(test_a_daily_run_from_the_future_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
