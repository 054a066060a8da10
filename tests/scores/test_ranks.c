// The ranking against a plain list that is filtered and sorted afresh for every question.
#include <string.h>
#include <time.h>

#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/base/text.h"
#include "scores/client.h"
#include "scores/rank/page.h"
#include "scores/rank/summary.h"
#include "scores/timestamp.h"

enum {
    NAMES = 400,
    A_FRIDAY = 1798761600, // 1 January 2027.
};

typedef struct model_row {
    uint32_t id;
    uint32_t name;
    uint32_t board;
    uint32_t time;
    uint64_t score;
    bool hidden;
} model_row;

typedef struct model {
    hfb_random random;
    ranking ranks;
    uint32_t now;
    char names[NAMES][16];
    bool hidden_names[NAMES];
    model_row *rows;
    uint32_t count;
    model_row *sorted; // The answer to the last question.
} model;

static const char *const board_ids[] = {"big", "small"};

static uint32_t below(model *plain, uint32_t limit)
{
    return hfb_random_below(&plain->random, limit);
}

static uint64_t random_score(model *plain)
{
    switch (below(plain, 4)) {
    case 0:
        return UINT64_MAX - below(plain, 2);
    case 1:
        return below(plain, 20);
    default:
        return hfb_random_next(&plain->random) >> below(plain, 64);
    }
}

static record add_score(model *plain, uint32_t id)
{
    model_row added = {.id = id, .name = below(plain, NAMES)};
    added.board = below(plain, 50) == 0;
    added.score = random_score(plain);
    added.time = plain->now - (below(plain, 10) == 0 ? below(plain, 9 * SECONDS_A_DAY) : 0);
    plain->rows[plain->count++] = added;
    return (record){id,
                    RECORD_SCORE,
                    added.time,
                    board_ids[added.board],
                    plain->names[added.name],
                    .score = added.score};
}

static void add_record(model *plain)
{
    record entry = {.id = plain->ranks.last_id + 1};
    const uint32_t choice = below(plain, 100);
    if (choice < 15 && plain->count > 0) {
        model_row *target = &plain->rows[below(plain, plain->count)];
        target->hidden = below(plain, 3) > 0;
        entry.kind = target->hidden ? RECORD_HIDE_ROW : RECORD_UNHIDE_ROW;
        entry.target = target->id;
    } else if (choice < 18) {
        const uint32_t name = below(plain, NAMES);
        plain->hidden_names[name] = below(plain, 4) == 0;
        entry.kind = plain->hidden_names[name] ? RECORD_HIDE_NAME : RECORD_UNHIDE_NAME;
        entry.name = plain->names[name];
    } else {
        entry = add_score(plain, entry.id);
    }
    ranking_apply(&plain->ranks, &entry);
}

static bool same_period(period span, time_t a, time_t b)
{
    char texts[2][16];
    struct tm parts;
    strftime(texts[0], sizeof texts[0], span == PERIOD_DAY ? "%F" : "%G-%V", gmtime_r(&a, &parts));
    strftime(texts[1], sizeof texts[1], span == PERIOD_DAY ? "%F" : "%G-%V", gmtime_r(&b, &parts));
    return strcmp(texts[0], texts[1]) == 0;
}

static int compare_rows(const void *left, const void *right)
{
    const model_row *a = left;
    const model_row *b = right;
    if (a->score != b->score) {
        return a->score < b->score ? 1 : -1;
    }
    return a->id < b->id ? -1 : 1;
}

// Fills `sorted` with the rows that rank among each other, and returns how many.
static uint32_t sort_rows(model *plain, uint32_t board_number, const page_query *asked)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < plain->count; i++) {
        const model_row next = plain->rows[i];
        if (next.board == board_number && !next.hidden && !plain->hidden_names[next.name] &&
            (asked->span == PERIOD_ALL || same_period(asked->span, next.time, asked->now))) {
            plain->sorted[count++] = next;
        }
    }
    qsort(plain->sorted, count, sizeof(model_row), compare_rows);
    bool seen[NAMES] = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!asked->best_only || !seen[plain->sorted[i].name]) {
            seen[plain->sorted[i].name] = true;
            plain->sorted[kept++] = plain->sorted[i];
        }
    }
    return kept;
}

