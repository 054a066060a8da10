// Turning bytes into a document: encodings, damage, limits and threads.
#include "support/test.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "formats/texts.h"
#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/pool.h"
#include "hfb/formats/xml.h"

#define BYTES(literal) ((hfb_span){literal, sizeof(literal) - 1})

static hfb_xml *parse(hfb_span bytes)
{
    hfb_error error = {0};
    hfb_xml *xml = hfb_xml_parse(bytes, "t.xml", &error);
    assert_ok(xml != NULL, &error);
    return xml;
}

static void expect_refused(hfb_span bytes, const char *message)
{
    hfb_error error = {0};
    assert_null(hfb_xml_parse(bytes, "t.xml", &error));
    assert_says(&error, message);
}

// Latin-1 is the first 256 characters of Unicode, so it widens byte by byte.
static hfb_buffer as_utf16(const char *latin, bool big_endian)
{
    hfb_buffer out = {0};
    put_text(&out, big_endian ? "\xfe\xff" : "\xff\xfe");
    for (; *latin != '\0'; latin++) {
        hfb_write_u8(&out, big_endian ? 0 : (uint8_t)*latin);
        hfb_write_u8(&out, big_endian ? (uint8_t)*latin : 0);
    }
    return out;
}

static void test_encodings_and_line_ends_give_the_same_document(void **state)
{
    (void)state;
    hfb_buffer little = as_utf16("<a>\r\n<b n='\xe9'>x\r\ny</b></a>", false);
    hfb_buffer big =
        as_utf16("<?xml version='1.0' encoding='UTF-16'?><a>\n<b n='\xe9'>x\ny</b></a>", true);
    const hfb_span files[] = {
        BYTES("<a>\n<b n='é'>x\ny</b></a>"),
        BYTES("\xef\xbb\xbf<a>\r\n<b n='é'>x\r\ny</b></a>\r\n"),
        BYTES("<?xml version='1.0' encoding='windows-1252'?><a>\n<b n='\xe9'>x\ny</b></a>"),
        BYTES("<!DOCTYPE a SYSTEM 'absent.dtd'><a>\n<b n='&#233;'>x\ny</b></a>"),
        hfb_buffer_span(&little),
        hfb_buffer_span(&big),
    };
    for (size_t i = 0; i < HFB_COUNT(files); i++) {
        hfb_xml *xml = parse(files[i]);
        hfb_node *node = hfb_xml_child(hfb_xml_root(xml, "a"), "b");
        assert_string_equal(hfb_xml_text(node, "n"), "é");
        assert_string_equal(hfb_xml_content(node), "x\ny");
        assert_int_equal(hfb_xml_line(node), 2);
        hfb_xml_free(xml);
    }
    hfb_buffer_free(&little);
    hfb_buffer_free(&big);
}

static void test_lines_are_true_past_65535(void **state)
{
    (void)state;
    hfb_buffer text = {0};
    put_text(&text, "<a>\n");
    put_repeated(&text, "<b first='>'\n second=\"'\"\n/>\n", 30000);
    put_text(&text, "</a>");
    hfb_xml *xml = parse(hfb_buffer_span(&text));
    int line = 2;
    HFB_XML_EACH (node, hfb_xml_root(xml, "a"), "b") {
        assert_int_equal(hfb_xml_line(node), line);
        line += 3;
    }
    assert_int_equal(line, 90002);
    hfb_xml_free(xml);
    text.size--;
    expect_refused(hfb_buffer_span(&text), "t.xml:90002: ");
    hfb_buffer_free(&text);
}

// The library takes its input 4,000 bytes at a time.
static void test_nothing_depends_on_where_the_input_is_split(void **state)
{
    (void)state;
    for (int padding = 0; padding < 4500; padding++) {
        hfb_buffer text = {0};
        put_text(&text, "<a><pad>");
        put_repeated(&text, "x", padding);
        put_repeated(&text, "</pad>\r\n<b\r\n n='亀\r\n&lt;'>1,\r\n2é\r\n3</b><!--é\r\n--><pad>",
                     12);
        put_text(&text, "</pad></a>");
        hfb_xml *xml = parse(hfb_buffer_span(&text));
        int line = 2;
        HFB_XML_EACH (node, hfb_xml_root(xml, "a"), "b") {
            assert_string_equal(hfb_xml_text(node, "n"), "亀 <");
            assert_string_equal(hfb_xml_content(node), "1,\n2é\n3");
            assert_int_equal(hfb_xml_line(node), line);
            line += 6;
        }
        hfb_xml_free(xml);
        hfb_buffer_free(&text);
    }
}

static void test_damage_is_explained(void **state)
{
    (void)state;
    expect_refused((hfb_span){0}, "t.xml:1: there is no XML here");
    expect_refused(BYTES("\x89PNG\r\n\x1a\n\0\0\0"), "t.xml:1: there is no XML here");
    expect_refused(BYTES("<a>\n<b>\n"), "t.xml:3: the file ends inside the <b> of line 2");
    expect_refused(BYTES("<a>\n<b></a>"), "t.xml:2: this is not well-formed XML");
    expect_refused(BYTES("<a n='x & y'/>"), "write \"&amp;\"");
    expect_refused(BYTES("<a>\n\xe9</a>"), "t.xml:2: this is not well-formed XML");
    expect_refused(BYTES("<a cost='1' Cost='2'/>"), "twice; keep one");
    expect_refused(BYTES("<a/><a/>"), "not well-formed");
}

static void test_a_file_cut_anywhere_is_refused(void **state)
{
    (void)state;
    const char *whole = "<?xml version='1.0'?>\n<a n='é'><!-- c --><b>x&amp;<![CDATA[y]]></b></a>";
    for (size_t size = 0; size < strlen(whole); size++) {
        expect_refused((hfb_span){whole, size}, "t.xml:");
    }
}

