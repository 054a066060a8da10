// A map's difficulty, and the waves, money and lives that the map puts in place of the usual ones.
#include "games/td/rules/map_internal.h"
#include "games/td/rules/wave_text.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"

enum {
    MAX_GROWTH = 10000,
    REPEATED_WAVES = 20 // Past the end of a list, its last waves come round again.
};

static const td_difficulty *find_difficulty(const td_content *content, const hfb_tmx *tmx,
                                            hfb_error *error)
{
    const hfb_tmx_property *property = hfb_tmx_find(&tmx->properties, "difficulty");
    if (property == NULL || property->value[0] == '\0') {
        return content->default_difficulty;
    }
    char known[160] = "";
    for (uint32_t i = 0; i < content->difficulty_count; i++) {
        const td_difficulty *difficulty = &content->difficulties[i];
        if (hfb_text_matches(difficulty->id, property->value)) {
            return difficulty;
        }
        hfb_text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "", difficulty->id);
    }
    hfb_error_set(error, property->file, property->line,
                  "there is no difficulty \"%s\"; use one of %s", property->value, known);
    return NULL;
}

td_wave *td_own_waves(td_map *map, uint32_t count)
{
    td_difficulty *own = hfb_arena_alloc(&map->arena, 1, sizeof *own);
    *own = *map->difficulty;
    const uint32_t listed = own->wave_count;
    td_wave *waves = hfb_arena_alloc(&map->arena, count, sizeof *waves);
    for (uint32_t i = 0; i < count; i++) {
        waves[i] = i < listed ? own->waves[i] : waves[i - HFB_MIN(listed, REPEATED_WAVES)];
    }
    own->waves = waves;
    own->wave_count = count;
    map->difficulty = own;
    return waves;
}

// `growth` is the percentage of the difficulty's usual growth.
static int32_t *tabulate_health(const td_difficulty *difficulty, int64_t growth, hfb_arena *arena)
{
    int32_t *percents = hfb_arena_alloc(arena, difficulty->wave_count, sizeof *percents);
    for (int64_t n = 0; n < difficulty->wave_count; n++) {
        const int64_t usual = difficulty->step * n + difficulty->curve * n * n / TD_WHOLE;
        const int64_t percent = difficulty->start + usual * growth / TD_WHOLE;
        percents[n] = (int32_t)HFB_MIN(percent, TD_MAX_AMOUNT);
    }
    return percents;
}

void td_map_make_endless(td_map *map, const td_content *content)
{
    const uint32_t listed = map->difficulty->wave_count;
    td_own_waves(map, TD_MAX_WAVES);
    int32_t *percents = hfb_arena_alloc(&map->arena, TD_MAX_WAVES, sizeof *percents);
    for (uint32_t i = 0; i < TD_MAX_WAVES; i++) {
        percents[i] =
            i < listed ? map->health[i] : td_raised(percents[i - 1] + 1, content->endless);
    }
    map->health = percents;
}

// Whether the name is like "wave 12".
static bool names_a_wave(const char *name, uint64_t *number)
{
    char start[sizeof "wave"];
    return hfb_text_matches(hfb_text_copy(start, sizeof start, name), "wave") &&
           hfb_parse_u64(name + sizeof start - 1, number);
}

static bool read_wave(const td_content *content, const hfb_tmx_property *property, uint64_t number,
                      td_wave *waves, uint32_t count, hfb_error *error)
{
    if (number < 1 || number > count) {
        return hfb_fail(
            error, property->file, property->line,
            "this map has waves 1 to %u; renumber \"%s\", or set the property \"waves\"", count,
            property->name);
    }
    hfb_error cause;
    return td_wave_parse(content, property->value, &waves[number - 1], &cause) ||
           hfb_fail(error, property->file, property->line, "%s", cause.message);
}

bool td_read_difficulty(td_map *map, const td_content *content, const hfb_tmx *tmx,
                        hfb_error *error)
{
    const td_difficulty *usual = find_difficulty(content, tmx, error);
    if (usual == NULL) {
        return false;
    }
    td_difficulty own = *usual;
    const hfb_tmx_properties *properties = &tmx->properties;
    int32_t count = (int32_t)own.wave_count;
    int32_t growth = TD_WHOLE;
    if (!hfb_tmx_int(properties, "waves", 1, TD_MAX_WAVES, &count, error) ||
        !hfb_tmx_int(properties, "growth", 0, MAX_GROWTH, &growth, error) ||
        !hfb_tmx_int(properties, "money", 0, TD_MAX_AMOUNT, &own.money, error) ||
        !hfb_tmx_int(properties, "lives", 1, TD_MAX_LIVES, &own.lives, error)) {
        return false;
    }
    map->difficulty = &own;
    td_wave *waves = td_own_waves(map, count);
    map->health = tabulate_health(map->difficulty, growth, &map->arena);
    for (uint32_t i = 0; i < properties->count; i++) {
        const hfb_tmx_property *property = &properties->items[i];
        uint64_t number = 0;
        if (names_a_wave(property->name, &number) &&
            !read_wave(content, property, number, waves, count, error)) {
            return false;
        }
    }
    return true;
}
