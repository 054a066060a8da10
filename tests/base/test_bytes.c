// Fields, arenas and files.
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "hfb/base/arena.h"
#include "hfb/base/file.h"
#include "hfb/base/memory.h"

static void test_fields_are_little_endian(void **state)
{
    (void)state;
    hfb_buffer out = {0};
    hfb_write_u8(&out, 1);
    hfb_write_u32(&out, 0xf5040302);
    hfb_write_u64(&out, 0xfd0c0b0a09080706);
    hfb_write_text(&out, "é");
    const char expected[] = "\1\2\3\4\xf5\6\7\x08\x09\x0a\x0b\x0c\xfd\2\0\0\0é";
    assert_int_equal(out.size, sizeof expected - 1);
    assert_memory_equal(out.data, expected, sizeof expected);

    hfb_reader reader = {.rest = hfb_buffer_span(&out)};
    assert_int_equal(hfb_read_u8(&reader), 1);
    assert_int_equal(hfb_read_u32(&reader), 0xf5040302);
    assert_int_equal(hfb_read_u64(&reader), 0xfd0c0b0a09080706);
    char text[3];
    hfb_read_text(&reader, text, sizeof text);
    assert_string_equal(text, "é");
    assert_true(!reader.failed && reader.rest.size == 0);
    hfb_buffer_free(&out);
}

static void test_a_reader_stays_failed_after_running_out(void **state)
{
    (void)state;
    hfb_reader reader = {.rest = hfb_span_of_text("abc")};
    assert_int_equal(hfb_read_u32(&reader), 0);
    assert_int_equal(hfb_read_u8(&reader), 0);
    assert_true(reader.failed);
}

static void test_unfit_text_fails_the_reader(void **state)
{
    (void)state;
    const hfb_span wrong[] = {
        {"four", 4}, {"a\0b", 3}, {"\x1b[H", 3}, {"\xc2\x9b", 2}, {"\xc3", 1}};
    for (size_t i = 0; i < HFB_COUNT(wrong); i++) {
        hfb_buffer out = {0};
        hfb_write_span(&out, wrong[i]);
        hfb_reader reader = {.rest = hfb_buffer_span(&out)};
        char text[4] = "old";
        hfb_read_text(&reader, text, sizeof text);
        assert_true(reader.failed);
        assert_string_equal(text, "");
        hfb_buffer_free(&out);
    }
}

static void test_arena_blocks_are_zeroed_aligned_and_apart(void **state)
{
    (void)state;
    hfb_arena arena = {0};
    uint8_t *blocks[60];
    for (size_t i = 0; i < HFB_COUNT(blocks); i++) {
        const size_t size = i * i * 13 + 1; // Up to more than a chunk.
        blocks[i] = hfb_arena_alloc(&arena, size, 1);
        assert_int_equal((uintptr_t)blocks[i] % _Alignof(max_align_t), 0);
        assert_true(blocks[i][0] == 0 && blocks[i][size - 1] == 0);
        memset(blocks[i], (int)i + 1, size);
    }
    for (size_t i = 0; i < HFB_COUNT(blocks); i++) {
        assert_true(blocks[i][0] == i + 1 && blocks[i][i * i * 13] == i + 1);
    }
    hfb_arena_free(&arena);
    assert_string_equal(hfb_arena_text(&arena, "again"), "again");
    hfb_arena_free(&arena);
}

static void test_writing_makes_folders_and_replaces_the_whole_file(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("file-write");
    test_write(&folder, "игры/b/save", "a long first version");
    const hfb_path path = test_write(&folder, "игры/b/save", "second");
    hfb_buffer bytes = {0};
    hfb_error error = {0};
    assert_ok(hfb_file_read(path.text, 6, &bytes, &error), &error);
    assert_string_equal(bytes.data, "second");
    assert_false(hfb_file_read(path.text, 5, &bytes, &error));
    assert_string_equal(error.message, "the file has 6 bytes; the limit is 5");
    hfb_buffer_free(&bytes);

    assert_ok(hfb_file_write_private(path.text, hfb_span_of_text("token"), &error), &error);
    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 077, 0);
}

static void test_what_is_not_a_file_is_refused_and_left_alone(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("file-kinds");
    const hfb_path file = test_write(&folder, "file", "kept");
    const hfb_path below = hfb_path_format("%s/below", file.text);
    const hfb_path pipe = hfb_path_format("%s/pipe", folder.text);
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    const char *const paths[] = {folder.text, below.text, pipe.text};
    for (size_t i = 0; i < HFB_COUNT(paths); i++) {
        hfb_error error = {0};
        assert_false(hfb_file_read(paths[i], 100, &(hfb_buffer){0}, &error));
        assert_string_equal(error.file, paths[i]);
        assert_false(hfb_file_write(paths[i], hfb_span_of_text("lost"), &error));
    }
    assert_int_equal(hfb_file_inspect(file.text).size, 4);
    assert_true(hfb_file_inspect(folder.text).is_folder);
    assert_false(hfb_file_inspect(below.text).exists);
}

static void test_a_listing_is_sorted_and_leaves_out_hidden_files(void **state)
{
    (void)state;
    const hfb_path folder = test_folder("file-list");
    test_write(&folder, "b", "");
    test_write(&folder, ".hidden", "");
    test_write(&folder, "a/inner", "");
    test_write(&folder, "C", "");
    hfb_listing listing = hfb_folder_list(folder.text);
    assert_int_equal(listing.count, 3);
    assert_string_equal(listing.names[0], "C");
    assert_string_equal(listing.names[1], "a");
    assert_string_equal(listing.names[2], "b");
    hfb_listing_free(&listing);
    const hfb_path absent = hfb_path_format("%s/absent", folder.text);
    assert_int_equal(hfb_folder_list(absent.text).count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_fields_are_little_endian),
        cmocka_unit_test(test_a_reader_stays_failed_after_running_out),
        cmocka_unit_test(test_unfit_text_fails_the_reader),
        cmocka_unit_test(test_arena_blocks_are_zeroed_aligned_and_apart),
        cmocka_unit_test(test_writing_makes_folders_and_replaces_the_whole_file),
        cmocka_unit_test(test_what_is_not_a_file_is_refused_and_left_alone),
        cmocka_unit_test(test_a_listing_is_sorted_and_leaves_out_hidden_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
