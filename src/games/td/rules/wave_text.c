#include "games/td/rules/wave_text.h"

#include <string.h>

#include "hfb/base/number.h"
#include "hfb/base/text.h"
#include "hfb/play/rules.h"

enum {
    LONGEST_MARCH = 30 * HFB_TICK_RATE // A large group closes ranks to enter within this.
};

static const char spaces[] = " \t\r\n";

static char *trim(char *text)
{
    text += strspn(text, spaces);
    size_t length = strlen(text);
    while (length > 0 && strchr(spaces, text[length - 1]) != NULL) {
        length--;
    }
    text[length] = '\0';
    return text;
}

static bool read_number(const char *text, const char *what, uint64_t most, uint32_t *out,
                        hfb_error *error)
{
    uint64_t value = 0;
    if (!hfb_parse_u64(text, &value) || value < 1 || value > most) {
        return hfb_fail(error, NULL, 0,
                        "\"%s\" is not a %s from 1 to %u; write a wave like \"12 drone, 6 dart "
                        "150%%\"",
                        text, what, (uint32_t)most);
    }
    *out = (uint32_t)value;
    return true;
}

static bool read_enemy(const td_content *content, const char *name, uint32_t *kind,
                       hfb_error *error)
{
    char known[200] = "";
    for (*kind = 0; *kind < content->enemy_count; ++*kind) {
        const td_enemy_kind *enemy = &content->enemies[*kind];
        if (hfb_text_matches(enemy->label.id, name) || hfb_text_matches(enemy->plural, name)) {
            return true;
        }
        hfb_text_append(known, sizeof known, "%s%s", *kind > 0 ? ", " : "", enemy->label.id);
    }
    return hfb_fail(error, NULL, 0, "there is no enemy \"%s\"; use one of %s", name, known);
}

// Takes a percentage, if there is one, off the end of `words`.
static bool read_health(char *words, uint32_t *percent, hfb_error *error)
{
    char *sign = strrchr(words, '%');
    if (sign == NULL || sign[1] != '\0') {
        return true;
    }
    *sign = '\0';
    char *space = strrchr(trim(words), ' ');
    char *number = space != NULL ? space + 1 : words;
    const bool read = read_number(number, "percentage", TD_MAX_HEALTH_PERCENT, percent, error);
    *number = '\0';
    return read;
}

static bool read_group(const td_content *content, char *text, td_group *group, hfb_error *error)
{
    char *rest = text + strcspn(text, spaces);
    if (*rest != '\0') {
        *rest++ = '\0';
    }
    uint32_t percent = TD_WHOLE;
    const bool read = read_number(text, "count", TD_MAX_GROUP_SIZE, &group->count, error) &&
                      read_health(rest, &percent, error) &&
                      read_enemy(content, trim(rest), &group->kind, error);
    group->health = (int32_t)percent;
    return read;
}

// Every group is spread over the time that the longest needs.
static void space_groups(const td_content *content, td_wave *wave)
{
    uint32_t march = 0;
    for (uint32_t i = 0; i < wave->group_count; i++) {
        const td_group *group = &wave->groups[i];
        march = HFB_MAX(march, group->count * content->enemies[group->kind].gap);
    }
    for (uint32_t i = 0; i < wave->group_count; i++) {
        td_group *group = &wave->groups[i];
        group->gap = HFB_MIN(march, LONGEST_MARCH) / group->count;
        group->delay = group->gap * i / wave->group_count;
        wave->enemy_count += group->count;
    }
}

bool td_wave_parse(const td_content *content, const char *text, td_wave *wave, hfb_error *error)
{
    td_wave read = {.bonus = wave->bonus};
    while (*text != '\0') {
        const size_t length = strcspn(text, ",\n");
        char part[TD_WAVE_TEXT_SIZE];
        char *words = trim(hfb_text_copy(part, HFB_MIN(length + 1, sizeof part), text));
        text += length + (text[length] != '\0');
        if (*words == '\0') {
            continue;
        }
        if (read.group_count == TD_MAX_GROUPS) {
            return hfb_fail(error, NULL, 0, "a wave may have %d groups; remove some",
                            TD_MAX_GROUPS);
        }
        if (!read_group(content, words, &read.groups[read.group_count++], error)) {
            return false;
        }
    }
    if (read.group_count == 0) {
        return hfb_fail(error, NULL, 0, "this wave is empty; write one like \"12 drone, 6 dart\"");
    }
    space_groups(content, &read);
    *wave = read;
    return true;
}

const char *td_wave_text(const td_content *content, const td_wave *wave,
                         char out[TD_WAVE_TEXT_SIZE])
{
    out[0] = '\0';
    for (uint32_t i = 0; i < wave->group_count; i++) {
        const td_group *group = &wave->groups[i];
        hfb_text_append(out, TD_WAVE_TEXT_SIZE, "%s%u %s", i > 0 ? ", " : "", group->count,
                        content->enemies[group->kind].label.id);
        if (group->health != TD_WHOLE) {
            hfb_text_append(out, TD_WAVE_TEXT_SIZE, " %d%%", group->health);
        }
    }
    return out;
}