static void check_lines(const model *plain, uint32_t count, const page_query *asked,
                        const page *got)
{
    uint32_t total = 0;
    uint32_t shown = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t position = asked->lowest_first ? count - 1 - i : i;
        const model_row *next = &plain->sorted[position];
        if (asked->search != NULL && strcasestr(plain->names[next->name], asked->search) == NULL) {
            continue;
        }
        if (total++ >= got->offset && shown < asked->limit) {
            assert_int_equal(got->lines[shown].id, next->id);
            assert_int_equal(got->lines[shown++].rank, position + 1);
        }
    }
    assert_int_equal(got->total, total);
    assert_int_equal(got->count, shown);
}

static void check_around(model *plain, const board *scores, uint32_t count, page_query asked)
{
    const uint32_t position = below(plain, count);
    asked.search = NULL;
    asked.around = plain->sorted[position].id;
    page got;
    page_find(&plain->ranks, scores, &asked, &got);
    check_lines(plain, count, &asked, &got);
    assert_int_equal(got.count, HFB_MIN(asked.limit, count));
    const uint32_t line = (asked.lowest_first ? count - 1 - position : position) - got.offset;
    assert_true(line < got.count);
    assert_true(line == asked.limit / 2 || got.offset == 0 || got.offset + got.count == count);
}

static void check_query(model *plain)
{
    static const char *const searches[] = {"A", "ab", "B-", "-", "aBc", "17", "-23", "z", "c-1"};
    const uint32_t board_number = below(plain, 4) == 0;
    page_query asked = {.limit = 1 + below(plain, PAGE_MAX_ROWS), .now = plain->now};
    asked.now += below(plain, 10) == 0 ? SECONDS_A_DAY : 0;
    asked.lowest_first = below(plain, 2);
    asked.best_only = below(plain, 2);
    asked.span = below(plain, PERIOD_COUNT);
    asked.search = below(plain, 2) ? searches[below(plain, HFB_COUNT(searches))] : NULL;
    const uint32_t count = sort_rows(plain, board_number, &asked);
    asked.offset = below(plain, count + 2);
    asked.offset >>= below(plain, 12);
    const board *scores = ranking_board(&plain->ranks, board_ids[board_number]);
    page got;
    page_find(&plain->ranks, scores, &asked, &got);
    assert_int_equal(got.offset, asked.offset);
    check_lines(plain, count, &asked, &got);
    if (count > 0) {
        check_around(plain, scores, count, asked);
    }
}

static void check_histogram(model *plain)
{
    const uint32_t count = sort_rows(plain, 0, &(page_query){0});
    const histogram spread = histogram_of(&ranking_board(&plain->ranks, "big")->seasons[0].all);
    uint32_t left = count;
    for (uint32_t i = 0; i < spread.count; i++) {
        const histogram_bin bin = spread.bins[i];
        const uint32_t before = left;
        while (left > 0 && plain->sorted[left - 1].score <= bin.to) {
            assert_true(plain->sorted[--left].score >= bin.from);
        }
        assert_int_equal(bin.count, before - left);
        assert_true(i == 0 || bin.from == spread.bins[i - 1].to + 1);
    }
    assert_int_equal(left, 0);
    assert_int_equal(spread.total, count);
}

static void sweep(uint64_t seed, uint32_t records, uint32_t questions)
{
    model plain = {.random = {seed}, .now = A_FRIDAY};
    plain.rows = hfb_alloc(records, sizeof(model_row));
    plain.sorted = hfb_alloc(records, sizeof(model_row));
    for (uint32_t i = 0; i < NAMES; i++) {
        hfb_text_format(plain.names[i], sizeof plain.names[i], "%c%c%c-%u", "aAbB"[i % 4],
                        "abC"[i % 3], "aBcde"[i % 5], i);
    }
    for (uint32_t i = 1; i <= records; i++) {
        plain.now += below(&plain, 10 * SECONDS_A_DAY / records);
        add_record(&plain);
        if (i % (records / questions) == 0) {
            check_query(&plain);
        }
    }
    check_histogram(&plain);
    ranking_free(&plain.ranks);
    free(plain.rows);
    free(plain.sorted);
}

