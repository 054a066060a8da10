// Input past the limits of docs/limits.md is refused in little time and memory.
#include <string.h>
#include <unistd.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/play/replay.h"
#include "support/server.h"

#define MAP(size) \
    "<map orientation='orthogonal' tilewidth='8' tileheight='8' width='" size "' height='" size "'>"
#define PATH "<object><polyline points='0,4 64,4'/></object>"
#define TERRAIN "<level><terrain heights='flat.pgm'/>"
#define GROUP "<group template='darter'/>"
#define LEVEL "<level cost='1' range='1' reload='1'><beam/><damage amount='1'/></level>"

enum {
    FAR_PAST = 100000,
    QUICK_BYTES = (TEST_SANITIZED ? 1 : 32) << 20,
};

// A file of `head`, then `count` times `piece` with each # as its number, then `tail`.
typedef struct excess {
    const char *game; // NULL for any.
    const char *file;
    const char *head;
    uint32_t count;
    const char *piece;
    const char *tail;
    const char *complaint;
} excess;

// clang-format off
static const excess excesses[] = {
    {NULL, "a.xml", "<a>", 5000000, "<a/>", "</a>", "limit is 5000000"},
    {NULL, "a.xml", "<a>", 5000000, "<!---->", "</a>", "limit is 5000000"},
    {NULL, "a.xml", "<a>", 5000000, "<tile gid='1' x='2' y='3'/>", "</a>", "limit is 5000000"},
    {NULL, "a.xml", "<a>", 625001, "<a a='' b='' c='' d='' e='' f='' g='' h=''/>", "</a>",
     "limit is 5000000"},
    {NULL, "a.xml", "", 101, "<a>", "", "limit is 100"},
    {NULL, "a.xml", "<a", 129, " a#='1'", "/>", "limit is 128"},
    {NULL, "a.xml", "<a>", 12000, "<a#/>", "</a>", "limit is 10000"},
    {NULL, "a.xml", "<a a='", 1000001, "0123456789", "'/>", "too long"},
    {NULL, "a.xml", "<!DOCTYPE a [", 1, "<!ENTITY e# 'e'>", "]><a/>", "may not declare"},

    {NULL, "a.tmx", MAP("4097"), 0, "", "</map>", "4096"},
    {NULL, "a.tmx", MAP("4096"), 9, "<layer><data/></layer>", "</map>", "134,217,728"},
    {NULL, "a.tmx", MAP("1"), 1025, "<tileset firstgid='1#' tilewidth='8' tileheight='8'/>",
     "</map>", "limit is 1024"},
    {NULL, "a.tmx", MAP("1") "<properties>", 1025, "<property name='#'/>", "</properties></map>",
     "limit is 1024"},
    {NULL, "a.tmx", MAP("1"), 1, "<tileset firstgid='1' tilewidth='1048577' tileheight='8'/>",
     "</map>", "1048576"},
    {NULL, "a.tmx", MAP("1"), 1, "<objectgroup offsetx='3e8'/>", "</map>", "offsetx"},

    {NULL, "a.png", "P5 16385 1 255 ", 0, "", "", "16384 a side"},
    {NULL, "a.png", "P5 8193 8192 255 ", 0, "", "", "in all"},
    {NULL, "a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n", 1048577, "f 1 2 3\n", "", "1048576"},
    {NULL, "a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n", 8000000, "f 1 2 3\n", "", "1048576"},
    {NULL, "a.tmx", MAP("1"), 5, "<imagelayer><image source='large#.pgm'/></imagelayer>",
     "</map>", "pixels in all"},

    {"td", "a.tmx", MAP("257") "<objectgroup>", 1, PATH, "</objectgroup></map>", "256"},
    {"td", "a.tmx", MAP("9") "<objectgroup>", 257, PATH, "</objectgroup></map>", "256"},
    {"td", "a.tmx", MAP("9") "<objectgroup><object><polyline points='0,4", 6251, " 64,4 0,4",
     "'/></object></objectgroup></map>", "100000"},
    {"td", "a.tmx", "<map orientation='orthogonal' tilewidth='1' tileheight='1' width='256' height='9'>"
     "<objectgroup><object name='exit' y='8'/><object name='spawn' y='4'/>", 256,
     "<object name='spawn' x='#'/>", "</objectgroup></map>", "256"},
    {"td", "a.xml", "<rules>", 257, "<tower id='t#' name='T'>" LEVEL "</tower>", "</rules>", "than 256"},
    {"td", "a.xml", "<rules><tower id='t' name='T'>", 17, LEVEL, "</tower></rules>", "to 16"},
    {"td", "a.xml", "<rules><waves id='w'>", 1001, "<wave enemies='1 drone'/>", "</waves></rules>",
     "to 1000"},
    {"td", "a.xml", "<rules><waves id='w'><wave enemies='1 drone", 8, ", 1 drone",
     "'/></waves></rules>", "8 groups"},

    {"4dtris", "a.xml", "<level><well x='6' depth='8'/>", 0, "", "<pieces set='small'/></level>", "to 5"},
    {"4dtris", "a.xml", "<pieces><set id='s'>", 65, "<piece cells='0,0,0,0'/>", "</set></pieces>",
     "to 64"},
    {"4dtris", "a.xml", "<level><well x='5' depth='8'/><pieces set='small'/><look>", 17,
     "<lesson>Hi</lesson>", "</look></level>", "16 lessons"},

    {"droids", "a.xml", "<droids>", 17, "<weapon id='w#' damage='1' speed='1' range='1' reload='1'/>",
     "</droids>", "16 weapons"},
    {"droids", "a.tmx", MAP("9") "<objectgroup>", 100001, "<object type='barrel'/>",
     "</objectgroup></map>", "100000"},

    {"sling", "a.xml", "<rules>", 257, "<template id='t#'/>", "</rules>", "256"},
    {"sling", "a.xml", "<rules><template id='t'><logic>", 33, "<on trigger='death'><die/></on>",
     "</logic></template></rules>", "32"},
    {"sling", "a.xml", "<rules><template id='t'><logic><on trigger='death'>", 9, "<die/>",
     "</on></logic></template></rules>", "8 actions"},
    {"sling", "a.xml", "<level>", 51, "<wave>" GROUP "</wave>", "</level>", "50"},
    {"sling", "a.xml", "<level><wave>", 17, GROUP, "</wave></level>", "16"},
    {"sling", "a.xml", "<level>", 33, "<place template='keg' distance='20'/>",
     "<wave>" GROUP "</wave></level>", "32"},

    {"elemental", "a.xml", TERRAIN "<players>", 33, "<spawn x='9' z='9'/>", "</players></level>",
     "32 spawns"},
    {"elemental", "a.xml", TERRAIN "<props places='flat.pgm'>", 9, "<prop mass='1'/>",
     "</props></level>", "8 kinds"},
    {"elemental", "a.xml", TERRAIN, 1, "<physics particles='200001'/>", "</level>", "200000"},
    {"elemental", "a.xml", "<level><terrain heights='wide.pgm'/>", 0, "", "</level>", "4097 a side"},
};
// clang-format on

