// Reading values from XML, what is said about wrong ones, and writing it back.
#include "support/test.h"

#include "formats/texts.h"
#include "hfb/base/memory.h"
#include "hfb/formats/xml.h"

static const char *const KINDS[] = {"laser", "missile", "frost", NULL};

static hfb_xml *parse(const char *text)
{
    hfb_error error = {0};
    hfb_xml *xml = hfb_xml_parse(hfb_span_of_text(text), "t.xml", &error);
    assert_ok(xml != NULL, &error);
    return xml;
}

static void test_values_are_read_in_any_case_and_spacing(void **state)
{
    (void)state;
    hfb_xml *xml = parse("<Tower Name=' A &amp; B ' cost=' +12 ' range='0.1' reload='1.505'\n"
                         "  kind='FROST' air='Yes' seed='18446744073709551615' at='1, -2.5 3e1'>\n"
                         "  some <![CDATA[<words>]]>\n"
                         "</Tower>");
    hfb_node *tower = hfb_xml_root(xml, "tower");
    assert_string_equal(hfb_xml_text(tower, "name"), "A & B");
    assert_int_equal(hfb_xml_int(tower, "cost", 0, 12), 12);
    assert_true(hfb_xml_float(tower, "range", 0.1f, 5) == 0.1f);
    assert_int_equal(hfb_xml_scaled(tower, "reload", 60, 0, 10), 90);
    assert_int_equal(hfb_xml_scaled_or(tower, "delay", 60, 0, 10, 0.5), 30);
    assert_int_equal(hfb_xml_choice(tower, "kind", KINDS), 2);
    assert_true(hfb_xml_bool_or(tower, "air", false));
    assert_true(hfb_xml_u64_or(tower, "seed", 0) == UINT64_MAX);
    float at[3] = {0};
    assert_int_equal(hfb_xml_floats(tower, "at", at, 3), 3);
    assert_memory_equal(at, ((float[]){1, -2.5f, 30}), sizeof at);
    assert_string_equal(hfb_xml_content(tower), "some <words>");
    assert_int_equal(hfb_xml_content_line(tower), 3);
    hfb_error error = {0};
    assert_ok(hfb_xml_finish(xml, &error), &error);
    hfb_xml_free(xml);
}

static void test_a_null_node_is_an_empty_element(void **state)
{
    (void)state;
    assert_string_equal(hfb_xml_text(NULL, "name"), "");
    assert_string_equal(hfb_xml_content(NULL), "");
    assert_int_equal(hfb_xml_int(NULL, "cost", 3, 9), 3);
    assert_int_equal(hfb_xml_choice_or(NULL, "kind", KINDS, 1), 1);
    assert_int_equal(hfb_xml_count(NULL, NULL), 0);
    assert_null(hfb_xml_child(NULL, "level"));
}

// A loader like a game's. Whatever is wrong, the values that it gets are in range.
static void load_tower(hfb_xml *xml)
{
    hfb_node *tower = hfb_xml_root(xml, "tower");
    assert_in_range(hfb_xml_int(tower, "cost", 1, 99), 1, 99);
    const float range = hfb_xml_float_or(tower, "range", 0, 9, 1);
    assert_true(range >= 0 && range <= 9);
    assert_in_range(hfb_xml_choice_or(tower, "kind", KINDS, 0), 0, 2);
    hfb_xml_bool_or(tower, "air", false);
    hfb_xml_floats(tower, "at", (float[2]){0}, 2);
    hfb_xml_child(tower, "gun");
    hfb_xml_skip(hfb_xml_optional_child(tower, "look"));
    HFB_XML_EACH (level, tower, "upgrade") {
        hfb_xml_int_or(level, "cost", 1, 99, 1);
    }
}

