#include "scores/board_id.h"

#include <string.h>

#include "scores/words.h"

bool board_id_is_signed(const char *id)
{
    return strlen(id) <= HFB_MAX_SIGNED_BOARD && is_made_of(id, LOWER_CASE DIGITS "_-");
}

// Moves `*rest` past the next part, which must fit in `size` bytes.
static bool take_part(char **rest, char *out, size_t size)
{
    const char *part = strsep(rest, "/");
    if (part == NULL || strlen(part) >= size) {
        return false;
    }
    memcpy(out, part, strlen(part) + 1);
    return true;
}

static bool suits_xml(const char *text)
{
    return hfb_text_is_printable(hfb_span_of_text(text)) && strstr(text, "\xef\xbf\xbe") == NULL &&
           strstr(text, "\xef\xbf\xbf") == NULL; // U+FFFE and U+FFFF.
}

static bool parse_suffixes(char *rest, board_parts *out)
{
    if (rest != NULL && strcmp(rest, "assisted") != 0 &&
        !(take_part(&rest, out->date, sizeof out->date) && is_made_of(out->date, DIGITS "-"))) {
        return false;
    }
    out->assisted = rest != NULL;
    return rest == NULL || strcmp(rest, "assisted") == 0;
}

bool board_id_parse(const char *id, board_parts *out)
{
    *out = (board_parts){0};
    if (board_id_is_signed(id)) {
        return true;
    }
    const char *at = strrchr(id, '@');
    if (at == NULL || strlen(id) >= HFB_BOARD_SIZE || strlen(at + 1) >= sizeof out->digest ||
        !is_made_of(at + 1, DIGITS "abcdef") || !suits_xml(id)) {
        return false;
    }
    memcpy(out->digest, at + 1, strlen(at + 1));
    char path[HFB_BOARD_SIZE] = "";
    memcpy(path, id, (size_t)(at - id));
    char *rest = path;
    return take_part(&rest, out->game, sizeof out->game) && out->game[0] != '\0' &&
           take_part(&rest, out->map, sizeof out->map) &&
           take_part(&rest, out->mode, sizeof out->mode) && parse_suffixes(rest, out);
}
