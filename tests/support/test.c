#include "support/test.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hfb/base/file.h"

void test_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part) == NULL) {
        print_error("\"%s\" does not contain \"%s\"\n", text, part);
        _fail(file, line);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

hfb_path test_folder(const char *name)
{
    const hfb_path build = hfb_path_folder(HFB_BIN_DIR);
    const hfb_path folder =
        hfb_path_format("%s/scratch/%s/%s", build.text, program_invocation_short_name, name);
    nftw(folder.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    hfb_error error = {0};
    assert_ok(hfb_folder_make(folder.text, &error), &error);
    return folder;
}

hfb_path test_write(const hfb_path *folder, const char *name, const char *text)
{
    const hfb_path path = hfb_path_format("%s/%s", folder->text, name);
    hfb_error error = {0};
    assert_ok(hfb_file_write(path.text, hfb_span_of_text(text), &error), &error);
    return path;
}

void assert_file_holds(const char *path, const char *text)
{
    hfb_buffer bytes = {0};
    hfb_error error = {0};
    assert_ok(hfb_file_read(path, strlen(text), &bytes, &error), &error);
    assert_string_equal((const char *)bytes.data, text);
    hfb_buffer_free(&bytes);
}

hfb_path test_sample(const char *name)
{
    const char *samples = getenv("HFB_SAMPLES");
    if (samples == NULL || samples[0] == '\0') {
        print_message("HFB_SAMPLES is not set\n");
        skip();
    }
    return hfb_path_format("%s/%s", samples, name);
}
