// A map's difficulty, and the waves, money and lives that the map puts in place of the usual ones.
#include "games/td/rules/map_internal.h"
#include "games/td/rules/wave_text.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"

enum {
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

td_wave *td_extend_waves(td_difficulty *difficulty, uint32_t count, hfb_arena *arena)
{
    const uint32_t listed = difficulty->wave_count;
    td_wave *waves = hfb_arena_alloc(arena, count, sizeof *waves);
    for (uint32_t i = 0; i < count; i++) {
        waves[i] = i < listed ? difficulty->waves[i] : waves[i - HFB_MIN(listed, REPEATED_WAVES)];
    }
    difficulty->waves = waves;
    difficulty->wave_count = count;
    return waves;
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
    td_difficulty *own = hfb_arena_alloc(&map->arena, 1, sizeof *own);
    *own = *usual;
    map->difficulty = own;
    const hfb_tmx_properties *properties = &tmx->properties;
    int32_t count = (int32_t)own->wave_count;
    if (!hfb_tmx_int(properties, "waves", 1, TD_MAX_WAVES, &count, error) ||
        !hfb_tmx_int(properties, "money", 0, TD_MAX_AMOUNT, &own->money, error) ||
        !hfb_tmx_int(properties, "lives", 1, TD_MAX_LIVES, &own->lives, error)) {
        return false;
    }
    td_wave *waves = td_extend_waves(own, count, &map->arena);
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
