// The one error type, for anything that a file, a player or a peer can cause.
#ifndef HFB_BASE_ERROR_H
#define HFB_BASE_ERROR_H

#include <stdbool.h>
#include <stddef.h>

// Has the compiler check a printf-style format, given the positions of it and of its arguments.
// To MinGW, plain `printf` means Microsoft's formats, which its own stdio does not use.
#ifdef __MINGW32__
#define HFB_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define HFB_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif

enum {
    HFB_ERROR_TEXT_SIZE = 800
};

typedef struct hfb_error {
    char file[512];    // The file at fault; empty if there is none.
    int line;          // Counts from 1; 0 for binary files.
    char message[256]; // What went wrong and what to change, for a person to read.
} hfb_error;

// Fills `error`. `file` may be NULL.
void hfb_error_set(hfb_error *error, const char *file, int line, const char *format, ...)
    HFB_PRINTF(4, 5);

// hfb_error_set as an expression that is false: `return hfb_fail(error, path, 0, "...");`.
#define hfb_fail(...) (hfb_error_set(__VA_ARGS__), false)

// Writes "file:line: message", without the parts that are absent. Returns `text`.
const char *hfb_error_text(const hfb_error *error, char text[HFB_ERROR_TEXT_SIZE]);

// Prints that line on standard error.
void hfb_error_print(const hfb_error *error);

#endif
