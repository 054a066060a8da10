// The command line: its options, and the commands that act on them.
#ifndef HFB_SHELL_CLI_CLI_INTERNAL_H
#define HFB_SHELL_CLI_CLI_INTERNAL_H

#include <jansson.h>

#include "hfb/shell/meeting_internal.h"

typedef enum hfb_status {
    HFB_DONE,
    HFB_FAILED,
    HFB_BAD_USAGE,
} hfb_status;

typedef enum hfb_option {
    HFB_OPTION_MAP,
    HFB_OPTION_MODE,
    HFB_OPTION_SEED,
    HFB_OPTION_PLAYERS,
    HFB_OPTION_BOTS,
    HFB_OPTION_NAME,
    HFB_OPTION_MOD,
    HFB_OPTION_BOT,
    HFB_OPTION_TICKS,
    HFB_OPTION_THREADS,
    HFB_OPTION_RECORD,
    HFB_OPTION_TICK,
    HFB_OPTION_OUT,
    HFB_OPTION_SIZE,
    HFB_OPTION_GAME,
    HFB_OPTION_MAX_FPS,
    HFB_OPTION_SERVER,
    HFB_OPTION_JOIN_CODE,
    HFB_OPTION_HOST,
    HFB_OPTION_PEERS,
    HFB_OPTION_JOIN,
    HFB_OPTION_PASSWORD,
    HFB_OPTION_JSON,
    HFB_OPTION_COUNT,
} hfb_option;

// Sets of options.
#define HFB_TAKES(name) (UINT32_C(1) << HFB_OPTION_##name)
#define HFB_TAKES_SETUP                                                                          \
    (HFB_TAKES(MAP) | HFB_TAKES(MODE) | HFB_TAKES(SEED) | HFB_TAKES(PLAYERS) | HFB_TAKES(BOTS) | \
     HFB_TAKES(NAME) | HFB_TAKES(MOD))
#define HFB_TAKES_NETWORK \
    (HFB_TAKES(HOST) | HFB_TAKES(PEERS) | HFB_TAKES(JOIN) | HFB_TAKES(PASSWORD))

typedef struct hfb_arguments {
    const char *text[HFB_OPTION_COUNT]; // NULL where not given; "" for a switch.
    uint64_t number[HFB_OPTION_COUNT];  // 0 where not given.
    char **operands;
    int operand_count;
} hfb_arguments;

typedef struct hfb_cli_command {
    const char *name;
    const char *operands; // As its help shows them.
    const char *about;
    int min_operands;
    int max_operands;
    uint32_t options;
    // Fills `error` unless it returns HFB_DONE or has printed its errors itself.
    hfb_status (*run)(const hfb_library *library, const hfb_arguments *arguments, hfb_error *error);
} hfb_cli_command;

extern const hfb_cli_command hfb_arcade_command;
extern const hfb_cli_command hfb_play_command;
extern const hfb_cli_command hfb_watch_command;
extern const hfb_cli_command hfb_list_command;
extern const hfb_cli_command hfb_sim_command;
extern const hfb_cli_command hfb_verify_command;
extern const hfb_cli_command hfb_shot_command;
extern const hfb_cli_command hfb_render_command;
extern const hfb_cli_command hfb_check_command;
extern const hfb_cli_command hfb_edit_command;
extern const hfb_cli_command hfb_submit_command;

// Reads the words after the command's name, and moves its operands to the front of them.
bool hfb_arguments_parse(const hfb_cli_command *command, int count, char **words,
                         hfb_arguments *out, hfb_error *error);
void hfb_options_print(uint32_t options);
uint64_t hfb_argument_or(const hfb_arguments *arguments, hfb_option option, uint64_t fallback);
// Output may replace a file of its own kind only, so that a slip cannot cost a map or a replay.
bool hfb_cli_may_write(const char *path, const char *extension, hfb_error *error);

// Reads the game operand and the setup options. `name` stays as it is without --name.
bool hfb_arguments_request(const hfb_library *library, const hfb_arguments *arguments,
                           uint64_t usual_seed, hfb_request *request, hfb_name *name,
                           hfb_error *error);
// Whether any network option is given, and reading them. The meeting's name stays as it is.
bool hfb_arguments_networked(const hfb_arguments *arguments);
bool hfb_arguments_meeting(const hfb_arguments *arguments, const hfb_game *game,
                           hfb_meeting *meeting, hfb_error *error);
// Starts that run, for bots to play.
hfb_status hfb_arguments_start(const hfb_library *library, const hfb_arguments *arguments,
                               const hfb_game **game, hfb_run **run, hfb_error *error);

hfb_status hfb_sim_network(const hfb_library *library, const hfb_arguments *arguments,
                           hfb_error *error);

// Prints one line, and releases `value`.
void hfb_json_print(json_t *value);
// The run's result as `sim` and `verify` report it.
json_t *hfb_result_json(hfb_run *run);
void hfb_result_print(hfb_run *run, bool as_json);

// A line on a terminal for work that takes over a second. A zeroed one starts at its first update.
typedef struct hfb_progress_line {
    double due;
    bool shown;
} hfb_progress_line;

// `total` is 0 if it is not known.
void hfb_progress_update(hfb_progress_line *line, uint32_t tick, uint32_t total);
void hfb_progress_clear(const hfb_progress_line *line);

enum {
    HFB_SUMMARY_SIZE = 160
};

// A file's facts as JSON, and as a line in `summary`. NULL on failure.
json_t *hfb_describe_image(const char *path, char summary[HFB_SUMMARY_SIZE], hfb_error *error);
json_t *hfb_describe_model(const char *path, char summary[HFB_SUMMARY_SIZE], hfb_error *error);

// Plays the whole record and checks it.
bool hfb_cli_verify(hfb_run *run, hfb_error *error);

#endif
