#include "scores/secrets.h"

#include <stdio.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "scores/board_id.h"
#include "scores/crypto.h"
#include "scores/words.h"

enum {
    MAX_FILE_SIZE = 4 << 20
};

// The text lives in the arena. NULL on failure.
static char *read_text(secrets *held, const char *path, hfb_error *error)
{
    hfb_buffer bytes = {0};
    char *text = NULL;
    if (hfb_file_read(path, MAX_FILE_SIZE, &bytes, error)) {
        text = hfb_arena_text(&held->arena, bytes.size > 0 ? (const char *)bytes.data : "");
    }
    hfb_buffer_free(&bytes);
    return text != NULL ? text + byte_order_mark_size(text) : NULL;
}

static bool is_secret(const char *text)
{
    return text[0] != '\0' && hfb_text_is_printable(hfb_span_of_text(text));
}

static bool take_first_line(char **text, const char *path, const char **out, hfb_error *error)
{
    *out = trim(strsep(text, "\n"));
    return is_secret(*out) ||
           hfb_fail(error, path, 1, "the first line must hold the secret, as UTF-8 text");
}

static bool add_board_key(secrets *held, char *line, const char *path, int number, hfb_error *error)
{
    const char *board = trim(strsep(&line, "="));
    const char *key = line != NULL ? trim(line) : "";
    if (!board_id_is_signed(board) || !is_secret(key)) {
        return hfb_fail(error, path, number,
                        "write board=secret, where the board is " SIGNED_BOARD_RULE);
    }
    const uint32_t count = held->boards.count;
    if (dictionary_add(&held->boards, board) != count) {
        return hfb_fail(error, path, number, "%s already has a secret; keep one line", board);
    }
    held->keys = hfb_grow(held->keys, &held->key_capacity, count + 1, sizeof *held->keys);
    held->keys[count] = key;
    return true;
}

static bool write_random_key(const char *path, hfb_error *error)
{
    const crypto_text key = crypto_random_text();
    char line[sizeof key.text + 1];
    hfb_text_format(line, sizeof line, "%s\n", key.text);
    if (!hfb_file_write_private(path, hfb_span_of_text(line), error)) {
        return false;
    }
    fprintf(stderr, "%s: wrote a new secret for signed scores\n", path);
    return true;
}

bool secrets_load_keys(secrets *held, const char *path, hfb_error *error)
{
    if (!hfb_file_inspect(path).exists && !write_random_key(path, error)) {
        return false;
    }
    char *text = read_text(held, path, error);
    if (text == NULL || !take_first_line(&text, path, &held->general, error)) {
        return false;
    }
    for (int number = 2; text != NULL; number++) {
        char *line = trim(strsep(&text, "\n"));
        if (line[0] != '\0' && line[0] != '#' && !add_board_key(held, line, path, number, error)) {
            return false;
        }
    }
    return true;
}

bool secrets_load_join_code(secrets *held, const char *path, hfb_error *error)
{
    char *text = read_text(held, path, error);
    return text != NULL && take_first_line(&text, path, &held->join_code, error);
}

void secrets_free(secrets *held)
{
    dictionary_free(&held->boards);
    free(held->keys);
    hfb_arena_free(&held->arena);
    *held = (secrets){0};
}

const char *secrets_key(const secrets *held, const char *board)
{
    uint32_t number = 0;
    return dictionary_find(&held->boards, board, &number) ? held->keys[number] : held->general;
}
