#include "scores/storm.h"

#include <string.h>

#include "hfb/base/clock.h"
#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"

static bool send_score(storm *load, const test_server *server, uint32_t score)
{
    char digits[16];
    answer got = submit(server, "Ada", hfb_text_format(digits, sizeof digits, "%u", score));
    uint64_t id = 0;
    if (got.status != 200 || !hfb_parse_u64(strrchr(got.body, ' '), &id)) {
        return false;
    }
    load->ids[score] = (uint32_t)id;
    atomic_fetch_add(&load->acknowledged, 1);
    return true;
}

static void *blow(void *context)
{
    storm *load = context;
    const test_server *server = load->servers[atomic_fetch_add(&load->turn, 1) % 2];
    bool answered = true;
    while (answered && !atomic_load(&load->stopping) &&
           atomic_load(&load->sent) < STORM_MAX_SCORES - STORM_THREADS) {
        answered = send_score(load, server, atomic_fetch_add(&load->sent, 1));
    }
    return NULL;
}

void storm_start(storm *load, const test_server *first, const test_server *second, uint32_t count)
{
    assert_line(get(first, "/healthz"), "OK"); // libcurl also sets itself up, on this one thread.
    load->servers[0] = first;
    load->servers[1] = second;
    atomic_store(&load->stopping, false);
    const uint32_t goal = atomic_load(&load->acknowledged) + count;
    for (size_t i = 0; i < STORM_THREADS; i++) {
        assert_int_equal(pthread_create(&load->threads[i], NULL, blow, load), 0);
    }
    const double deadline = hfb_clock_now() + TEST_PATIENCE_SECONDS;
    while (atomic_load(&load->acknowledged) < goal) {
        assert_true(hfb_clock_now() < deadline);
        hfb_clock_sleep(0.001);
    }
}

void storm_stop(storm *load)
{
    atomic_store(&load->stopping, true);
    for (size_t i = 0; i < STORM_THREADS; i++) {
        pthread_join(load->threads[i], NULL);
    }
}

// Notes each row's id under its score, and returns how many the page had.
static size_t read_page(const test_server *server, size_t offset, uint32_t *ids)
{
    char path[64];
    json_t *page = get_json(
        server, hfb_text_format(path, sizeof path, "/scores.json?limit=100&offset=%zu", offset));
    const json_t *rows = json_object_get(page, "scores");
    const size_t count = json_array_size(rows);
    for (size_t i = 0; i < count; i++) {
        const json_t *next = json_array_get(rows, i);
        uint64_t score = 0;
        assert_true(hfb_parse_u64(json_string_value(json_object_get(next, "value")), &score));
        assert_true(score < STORM_MAX_SCORES && ids[score] == 0);
        ids[score] = (uint32_t)json_integer_value(json_object_get(next, "id"));
    }
    json_decref(page);
    return count;
}

static size_t check_acknowledged(const storm *load, const test_server *server)
{
    uint32_t *stored = hfb_alloc(STORM_MAX_SCORES, sizeof *stored);
    size_t total = 0;
    for (size_t count = 1; count > 0; total += count) {
        count = read_page(server, total, stored);
    }
    for (uint32_t score = 0; score < STORM_MAX_SCORES; score++) {
        assert_true(load->ids[score] == 0 || stored[score] == load->ids[score]);
    }
    free(stored);
    return total;
}

void storm_check(storm *load, const test_server *server)
{
    check_acknowledged(load, server);
    const uint32_t sent = atomic_load(&load->sent);
    for (uint32_t score = 0; score < sent; score++) {
        assert_true(load->ids[score] != 0 || send_score(load, server, score));
    }
    assert_int_equal(check_acknowledged(load, server), sent);
}
