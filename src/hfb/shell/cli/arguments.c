#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"
#include "hfb/play/crew.h"
#include "hfb/shell/cli/cli_internal.h"

typedef struct option_spec {
    const char *name;
    const char *value; // What help calls it; NULL for a switch.
    const char *about;
    uint64_t min;
    uint64_t max; // 0 for text.
} option_spec;

static const option_spec specs[HFB_OPTION_COUNT] = {
    [HFB_OPTION_MAP] = {"map", "NAME|FILE", .about = "the map (default: the first)"},
    [HFB_OPTION_MODE] = {"mode", "M", .about = "the mode (default: the first)"},
    [HFB_OPTION_SEED] = {"seed", "N", "the seed of the run's random numbers", 0, INT64_MAX},
    [HFB_OPTION_PLAYERS] = {"players", "N", "local players", 1, HFB_MAX_PLAYERS},
    [HFB_OPTION_BOTS] = {"bots", "N", "further players, played by bots", 0, HFB_MAX_PLAYERS - 1},
    [HFB_OPTION_NAME] = {"name", "PLAYER", .about = "the player's name"},
    [HFB_OPTION_MOD] = {"mod", "NAME|PATH", .about = "a folder that adds to or overrides the data"},
    [HFB_OPTION_BOT] = {"bot", "B", .about = "the bot that plays"},
    [HFB_OPTION_TICKS] = {"ticks", "N", "stop after this many ticks, 60 a second", 0,
                          HFB_REPLAY_MAX_TICKS},
    [HFB_OPTION_THREADS] = {"threads", "N", "threads for the rules (default: one a processor)", 1,
                            HFB_MAX_THREADS},
    [HFB_OPTION_RECORD] = {"record", "FILE", .about = "write the replay there"},
    [HFB_OPTION_TICK] = {"tick", "N", "the moment to show (default: well into the game)", 0,
                         HFB_REPLAY_MAX_TICKS},
    [HFB_OPTION_OUT] = {"out", "PNG", .about = "where to write the picture"},
    [HFB_OPTION_SIZE] = {"size", "WxH", .about = "the picture's pixels (default: 1280x720)"},
    [HFB_OPTION_GAME] = {"game", "GAME", .about = "also check what this game demands"},
    [HFB_OPTION_MAX_FPS] = {"max-fps", "N", "draw at most this many frames a second", 1, 1000},
    [HFB_OPTION_SERVER] = {"server", "URL", .about = "the server (default: the one in Options)"},
    [HFB_OPTION_JOIN_CODE] = {"join-code", "CODE", .about = "if the server asks for one"},
    [HFB_OPTION_HOST] = {"host", "[ADDR:]PORT", .about = "host a match between machines"},
    [HFB_OPTION_PEERS] = {"peers", "N", "start once this many machines have joined", 1,
                          HFB_MAX_PLAYERS - 1},
    [HFB_OPTION_JOIN] = {"join", "HOST:PORT", .about = "join the match that is hosted there"},
    [HFB_OPTION_PASSWORD] = {"password", "TEXT", .about = "of the match"},
    [HFB_OPTION_JSON] = {"json", NULL, .about = "print JSON"},
};

// Finds "--name" or "--name=value"; HFB_OPTION_COUNT if the command does not take it.
static hfb_option find_option(const hfb_cli_command *command, const char *word)
{
    const size_t length = strcspn(word, "=");
    hfb_option option = 0;
    for (; option < HFB_OPTION_COUNT; option++) {
        const char *name = specs[option].name;
        if ((command->options >> option & 1) != 0 && length == strlen(name) + 2 && word[1] == '-' &&
            strncmp(word + 2, name, length - 2) == 0) {
            break;
        }
    }
    return option;
}

static bool set_option(hfb_arguments *out, hfb_option option, const char *value, hfb_error *error)
{
    const option_spec *spec = &specs[option];
    if (spec->value == NULL) {
        out->text[option] = "";
        return value == NULL || hfb_fail(error, NULL, 0, "--%s takes no value", spec->name);
    }
    if (value == NULL || value[0] == '\0') {
        return hfb_fail(error, NULL, 0, "--%s needs a value (%s)", spec->name, spec->value);
    }
    uint64_t *number = &out->number[option];
    if (spec->max > 0 &&
        (!hfb_parse_u64(value, number) || *number < spec->min || *number > spec->max)) {
        return hfb_fail(error, NULL, 0,
                        "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                        spec->name, spec->min, spec->max, value);
    }
    out->text[option] = value;
    return true;
}

static bool check_operands(const hfb_cli_command *command, const hfb_arguments *arguments,
                           hfb_error *error)
{
    if (arguments->operand_count > command->max_operands) {
        return hfb_fail(error, NULL, 0, "'%s' is one word too many",
                        arguments->operands[command->max_operands]);
    }
    return arguments->operand_count >= command->min_operands ||
           hfb_fail(error, NULL, 0, "%s needs %s", command->name, command->operands);
}

bool hfb_arguments_parse(const hfb_cli_command *command, int count, char **words,
                         hfb_arguments *out, hfb_error *error)
{
    *out = (hfb_arguments){.operands = words};
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        char *word = words[i];
        if (options_ended || word[0] != '-') {
            words[out->operand_count++] = word;
            continue;
        }
        if (strcmp(word, "--") == 0) {
            options_ended = true;
            continue;
        }
        const hfb_option option = find_option(command, word);
        if (option == HFB_OPTION_COUNT) {
            return hfb_fail(error, NULL, 0, "'%s' is not an option here", word);
        }
        const char *equals = strchr(word, '=');
        const char *value = equals != NULL ? equals + 1 : NULL;
        if (value == NULL && specs[option].value != NULL && i + 1 < count &&
            strncmp(words[i + 1], "--", 2) != 0) {
            value = words[++i];
        }
        if (!set_option(out, option, value, error)) {
            return false;
        }
    }
    return check_operands(command, out, error);
}

