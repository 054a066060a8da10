#include "hfb/play/crew.h"

#include <string.h>

#include "hfb/base/hash.h"
#include "hfb/base/text.h"

const hfb_bot *hfb_bot_find(const hfb_bot *const *kinds, const char *name, hfb_error *error)
{
    if (kinds == NULL || kinds[0] == NULL) {
        hfb_error_set(error, NULL, 0, "this game has no bot");
        return NULL;
    }
    if (name == NULL) {
        return kinds[0];
    }
    char id[HFB_ID_SIZE];
    hfb_text_format(id, sizeof id, "%.*s", (int)strcspn(name, ":"), name);
    const bool has_argument = strchr(name, ':') != NULL;
    char known[160] = "";
    for (const hfb_bot *const *kind = kinds; *kind != NULL; kind++) {
        if (hfb_text_matches((*kind)->id, id) && has_argument == ((*kind)->argument != NULL)) {
            return *kind;
        }
        char usage[HFB_BOT_NAME_SIZE];
        hfb_text_append(known, sizeof known, "%s%s", kind > kinds ? ", " : "",
                        hfb_bot_usage(*kind, usage));
    }
    hfb_error_set(error, NULL, 0, "there is no bot '%s'; choose from %s", name, known);
    return NULL;
}

const char *hfb_bot_usage(const hfb_bot *kind, char out[HFB_BOT_NAME_SIZE])
{
    if (kind->argument == NULL) {
        return hfb_text_copy(out, HFB_BOT_NAME_SIZE, kind->id);
    }
    return hfb_text_format(out, HFB_BOT_NAME_SIZE, "%s:%s", kind->id, kind->argument);
}

bool hfb_crew_seat(hfb_crew *crew, hfb_run *run, uint32_t player, const hfb_bot *const *kinds,
                   const char *name, hfb_error *error)
{
    const hfb_bot *kind = hfb_bot_find(kinds, name, error);
    if (kind == NULL) {
        return false;
    }
    const char *colon = name != NULL ? strchr(name, ':') : NULL;
    const hfb_bot_desc desc = {
        .game = hfb_run_game(run),
        .source = hfb_run_source(run),
        .player = (uint8_t)player,
        .seed = hfb_hash_value(hfb_run_source(run)->setup->seed, player),
        .argument = colon != NULL ? colon + 1 : "",
    };
    void *bot = kind->create(&desc, error);
    if (bot == NULL) {
        return false;
    }
    hfb_crew_unseat(crew, player);
    crew->kinds[player] = kind;
    crew->bots[player] = bot;
    hfb_run_mark_assisted(run);
    return true;
}

bool hfb_crew_fill(hfb_crew *crew, hfb_run *run, const hfb_bot *const *kinds, const char *name,
                   hfb_error *error)
{
    for (uint32_t player = 0; player < hfb_setup_everyone(hfb_run_source(run)->setup); player++) {
        if (!hfb_crew_seat(crew, run, player, kinds, name, error)) {
            return false;
        }
    }
    return true;
}

void hfb_crew_unseat(hfb_crew *crew, uint32_t player)
{
    if (crew->kinds[player] != NULL) {
        crew->kinds[player]->destroy(crew->bots[player]);
    }
    crew->kinds[player] = NULL;
    crew->bots[player] = NULL;
}

void hfb_crew_free(hfb_crew *crew)
{
    for (uint32_t player = 0; player < HFB_MAX_PLAYERS; player++) {
        hfb_crew_unseat(crew, player);
    }
}

void hfb_crew_think(hfb_crew *crew, uint32_t player, hfb_commands *out)
{
    out->count = 0;
    if (crew->kinds[player] != NULL) {
        crew->kinds[player]->think(crew->bots[player], out);
    }
    for (uint32_t i = 0; i < out->count; i++) {
        out->items[i].player = (uint8_t)player;
    }
}

void hfb_crew_step(hfb_crew *crew, hfb_run *run, hfb_events *events)
{
    const uint32_t players = hfb_setup_everyone(hfb_run_source(run)->setup);
    for (uint32_t player = 0; player < players && hfb_run_outcome(run) == HFB_RUNNING; player++) {
        hfb_commands commands;
        hfb_crew_think(crew, player, &commands);
        for (uint32_t i = 0; i < commands.count; i++) {
            hfb_run_apply(run, commands.items[i], events);
        }
    }
    hfb_run_step(run, events);
}