static void test_no_entity_is_defined_or_fetched(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("xml-entities");
    const hfb_path other = test_write(&folder, "other.dtd", "<!ENTITY e 'outside'>");
    hfb_buffer text = {0};
    put_text(&text, "<!DOCTYPE a SYSTEM '%s'><a>&e;</a>", other.text);
    expect_refused(hfb_buffer_span(&text), "Entity 'e' not defined");
    text.size = 0;
    put_text(&text, "<!DOCTYPE a [<!ENTITY e SYSTEM '%s'>]><a>&e;</a>", other.text);
    expect_refused(hfb_buffer_span(&text), "may not declare entities");
    expect_refused(BYTES("<!DOCTYPE a\n[<!ENTITY e 'xx'><!ENTITY f '&e;&e;'>]><a n='&f;'/>"),
                   "t.xml:2: a DOCTYPE may not declare entities");
    hfb_buffer_free(&text);
}

// `count` numbered parts inside a root element.
static hfb_buffer numbered(const char *open, const char *before, const char *after, int count,
                           const char *close)
{
    hfb_buffer text = {0};
    put_text(&text, "%s", open);
    for (int i = 0; i < count; i++) {
        put_text(&text, "%s%d%s", before, i, after);
    }
    put_text(&text, "%s", close);
    return text;
}

static void test_limits_admit_what_they_state_and_no_more(void **state)
{
    (void)state;
    hfb_buffer deepest = {0};
    put_repeated(&deepest, "<a>", HFB_XML_MAX_DEPTH);
    put_repeated(&deepest, "</a>", HFB_XML_MAX_DEPTH);
    struct {
        hfb_buffer text;
        const char *refusal;
    } cases[] = {
        {deepest, NULL},
        {numbered("", "<a", ">", HFB_XML_MAX_DEPTH + 1, ""), "too many elements inside"},
        {numbered("<a", " n", "=''", HFB_XML_MAX_ATTRIBUTES, "/>"), NULL},
        {numbered("<a", " n", "=''", HFB_XML_MAX_ATTRIBUTES + 1, "/>"), "too many attributes"},
        {numbered("<a", " n", "=''", 200000, "/>"), "too many attributes"},
        {numbered("<a", " xmlns:n", "='urn:n'", 200000, "/>"), "too many attributes"},
        {numbered("<a>", "<n", "/>", HFB_XML_MAX_NAMES * 2, "</a>"), "too many different names"},
        {numbered("<a>", "<n v='", "'/>", HFB_XML_MAX_NAMES * 2, "</a>"), NULL},
    };
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        if (cases[i].refusal != NULL) {
            expect_refused(hfb_buffer_span(&cases[i].text), cases[i].refusal);
        } else {
            hfb_xml_free(parse(hfb_buffer_span(&cases[i].text)));
        }
        hfb_buffer_free(&cases[i].text);
    }
}

static void test_the_library_prints_nothing(void **state)
{
    (void)state;
    const hfb_span files[] = {
        BYTES("<a><b></a>"),
        BYTES("<?xml version='1.0' encoding='Shift_JIS'?><a>\x81\xff\xff\xff</a>"),
        BYTES("<?xml version='1.0' encoding='unheard-of'?><a/>"),
        BYTES("\xff\xfe<\0a\0>\0\0\xd8<\0/\0a\0>\0"),
        BYTES("\0\0<\0\0\0a\0"),
    };
    const hfb_path folder = test_folder("xml-silence");
    const hfb_path log = test_write(&folder, "errors.txt", "");
    const int real = dup(STDERR_FILENO);
    const int file = open(log.text, O_WRONLY);
    dup2(file, STDERR_FILENO);
    size_t refused = 0;
    for (size_t i = 0; i < HFB_COUNT(files); i++) {
        refused += hfb_xml_parse(files[i], "t.xml", &(hfb_error){0}) == NULL;
    }
    dup2(real, STDERR_FILENO);
    close(file);
    close(real);
    assert_int_equal(refused, HFB_COUNT(files));
    assert_int_equal(hfb_file_inspect(log.text).size, 0);
}

static void parse_with_fault_on_line(void *lines, uint32_t chunk)
{
    hfb_buffer text = {0};
    put_text(&text, "<a>");
    put_repeated(&text, "<b/>\n", (int)chunk);
    put_text(&text, "</c>");
    hfb_error error = {0};
    hfb_xml_free(hfb_xml_parse(hfb_buffer_span(&text), "t.xml", &error));
    ((int *)lines)[chunk] = error.line;
    hfb_buffer_free(&text);
}

static void test_threads_each_get_their_own_errors(void **state)
{
    (void)state;
    int lines[400] = {0};
    hfb_pool *pool = hfb_pool_create(4);
    hfb_pool_run(pool, HFB_COUNT(lines), parse_with_fault_on_line, lines);
    hfb_pool_destroy(pool);
    for (size_t i = 0; i < HFB_COUNT(lines); i++) {
        assert_int_equal(lines[i], i + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_threads_each_get_their_own_errors),
        cmocka_unit_test(test_encodings_and_line_ends_give_the_same_document),
        cmocka_unit_test(test_lines_are_true_past_65535),
        cmocka_unit_test(test_nothing_depends_on_where_the_input_is_split),
        cmocka_unit_test(test_damage_is_explained),
        cmocka_unit_test(test_a_file_cut_anywhere_is_refused),
        cmocka_unit_test(test_no_entity_is_defined_or_fetched),
        cmocka_unit_test(test_limits_admit_what_they_state_and_no_more),
        cmocka_unit_test(test_the_library_prints_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
