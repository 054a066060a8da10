#include "scores/cli/cells.h"

#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "scores/words.h"

enum {
    GROUP = 3,
    MAX_DIGITS = 40,
};

// The apostrophe is guarded too, so that one that belongs to a name comes back.
static bool needs_guard(const char *text)
{
    return text[0] != '\0' && strchr("=+-@'", text[0]) != NULL;
}

// Semicolons separate fields in much of the world, so those are quoted as well.
void cell_write_text(hfb_buffer *out, const char *text)
{
    const bool quoted = strpbrk(text, ",;\"") != NULL;
    hfb_write_bytes(out, "\"", quoted);
    hfb_write_bytes(out, "'", needs_guard(text));
    for (; *text != '\0'; text++) {
        hfb_write_bytes(out, "\"", *text == '"');
        hfb_write_bytes(out, text, 1);
    }
    hfb_write_bytes(out, "\"", quoted);
}

const char *cell_text(const char *cell)
{
    return cell + (cell[0] == '\'' && needs_guard(cell + 1));
}

// Whether the text goes on with `mark` and exactly three digits.
static bool starts_group(const char *text, const char *mark)
{
    return strncmp(text, mark, strlen(mark)) == 0 && strspn(text + strlen(mark), DIGITS) == GROUP;
}

// "" if the text does not start a group.
static const char *group_mark(const char *text)
{
    static const char *const marks[] = {",", ".", " ", "'", "\u2019", "\u00a0", "\u202f"};
    for (size_t i = 0; i < HFB_COUNT(marks); i++) {
        if (starts_group(text, marks[i])) {
            return marks[i];
        }
    }
    return "";
}

// 1.200E+03 has every digit of its number. 1.2E+03 may have been rounded.
static bool read_scientific(const char *cell, uint64_t *out)
{
    if (strspn(cell, DIGITS) != 1) {
        return false;
    }
    const char *fraction = cell + 1 + (cell[1] == '.' || cell[1] == ',');
    const size_t count = strspn(fraction, DIGITS);
    char digits[MAX_DIGITS] = {cell[0]};
    memcpy(digits + 1, fraction, count);
    int64_t exponent = 0;
    return fraction + count == strpbrk(cell, "eE") &&
           hfb_parse_i64(fraction + count + 1, &exponent) && exponent == (int64_t)count &&
           hfb_parse_u64(digits, out);
}

bool cell_score(const char *cell, char separator, uint64_t *out)
{
    const size_t lead = strspn(cell, DIGITS);
    if (lead == 0 || strlen(cell) >= MAX_DIGITS) {
        return false;
    }
    if (strpbrk(cell, "eE") != NULL) {
        return read_scientific(cell, out);
    }
    char digits[MAX_DIGITS] = "";
    memcpy(digits, cell, lead);
    const char *rest = cell + lead;
    const char *mark = lead <= GROUP && cell[0] != '0' ? group_mark(rest) : "";
    size_t groups = 0;
    for (; mark[0] != '\0' && starts_group(rest, mark); rest += strlen(mark) + GROUP) {
        memcpy(digits + lead + GROUP * groups++, rest + strlen(mark), GROUP);
    }
    if (rest[0] != '\0') {
        return strchr(".,", rest[0]) != NULL && rest[0] != mark[0] && is_made_of(rest + 1, "0") &&
               hfb_parse_u64(digits, out);
    }
    const bool may_be_fraction = mark[0] == '.' || (mark[0] == ',' && separator != ',');
    return !(groups == 1 && may_be_fraction) && hfb_parse_u64(digits, out);
}
