// Small jobs on text that people have typed or saved.
#ifndef SCORES_WORDS_H
#define SCORES_WORDS_H

#include <stdbool.h>
#include <stddef.h>

#define DIGITS "0123456789"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define UPPER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Cuts white space from the end, and returns the text after that at the start.
char *trim(char *text);

// Whether the text is not empty, and has only those characters.
bool is_made_of(const char *text, const char *characters);

// 3 if the text starts with UTF-8's byte order mark, else 0.
size_t byte_order_mark_size(const char *text);

#endif