void hfb_options_print(uint32_t options)
{
    for (hfb_option option = 0; option < HFB_OPTION_COUNT; option++) {
        const option_spec *spec = &specs[option];
        if ((options >> option & 1) != 0) {
            char usage[32];
            hfb_text_format(usage, sizeof usage, "--%s %s", spec->name,
                            spec->value != NULL ? spec->value : "");
            printf("  %-20s %s\n", usage, spec->about);
        }
    }
}

uint64_t hfb_argument_or(const hfb_arguments *arguments, hfb_option option, uint64_t fallback)
{
    return arguments->text[option] != NULL ? arguments->number[option] : fallback;
}

bool hfb_cli_may_write(const char *path, const char *extension, hfb_error *error)
{
    return hfb_path_is(path, extension) || !hfb_file_inspect(path).exists ||
           hfb_fail(error, NULL, 0, "%s exists and is another kind of file; end the name in %s",
                    path, extension);
}

static const char *text_or_empty(const hfb_arguments *arguments, hfb_option option)
{
    return arguments->text[option] != NULL ? arguments->text[option] : "";
}

bool hfb_arguments_request(const hfb_library *library, const hfb_arguments *arguments,
                           uint64_t usual_seed, hfb_request *request, hfb_name *name,
                           hfb_error *error)
{
    *request = (hfb_request){
        .game = hfb_library_game(library, arguments->operands[0], error),
        .map = hfb_path_format("%s", text_or_empty(arguments, HFB_OPTION_MAP)),
        .mod = hfb_path_format("%s", text_or_empty(arguments, HFB_OPTION_MOD)),
        .setup.players = (uint32_t)arguments->number[HFB_OPTION_PLAYERS],
    };
    hfb_text_copy(request->setup.mode, HFB_ID_SIZE, text_or_empty(arguments, HFB_OPTION_MODE));
    if (request->game == NULL) {
        return false;
    }
    const uint64_t seed = hfb_seed_for(request->game->rules, request->setup.mode, usual_seed);
    request->setup.seed = hfb_argument_or(arguments, HFB_OPTION_SEED, seed);
    if (arguments->text[HFB_OPTION_BOTS] != NULL) {
        hfb_setup_set_bots(&request->setup, (uint32_t)arguments->number[HFB_OPTION_BOTS]);
    }
    const uint32_t seats = hfb_game_seats(request->game);
    if (request->setup.players > seats && request->game->max_seats > 0) {
        return hfb_fail(error, NULL, 0, "%s takes at most %u players at one machine",
                        request->game->rules->id, seats);
    }
    uint32_t mode = 0;
    const char *bot = arguments->text[HFB_OPTION_BOT];
    const char *typed = arguments->text[HFB_OPTION_NAME];
    return hfb_rules_check_setup(request->game->rules, &request->setup, &mode, error) &&
           (bot == NULL || hfb_bot_find(request->game->bots, bot, error) != NULL) &&
           (typed == NULL || hfb_name_parse(hfb_span_of_text(typed), name, error));
}

static bool gives_any(const hfb_arguments *arguments, uint32_t options)
{
    for (hfb_option option = 0; option < HFB_OPTION_COUNT; option++) {
        if ((options >> option & 1) != 0 && arguments->text[option] != NULL) {
            return true;
        }
    }
    return false;
}

bool hfb_arguments_networked(const hfb_arguments *arguments)
{
    return gives_any(arguments, HFB_TAKES_NETWORK);
}

bool hfb_arguments_meeting(const hfb_arguments *arguments, const hfb_game *game,
                           hfb_meeting *meeting, hfb_error *error)
{
    meeting->hosts = arguments->text[HFB_OPTION_HOST] != NULL;
    meeting->address = arguments->text[meeting->hosts ? HFB_OPTION_HOST : HFB_OPTION_JOIN];
    meeting->password = arguments->text[HFB_OPTION_PASSWORD];
    meeting->guests = (uint32_t)arguments->number[HFB_OPTION_PEERS];
    if (!game->party) {
        return hfb_fail(error, NULL, 0, "%s has no network play", game->title);
    }
    if (meeting->hosts == (arguments->text[HFB_OPTION_JOIN] != NULL)) {
        return hfb_fail(error, NULL, 0, "give either --host or --join");
    }
    if (!meeting->hosts && meeting->guests > 0) {
        return hfb_fail(error, NULL, 0, "--peers goes with --host");
    }
    const uint64_t people = hfb_argument_or(arguments, HFB_OPTION_PLAYERS, 1) + meeting->guests;
    return people <= game->rules->max_players ||
           hfb_fail(error, NULL, 0, "a match has at most %u players", game->rules->max_players);
}

hfb_status hfb_arguments_start(const hfb_library *library, const hfb_arguments *arguments,
                               const hfb_game **game, hfb_run **run, hfb_error *error)
{
    hfb_request request;
    hfb_name name = {"Bot"};
    if (!hfb_arguments_request(library, arguments, 1, &request, &name, error)) {
        return HFB_BAD_USAGE;
    }
    *game = request.game;
    *run = hfb_library_start(library, &request, false, error);
    if (*run == NULL) {
        return HFB_FAILED;
    }
    for (uint32_t player = 0; player < hfb_run_source(*run)->setup->players; player++) {
        hfb_run_set_name(*run, player, &name);
    }
    return HFB_DONE;
}
