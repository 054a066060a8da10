#include <stdio.h>
#include <stdlib.h>

#include "hfb/play/crew.h"
#include "hfb/shell/cli/cli_internal.h"

static json_t *game_json(const hfb_game *game, const hfb_map_list *maps)
{
    json_t *map_list = json_array();
    for (uint32_t i = 0; i < maps->count; i++) {
        const hfb_map_info *map = &maps->items[i];
        json_array_append_new(map_list, json_pack("{ss ss ss}", "name", map->name, "title",
                                                  map->title, "difficulty", map->difficulty));
    }
    json_t *modes = json_array();
    for (uint32_t i = 0; i < game->rules->mode_count; i++) {
        json_array_append_new(modes, json_string(game->rules->modes[i].id));
    }
    json_t *bots = json_array();
    for (const hfb_bot *const *bot = game->bots; bot != NULL && *bot != NULL; bot++) {
        char usage[HFB_BOT_NAME_SIZE];
        json_array_append_new(bots, json_string(hfb_bot_usage(*bot, usage)));
    }
    return json_pack("{ss ss so so so}", "id", game->rules->id, "title", game->title, "maps",
                     map_list, "modes", modes, "bots", bots);
}

static void print_row(const char *heading, bool first, const char *name, const char *about)
{
    printf("  %-6s %-16s %s\n", first ? heading : "", name, about != NULL ? about : "");
}

static void print_game(const hfb_game *game, const hfb_map_list *maps)
{
    printf("%s  %s\n", game->rules->id, game->title);
    for (uint32_t i = 0; i < maps->count; i++) {
        print_row("maps", i == 0, maps->items[i].name, maps->items[i].difficulty);
    }
    for (uint32_t i = 0; i < game->rules->mode_count; i++) {
        print_row("modes", i == 0, game->rules->modes[i].id, game->rules->modes[i].about);
    }
    for (const hfb_bot *const *bot = game->bots; bot != NULL && *bot != NULL; bot++) {
        char usage[HFB_BOT_NAME_SIZE];
        print_row("bots", bot == game->bots, hfb_bot_usage(*bot, usage), (*bot)->about);
    }
}

static hfb_status list(const hfb_library *library, const hfb_arguments *arguments, hfb_error *error)
{
    (void)error;
    json_t *games = arguments->text[HFB_OPTION_JSON] != NULL ? json_array() : NULL;
    for (uint32_t i = 0; i < library->app->game_count; i++) {
        const hfb_game *game = library->app->games[i];
        const hfb_catalog catalog = hfb_library_catalog(library, game, "");
        const hfb_map_list maps = hfb_catalog_maps(&catalog);
        if (games != NULL) {
            json_array_append_new(games, game_json(game, &maps));
        } else {
            print_game(game, &maps);
        }
        free(maps.items);
    }
    if (games != NULL) {
        hfb_json_print(json_pack("{so}", "games", games));
    }
    return HFB_DONE;
}

const hfb_cli_command hfb_list_command = {
    .name = "list",
    .operands = "",
    .about = "Lists the games with their maps, modes and bots",
    .options = HFB_TAKES(JSON),
    .run = list,
};