static void test_pages_equal_an_independent_sort(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= (long_tests_wanted() ? 200 : 3); seed++) {
        sweep(seed, 600, 300);
    }
    sweep(0, 8000, 100);
    if (long_tests_wanted()) {
        sweep(1, 400000, 200);
    }
}

static void add(ranking *ranks, const char *board_id, const char *name, uint64_t score)
{
    ranking_apply(ranks, &(record){ranks->last_id + 1, RECORD_SCORE, .board = board_id,
                                   .name = name, .score = score});
}

static void test_search_ignores_case_in_any_script(void **state)
{
    (void)state;
    ranking ranks = {0};
    add(&ranks, "b", "Straße", 3);
    add(&ranks, "b", "ΟΔΥΣΣΕΥΣ", 2);
    add(&ranks, "b", "Ёжик", 1);
    const char *const parts[] = {"STRASS", "σευς", "ёЖ"};
    for (uint32_t i = 0; i < HFB_COUNT(parts); i++) {
        page got;
        page_find(&ranks, &ranks.boards[0], &(page_query){.limit = 5, .search = parts[i]}, &got);
        assert_int_equal(got.count, 1);
        assert_int_equal(got.lines[0].rank, i + 1);
    }
    ranking_free(&ranks);
}

static void test_standings_add_up_each_names_best_place(void **state)
{
    (void)state;
    ranking ranks = {0};
    add(&ranks, "one", "Zed", 9);
    add(&ranks, "one", "Zed", 8);
    add(&ranks, "one", "Bob", 7);
    add(&ranks, "two", "Cy", 9);
    add(&ranks, "two", "Bob", 8);
    add(&ranks, "two", "Zed", 7);
    standings overall = {0};
    standings_add(&overall, &ranks.boards[0]);
    standings_add(&overall, &ranks.boards[1]);
    standings_sort(&overall);
    char text[128] = "";
    for (uint32_t i = 0; i < overall.count; i++) {
        const standing own = overall.items[i];
        hfb_text_append(text, sizeof text, "%s %u %u %u; ", own.name, own.points, own.boards,
                        own.firsts);
    }
    assert_string_equal(text, "Zed 198 2 1; Bob 198 2 0; Cy 100 1 1; ");
    standings_free(&overall);
    ranking_free(&ranks);
}

static void test_a_signed_score_cannot_add_boards_for_ever(void **state)
{
    (void)state;
    ranking ranks = {0};
    for (uint32_t i = 0; i < RANKING_MAX_BOARDS; i++) {
        char id[16];
        add(&ranks, hfb_text_format(id, sizeof id, "b%u", i), "Ada", 1);
    }
    record entry = {.kind = RECORD_SCORE, .board = "b7", .name = "Ada", .identity = 1};
    uint32_t original = 0;
    refusal why;
    assert_true(ranking_admits(&ranks, &entry, &original, &why));
    entry.board = "new";
    assert_true(!ranking_admits(&ranks, &entry, &original, &why));
    assert_string_equal(why.code, "too_many_boards");
    ranking_free(&ranks);
}

static void test_times_agree_with_the_c_library_on_every_day(void **state)
{
    (void)state;
    for (time_t moment = 0; moment <= UINT32_MAX; moment += SECONDS_A_DAY - 1) {
        char expected[32];
        struct tm parts;
        strftime(expected, sizeof expected, "%FT%TZ", gmtime_r(&moment, &parts));
        const timestamp stamp = timestamp_format((uint32_t)moment);
        assert_string_equal(stamp.text, expected);
        uint32_t back = 0;
        assert_true(timestamp_parse(expected, &back) && back == moment);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_pages_equal_an_independent_sort),
        cmocka_unit_test(test_search_ignores_case_in_any_script),
        cmocka_unit_test(test_standings_add_up_each_names_best_place),
        cmocka_unit_test(test_a_signed_score_cannot_add_boards_for_ever),
        cmocka_unit_test(test_times_agree_with_the_c_library_on_every_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
