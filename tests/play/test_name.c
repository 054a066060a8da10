#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/play/name.h"
#include "support/test.h"

static void assert_name(const char *typed, const char *expected)
{
    hfb_name name;
    hfb_error error = {0};
    assert_ok(hfb_name_parse(hfb_span_of_text(typed), &name, &error), &error);
    assert_string_equal(name.text, expected);
}

static void assert_refused(hfb_span typed, const char *part)
{
    hfb_name name = {"Before"};
    hfb_error error = {0};
    assert_false(hfb_name_parse(typed, &name, &error));
    assert_contains(error.message, part);
    assert_string_equal(name.text, "Before");
}

static hfb_path repeated(const char *character, int count)
{
    hfb_path all = {0};
    for (int i = 0; i < count; i++) {
        hfb_text_append(all.text, sizeof all.text, "%s", character);
    }
    return all;
}

static void test_names_are_composed_and_trimmed(void **state)
{
    (void)state;
    assert_name("Zoe\u0308", "Zo\u00eb");
    assert_name("\u1112\u1161\u11ab", "\ud55c");
    assert_name(" \u00a0Ann Lee\u3000", "Ann Lee");
    assert_name("<b>&\"=1+1", "<b>&\"=1+1");
}

static void test_length_counts_composed_characters(void **state)
{
    (void)state;
    const hfb_path widest = repeated("\U0001f3ae", 24);
    assert_name(widest.text, widest.text);
    const hfb_path decomposed = repeated("e\u0301", 24);
    const hfb_path composed = repeated("\u00e9", 24);
    assert_name(decomposed.text, composed.text);

    const hfb_path too_long = repeated("a", 25);
    const hfb_path swelling = repeated("\u1f82", 300); // Four characters each, when decomposed.
    const char *const refused[] = {"", "   ", too_long.text, swelling.text};
    for (size_t i = 0; i < HFB_COUNT(refused); i++) {
        assert_refused(hfb_span_of_text(refused[i]), "1 to 24 characters");
    }
}

static void test_controls_and_broken_text_are_refused(void **state)
{
    (void)state;
    const char *const controls[] = {"a\tb",      "a\nb",     "\033[31m",
                                    "a\xc2\x85", "a\u2028b", "a\xef\xbf\xbf"};
    for (size_t i = 0; i < HFB_COUNT(controls); i++) {
        assert_refused(hfb_span_of_text(controls[i]), "control characters");
    }
    const uint8_t right_to_left_override[] = {'a', 0xe2, 0x80, 0xae};
    assert_refused((hfb_span){right_to_left_override, 4}, "control characters");
    assert_refused((hfb_span){"a\0b", 3}, "control characters");
    assert_refused(hfb_span_of_text("Zo\xeb"), "UTF-8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_names_are_composed_and_trimmed),
        cmocka_unit_test(test_length_counts_composed_characters),
        cmocka_unit_test(test_controls_and_broken_text_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