static void test_faults_name_the_line_and_the_cure(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"<enemy/>", "1: the file starts with <enemy>, not <tower>"},
        {"\n<tower\n air='no'><gun/></tower>", "2: <tower> lacks the attribute \"cost\""},
        {"<tower\n csot='5'\n air='no'><gun/></tower>",
         "2: unknown attribute \"csot\" in <tower>; did you mean \"cost\"?"},
        {"<tower cost='5' rang='2'><gun/></tower>", "did you mean \"range\"?"},
        {"<tower cost='5' colour='red'><gun/></tower>", "\"colour\" in <tower>; correct or remove"},
        {"<tower cost='5'>\n<gnu/></tower>", "2: unknown element \"gnu\" in <tower>; did you mean"},
        {"<tower cost='5'><gun/>\n<upgrde/></tower>", "did you mean \"upgrade\"?"},
        {"<tower cost='5'><gun>\n<barrel/></gun></tower>",
         "2: unknown element \"barrel\" in <gun>"},
        {"<tower cost='5'/>", "1: <tower> lacks the element \"gun\""},
        {"<tower cost='5'><gun/>\n<gun/></tower>", "2: <tower> already has a <gun>, on line 1"},
        {"<tower cost='5'><gun/>\n\n upgrade/>\n</tower>", "3: stray text \"upgrade/>\""},
        {"<tower air=\"no\"\ncost='100'\nkind='frost'/>",
         "2: cost=\"100\" in <tower> must be a whole"},
        {"<tower cost='1.5'/>", "must be a whole number from 1 to 99"},
        {"<tower cost='5' range='1,5'/>", "has a comma; write decimals with a dot"},
        {"<tower cost='5' range='nan'/>", "must be a number from 0 to 9"},
        {"<tower cost='5' range='1e300'/>", "must be a number from 0 to 9"},
        {"<tower cost='5' kind='lazer'/>", "did you mean \"laser\"?"},
        {"<tower cost='5' kind='cannon'/>", "use laser, missile or frost"},
        {"<tower cost='5' air='maybe'/>", "must be true or false"},
        {"<tower cost='5' at='1 2 3'/>", "too many numbers; give at most 2"},
        {"<tower cost='5' at='1-2'/>", "must be numbers parted by"},
        {"<tower cost='5' at='1,,2'/>", "must be numbers parted by"},
        {"<tower cost='0' kind='x'/>", "cost=\"0\""},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        hfb_xml *xml = parse(cases[i][0]);
        load_tower(xml);
        hfb_error error = {0};
        assert_false(hfb_xml_finish(xml, &error));
        assert_string_equal(error.file, "t.xml");
        assert_says(&error, cases[i][1]);
        hfb_xml_free(xml);
    }
}

static void test_unknown_parts_pass_when_skipped_or_only_checked(void **state)
{
    (void)state;
    hfb_error error = {0};
    hfb_xml *xml = parse("<tower cost='5'><gun/><look a='1'>text<any/></look></tower>");
    load_tower(xml);
    assert_ok(hfb_xml_finish(xml, &error), &error);
    hfb_xml_add(hfb_xml_root(xml, NULL), "extra");
    assert_ok(hfb_xml_check(xml, &error), &error);
    assert_false(hfb_xml_finish(xml, &error));
    hfb_xml_free(xml);
}

static void test_an_edited_document_keeps_comments_and_unknown_parts(void **state)
{
    (void)state;
    hfb_xml *xml = parse("<!-- top --><?style sheet?><a xmlns:n='urn:n' n:k='1' z='2'><old/><old/>"
                         "<!--why--><n:kept>text</n:kept><old/></a>");
    hfb_node *root = hfb_xml_root(xml, "a");
    HFB_XML_EACH (node, root, "old") {
        hfb_xml_remove(node);
    }
    hfb_xml_set(root, "z", "%d", 3);
    hfb_xml_set(hfb_xml_add(root, "new"), "b", "c");
    hfb_buffer out = {0};
    hfb_xml_write(xml, &out);
    assert_string_equal(out.data, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                  "<!-- top -->\n"
                                  "<?style sheet?>\n"
                                  "<a xmlns:n=\"urn:n\" n:k=\"1\" z=\"3\">\n"
                                  "  <!--why-->\n"
                                  "  <n:kept>text</n:kept>\n"
                                  "  <new b=\"c\"/>\n"
                                  "</a>\n");
    hfb_buffer_free(&out);
    hfb_xml_free(xml);
}

static void test_any_text_survives_writing_and_reading(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"<a b=\"c\">&amp;' ]]> \t\r\n Żółw 亀", "<a b=\"c\">&amp;' ]]> \t\r\n Żółw 亀"},
        {"bell\a, not UTF-8 \xff\xe4!", "bell\ufffd, not UTF-8 \ufffd\ufffd!"},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        hfb_xml *made = hfb_xml_create("profile");
        hfb_xml_set(hfb_xml_root(made, NULL), "name", "%s", cases[i][0]);
        hfb_xml_set_content(hfb_xml_root(made, NULL), cases[i][0]);
        hfb_buffer out = {0};
        hfb_xml_write(made, &out);
        hfb_xml *read = parse((const char *)out.data);
        assert_string_equal(hfb_xml_text(hfb_xml_root(read, "profile"), "name"), cases[i][1]);
        assert_string_equal(hfb_xml_content(hfb_xml_root(read, "profile")), cases[i][1]);
        hfb_xml_free(read);
        hfb_buffer_free(&out);
        hfb_xml_free(made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_values_are_read_in_any_case_and_spacing),
        cmocka_unit_test(test_a_null_node_is_an_empty_element),
        cmocka_unit_test(test_faults_name_the_line_and_the_cure),
        cmocka_unit_test(test_unknown_parts_pass_when_skipped_or_only_checked),
        cmocka_unit_test(test_an_edited_document_keeps_comments_and_unknown_parts),
        cmocka_unit_test(test_any_text_survives_writing_and_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
