// cmocka, and the helpers that most tests want.
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h> // cmocka.h needs these four first.
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "hfb/base/error.h"
#include "hfb/base/path.h"

// A failed assertion jumps out of the test, which the analyser cannot see for itself.
#ifdef __clang_analyzer__
#include <stdlib.h>
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) ((pointer) != NULL ? (void)0 : abort())
#endif

// Fails with the error's text unless `succeeded`, which is evaluated first.
#define assert_ok(succeeded, error)       \
    do {                                  \
        const bool passed_ = (succeeded); \
        if (!passed_) {                   \
            hfb_error_print(error);       \
        }                                 \
        assert_true(passed_);             \
    } while (0)

#define assert_contains(text, part) test_contains(text, part, __FILE__, __LINE__)
void test_contains(const char *text, const char *part, const char *file, int line);

// A new empty folder. It stays until this test program next runs, for a look after a failure.
hfb_path test_folder(const char *name);

// Writes `text` to `folder`/`name` and returns that path.
hfb_path test_write(const hfb_path *folder, const char *name, const char *text);

void assert_file_holds(const char *path, const char *text);

// A file under HFB_SAMPLES. Skips the test if that is not set.
hfb_path test_sample(const char *name);

#endif