// Time is the processor's, so a busy machine does not count. A quick run allows for a slow one too.
// A sanitizer needs more of both than the product does.
static void assert_refused_in_bounds(const hfb_path *folder, const char *const *words,
                                     const char *complaint)
{
    const char *capped[16] = {"prlimit", "--as=1000000000",
                              getenv("HFB_LONG") != NULL ? "--cpu=1" : "--cpu=5"};
    for (size_t i = 0; words[i] != NULL; i++) {
        capped[3 + i] = words[i];
    }
    const test_output output = test_run(folder, TEST_SANITIZED ? words : capped);
    assert_status(&output, 1);
    assert_contains(output.err, complaint);
}

static void write_bytes(const hfb_path *folder, const char *name, hfb_buffer *bytes)
{
    const hfb_path path = hfb_path_format("%s/%s", folder->text, name);
    FILE *file = fopen(path.text, "wb"); // With no wait for the disk.
    assert_non_null(file);
    assert_int_equal(fwrite(bytes->data, 1, bytes->size, file), bytes->size);
    assert_int_equal(fclose(file), 0);
    hfb_buffer_free(bytes);
}

static void try_excess(const hfb_path *folder, const excess *input, uint32_t count)
{
    hfb_buffer text = {0};
    hfb_write_bytes(&text, input->head, strlen(input->head));
    const size_t before = strcspn(input->piece, "#");
    for (uint32_t i = 0; i < count; i++) {
        hfb_write_bytes(&text, input->piece, before);
        if (input->piece[before] == '#') {
            char rest[128];
            hfb_text_format(rest, sizeof rest, "%u%s", i, input->piece + before + 1);
            hfb_write_bytes(&text, rest, strlen(rest));
        }
    }
    hfb_write_bytes(&text, input->tail, strlen(input->tail));
    write_bytes(folder, input->file, &text);
    const char *option = input->game != NULL ? "--game" : NULL;
    assert_refused_in_bounds(
        folder, TEST_WORDS(TEST_HFB, "check", input->file, option, input->game), input->complaint);
}

