// Import and export.
#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "scores/cli/cells.h"
#include "scores/client.h"

#define HEADER "board,name,score,time\n"

static void test_files_as_spreadsheets_save_them_give_the_same_rows(void **state)
{
    (void)state;
    const char *clean = HEADER "pong,\"Zoë, \"\"Z\"\"\",1200,2020-03-04T13:06:00Z\n";
    const char *const forms[] = {
        clean,
        "\ufeffBoard;Name;Score;Time\r\nPong;\"Zoë, \"\"Z\"\"\";1.200,00;04.03.2020 "
        "13:06\r\n;;;\r\n",
        "sep=\t\rScores of 2020\r\rtime\tscore\tnote\t name \tboard\r"
        "2020/3/4 1:06:00 PM\t1 200\t\"two\nlines\"\t\"Zoë, \"\"Z\"\"\"\tpong",
        "Club scores,,\n\nboard,name,score,time,,\n\n"
        "pong, \"Zoe\u0308, \"\"Z\"\"\" ,\"1,200\",2020-03-04T15:06:00.250+02:00,,\n",
    };
    const hfb_path folder = test_folder("forms");
    for (size_t i = 0; i < HFB_COUNT(forms); i++) {
        const hfb_path database = hfb_path_format("--db=%zu.db", i);
        test_write(&folder, "in.csv", forms[i]);
        assert_command(scores_command(&folder, "import", "in.csv", database.text), 0, "1 row\n");
        const test_output output = scores_command(&folder, "export", database.text);
        assert_string_equal(output.out, clean);
    }
}

static void test_one_bad_row_names_its_line_and_imports_nothing(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"a,Bob,1.200", "in.csv:4: '1.200' is not plainly a score"},
        {"a,Bob,1.8E+19", "in.csv:4: '1.8E+19' is not plainly a score"},
        {"a,Bob,-1", "in.csv:4: '-1' is not plainly a score"},
        {"a,Bob", "in.csv:4: '' is not plainly a score"},
        {"a,Bob,1,01/02/2020", "in.csv:4: '01/02/2020' is not plainly a time"},
        {"a,Bob,1,2021-02-29", "in.csv:4: '2021-02-29' is not plainly a time"},
        {"a,Bob,1,2100-01-01", "in.csv:4: '2100-01-01' is in the future"},
        {"a,Bob,1,2020-01-01,200", "in.csv:4: this row has more cells"},
        {"My Game,Bob,1", "in.csv:4: 'My Game' is not a board"},
        {"a,,1", "in.csv:4: '' will not do: a name has 1 to 24"},
        {"a,Zo\xeb,1", "in.csv:4: a value has control characters or is not UTF-8"},
        {"a,\"Bob,1\na,Cy,2\n", "in.csv:4: a quote is out of place"},
    };
    const hfb_path folder = test_folder("faults");
    assert_command(scores_command(&folder, "migrate", "--db=s.db"), 0, "has schema 2");
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        char text[256];
        hfb_text_format(text, sizeof text, HEADER "a,Ada,1\r\n\r\n%s", cases[i][0]);
        test_write(&folder, "in.csv", text);
        assert_command(scores_command(&folder, "import", "in.csv", "--db=s.db"), 1, cases[i][1]);
    }
    test_write(&folder, "in.csv", "a,Ada,1\n");
    assert_command(scores_command(&folder, "import", "in.csv", "--db=s.db"), 1,
                   "there is no header");
    const test_output output = scores_command(&folder, "export", "--db=s.db");
    assert_string_equal(output.out, HEADER);
}

static void test_names_that_look_like_formulas_are_guarded_and_come_back(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("formulas");
    test_server server = test_server_start(&folder, NULL);
    submit(&server, "=1+1", "4");
    submit(&server, "'=x", "3");
    submit(&server, "a;=1", "2");
    submit(&server, "'tis", "1");
    assert_command(scores_command(&folder, "export", "--db=hfb-scores.db"), 0,
                   "\ndefault,'=1+1,4,");
    assert_command(scores_command(&folder, "export", "--db=hfb-scores.db"), 0, ",\"a;=1\",2,");
    assert_command(scores_command(&folder, "export", "--db=hfb-scores.db", "out.csv"), 0, "");
    assert_command(scores_command(&folder, "export", "--db=hfb-scores.db", "hfb-scores.db"), 1,
                   "another kind of file");
    test_server_stop(&server);

    assert_command(scores_command(&folder, "import", "out.csv", "--db=new.db"), 0, "4 rows");
    server = test_server_start(&folder, TEST_WORDS("--db=new.db"));
    assert_page(&server, "", "1 =1+1 4, 2 '=x 3, 3 a;=1 2, 4 'tis 1");
    test_server_stop(&server);
}

static void test_a_score_is_read_only_where_its_marks_are_plain(void **state)
{
    (void)state;
    const char *const millions[] = {"1234000",   "1,234,000", "1.234.000,00",
                                    "1'234'000", "1234000.0", "1.234000E+06"};
    const char *const unclear[] = {"1,200", "1.000", "1.5",       "1,23", "1,234,00",
                                   "12 34", "1e3",   "1.234E+06", "."};
    uint64_t score = 0;
    for (size_t i = 0; i < HFB_COUNT(millions); i++) {
        assert_true(cell_score(millions[i], ';', &score));
        assert_int_equal(score, 1234000);
    }
    assert_true(cell_score("7E+00", ';', &score) && score == 7);
    for (size_t i = 0; i < HFB_COUNT(unclear); i++) {
        assert_true(!cell_score(unclear[i], ';', &score));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_files_as_spreadsheets_save_them_give_the_same_rows),
        cmocka_unit_test(test_one_bad_row_names_its_line_and_imports_nothing),
        cmocka_unit_test(test_names_that_look_like_formulas_are_guarded_and_come_back),
        cmocka_unit_test(test_a_score_is_read_only_where_its_marks_are_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
