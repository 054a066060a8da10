// Numbers, strings, paths and errors.
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "hfb/base/random.h"
#include "hfb/base/text.h"

static void test_whole_numbers_reach_their_limits_and_no_further(void **state)
{
    (void)state;
    uint64_t natural = 0;
    assert_true(hfb_parse_u64(" 18446744073709551615\n", &natural) && natural == UINT64_MAX);
    assert_false(hfb_parse_u64("18446744073709551616", &natural));
    assert_false(hfb_parse_u64("-1", &natural));
    assert_true(natural == UINT64_MAX);

    int64_t whole = 0;
    assert_true(hfb_parse_i64("+9223372036854775807", &whole) && whole == INT64_MAX);
    assert_true(hfb_parse_i64("-007", &whole) && whole == -7);
    static const char *const wrong[] = {"", "-", "- 1", "1 2", "1.0", "0x1", "9223372036854775808"};
    for (size_t i = 0; i < HFB_COUNT(wrong); i++) {
        assert_false(hfb_parse_i64(wrong[i], &whole));
    }
    assert_true(whole == -7);
}

static void test_everyday_decimals_match_the_c_library_to_the_bit(void **state)
{
    (void)state;
    hfb_random random = {1};
    for (int i = 0; i < 20000; i++) {
        const int whole = (int)hfb_random_below(&random, 2000000) - 1000000;
        const uint32_t fraction = hfb_random_below(&random, 1000000);
        const int exponent = (int)hfb_random_below(&random, 21) - 10;
        char text[64];
        hfb_text_format(text, sizeof text, "%d.%06ue%d", whole, fraction, exponent);
        double value = 0;
        assert_true(hfb_parse_double(text, &value));
        assert_true(value == strtod(text, NULL));
    }
}

static void test_only_finite_decimals_with_a_dot_are_numbers(void **state)
{
    (void)state;
    double value = 0;
    static const char *const wrong[] = {"",    ".",   "1,5",   "1.2.3", "1e",
                                        "nan", "inf", "1e309", "2 m"};
    for (size_t i = 0; i < HFB_COUNT(wrong); i++) {
        assert_false(hfb_parse_double(wrong[i], &value));
    }
    assert_false(hfb_parse_float("1e39", &(float){0}));
    const char *text = " -.5,7.";
    assert_true(hfb_scan_double(&text, &value) && value == -0.5);
    assert_string_equal(text, ",7.");
    assert_true(hfb_parse_double(text + 1, &value) && value == 7);
}

static void test_truth_has_several_spellings(void **state)
{
    (void)state;
    bool value = false;
    assert_true(hfb_parse_bool("TRUE", &value) && value);
    assert_true(hfb_parse_bool("0", &value) && !value);
    assert_true(hfb_parse_bool("on", &value) && value);
    assert_false(hfb_parse_bool("2", &value));
}

static void test_text_is_cut_between_characters(void **state)
{
    (void)state;
    const char *text = "aé亀😀"; // One, two, three and four bytes.
    static const size_t kept[] = {0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10, 10};
    for (size_t room = 0; room < HFB_COUNT(kept); room++) {
        char *out = hfb_alloc(room + 1, 1);
        assert_int_equal(strlen(hfb_text_copy(out, room + 1, text)), kept[room]);
        assert_int_equal(strlen(hfb_text_format(out, room + 1, "%s", text)), kept[room]);
        hfb_text_copy(out, room + 1, "a");
        assert_int_equal(strlen(hfb_text_append(out, room + 1, "%s", text + 1)), kept[room]);
        assert_memory_equal(out, text, kept[room]);
        free(out);
    }
}

static void test_thousands_are_grouped_and_keywords_ignore_case(void **state)
{
    (void)state;
    char text[HFB_NUMBER_TEXT_SIZE];
    assert_string_equal(hfb_text_grouped(text, 0), "0");
    assert_string_equal(hfb_text_grouped(text, 999), "999");
    assert_string_equal(hfb_text_grouped(text, 1000), "1,000");
    assert_string_equal(hfb_text_grouped(text, UINT64_MAX), "18,446,744,073,709,551,615");
    assert_true(hfb_text_matches("Laser", "lASER"));
    assert_false(hfb_text_matches("laser", "lasers"));
    assert_false(hfb_text_matches("[", "{"));
}

static void test_references_resolve_from_the_file_that_holds_them(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"maps/a.tmx", "t.tsx", "maps/t.tsx"},
        {"a.tmx", "./t.tsx", "t.tsx"},
        {"maps/a.tmx", "..\\art//t.tsx", "art/t.tsx"},
        {"maps/a.tmx", "../../../t.tsx", "../../t.tsx"},
        {"../a.tmx", "../t.tsx", "../../t.tsx"},
        {"/maps/a.tmx", "../t.tsx", "/t.tsx"},
        {"maps/a.tmx", "/art/../t.tsx", "/t.tsx"},
        {"/maps/a.tmx", "C:\\art\\t.tsx", "C:/art/t.tsx"},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        const hfb_path path = hfb_path_resolve(cases[i][0], cases[i][1]);
        assert_string_equal(path.text, cases[i][2]);
    }
}

static void test_paths_come_apart(void **state)
{
    (void)state;
    static const char *const cases[][5] = {
        {"maps/a.b.tmx", "maps", "a.b.tmx", "a.b", ".tmx"},
        {"v1.2/readme", "v1.2", "readme", "readme", ""},
        {"a.tmx", ".", "a.tmx", "a", ".tmx"},
        {"/a", "/", "a", "a", ""},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        const hfb_path folder = hfb_path_folder(cases[i][0]);
        const hfb_path stem = hfb_path_stem(cases[i][0]);
        assert_string_equal(folder.text, cases[i][1]);
        assert_string_equal(hfb_path_name(cases[i][0]), cases[i][2]);
        assert_string_equal(stem.text, cases[i][3]);
        assert_string_equal(hfb_path_extension(cases[i][0]), cases[i][4]);
    }
    assert_true(hfb_path_is("MAP.TMX", ".tmx"));
    assert_false(hfb_path_is("a.tmx/b", ".tmx"));
}

static void test_errors_show_the_parts_that_they_have(void **state)
{
    (void)state;
    hfb_error error = {0};
    char text[HFB_ERROR_TEXT_SIZE];
    hfb_error_set(&error, NULL, 0, "no %s", "file");
    assert_string_equal(hfb_error_text(&error, text), "no file");
    hfb_error_set(&error, "a.png", 0, "cut short");
    assert_string_equal(hfb_error_text(&error, text), "a.png: cut short");
    hfb_error_set(&error, "a.tmx", 3, "%s is %s", error.file, error.message);
    assert_string_equal(hfb_error_text(&error, text), "a.tmx:3: a.png is cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_whole_numbers_reach_their_limits_and_no_further),
        cmocka_unit_test(test_everyday_decimals_match_the_c_library_to_the_bit),
        cmocka_unit_test(test_only_finite_decimals_with_a_dot_are_numbers),
        cmocka_unit_test(test_truth_has_several_spellings),
        cmocka_unit_test(test_text_is_cut_between_characters),
        cmocka_unit_test(test_thousands_are_grouped_and_keywords_ignore_case),
        cmocka_unit_test(test_references_resolve_from_the_file_that_holds_them),
        cmocka_unit_test(test_paths_come_apart),
        cmocka_unit_test(test_errors_show_the_parts_that_they_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