static void test_too_much_of_anything_in_a_file(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-limits");
    test_write(&folder, "flat.pgm", "P5 2 2 255 aaaa");
    for (int i = 0; i < 5; i++) {
        test_write(&folder, hfb_path_format("large%d.pgm", i).text, "P5 8192 8192 255 ");
    }
    test_write(&folder, "wide.pgm", "P5 4098 2 255 ");
    const bool thorough = getenv("HFB_LONG") != NULL;
    for (const excess *input = excesses; input < excesses + HFB_COUNT(excesses); input++) {
        if (thorough || input->count * strlen(input->piece) < QUICK_BYTES) {
            try_excess(&folder, input, input->count);
        }
        if (thorough && input->count > 1 && input->count < FAR_PAST) {
            try_excess(&folder, input, FAR_PAST);
        }
    }
}

// The file is a hole, which takes no room on disk.
static void make_hole(const hfb_path *folder, const char *name, off_t size)
{
    const hfb_path path = test_write(folder, name, "");
    assert_int_equal(truncate(path.text, size), 0);
}

static void test_files_that_are_too_large(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-limits");
    const struct {
        const char *name;
        off_t mebibytes;
    } cases[] = {{"a.xml", 256}, {"a.tmx", 256}, {"a.png", 256}, {"a.obj", 64}, {"a.hfbr", 512}};
    for (size_t i = 0; i < HFB_COUNT(cases); i++) {
        make_hole(&folder, cases[i].name, (cases[i].mebibytes << 20) + 1);
        assert_refused_in_bounds(&folder, TEST_WORDS(TEST_HFB, "check", cases[i].name),
                                 "the limit is");
    }
    make_hole(&folder, "a.csv", ((off_t)2 << 30) + 1);
    assert_refused_in_bounds(&folder, TEST_WORDS(TEST_SCORES, "import", "a.csv"), "the limit is");
}

static void test_too_many_files_or_too_much_in_them(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-limits");
    const char *const *words = TEST_WORDS(TEST_HFB, "sim", "td", "--mod=.");
    for (int i = 0; i < HFB_BUNDLE_MAX_FILES; i++) {
        hfb_buffer text = {0};
        hfb_write_bytes(&text, "<rules/>", 8);
        write_bytes(&folder, hfb_path_format("b%d.xml", i).text, &text);
    }
    assert_refused_in_bounds(&folder, words, "at most 1024 files");
    make_hole(&folder, "a.xml", HFB_BUNDLE_MAX_BYTES);
    assert_refused_in_bounds(&folder, words, "at most 256 MiB");
}

static void test_a_path_that_is_too_long(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("cli-limits");
    char path[2 * HFB_PATH_SIZE] = "";
    while (strlen(path) < HFB_PATH_SIZE) {
        hfb_text_append(path, sizeof path, "folder/");
    }
    hfb_text_append(path, sizeof path, "a.hfbr");
    assert_refused_in_bounds(&folder, TEST_WORDS(TEST_HFB, "verify", path), "path is too long");
    char option[sizeof path];
    hfb_text_format(option, sizeof option, "--record=%s", path);
    assert_refused_in_bounds(&folder, TEST_WORDS(TEST_HFB, "sim", "4dtris", option),
                             "path is too long");
}

static void try_replay(uint32_t ticks, size_t commands)
{
    const hfb_path folder = test_folder("cli-limits");
    hfb_replay replay = {
        .header = {.game = "td", .setup.players = 1, .ticks = ticks},
        .content = hfb_bundle_create(),
        .commands = hfb_alloc(commands, sizeof(hfb_timed_command)),
        .command_count = commands,
    };
    hfb_buffer file = {0};
    hfb_replay_encode(&replay, &file);
    hfb_replay_free(&replay);
    write_bytes(&folder, "a.hfbr", &file);
    assert_refused_in_bounds(&folder, TEST_WORDS(TEST_HFB, "verify", "a.hfbr"), "limit");
}

static void test_replays_that_are_too_long(void **state)
{
    (void)state;
    try_replay(HFB_REPLAY_MAX_TICKS + 1, 0);
    if (getenv("HFB_LONG") != NULL) {
        try_replay(0, HFB_REPLAY_MAX_COMMANDS + 1);
        try_replay(0, 3 * HFB_REPLAY_MAX_COMMANDS); // Too large once unpacked.
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_too_much_of_anything_in_a_file),
        cmocka_unit_test(test_files_that_are_too_large),
        cmocka_unit_test(test_too_many_files_or_too_much_in_them),
        cmocka_unit_test(test_a_path_that_is_too_long),
        cmocka_unit_test(test_replays_that_are_too_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
