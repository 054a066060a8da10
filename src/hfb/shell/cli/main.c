#include <stdio.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/system_internal.h"
#include "hfb/shell/cli/cli_internal.h"

static const hfb_cli_command *const commands[] = {
    &hfb_play_command,  &hfb_list_command,   &hfb_sim_command,    &hfb_verify_command,
    &hfb_watch_command, &hfb_shot_command,   &hfb_render_command, &hfb_check_command,
    &hfb_edit_command,  &hfb_submit_command,
};

static const hfb_cli_command *find_command(const char *name)
{
    for (size_t i = 0; i < HFB_COUNT(commands); i++) {
        if (strcmp(commands[i]->name, name) == 0) {
            return commands[i];
        }
    }
    return NULL;
}

static bool mentions(int count, char **words, const char *word)
{
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], word) == 0) {
            return true;
        }
    }
    return false;
}

static void print_help(const hfb_app_desc *app, const hfb_cli_command *command)
{
    if (command != &hfb_arcade_command) {
        printf("Usage: %s %s %s%s[OPTIONS]\n%s.\n\n", app->id, command->name, command->operands,
               command->operands[0] != '\0' ? " " : "", command->about);
        hfb_options_print(command->options);
        return;
    }
    printf("Usage: %s [COMMAND] [OPTIONS]\nWith no command, opens %s.\n\n", app->id, app->title);
    for (size_t i = 0; i < HFB_COUNT(commands); i++) {
        printf("  %-7s%-13s %s\n", commands[i]->name, commands[i]->operands, commands[i]->about);
    }
    printf("\n");
    hfb_options_print(command->options);
    printf("\nEach command has --help. HFB_HOME moves the player's folder.\n"
           "Exit status: 0 done, 1 a bad file or a failed check, 2 bad usage.\n");
}

static hfb_status run_command(const hfb_app_desc *app, const hfb_cli_command *command, int count,
                              char **words, hfb_error *error)
{
    hfb_arguments arguments;
    if (!hfb_arguments_parse(command, count, words, &arguments, error)) {
        return HFB_BAD_USAGE;
    }
    hfb_library library = hfb_library_open(app, (uint32_t)arguments.number[HFB_OPTION_THREADS]);
    const hfb_status status = command->run(&library, &arguments, error);
    hfb_library_close(&library);
    if (fflush(stdout) != 0 && status == HFB_DONE) {
        hfb_error_set(error, NULL, 0, "cannot write the result");
        return HFB_FAILED;
    }
    return status;
}

int hfb_main(int argc, char **argv, const hfb_app_desc *app)
{
    hfb_system_open_streams();
    const bool named = argc > 1 && argv[1][0] != '-';
    const hfb_cli_command *command = named ? find_command(argv[1]) : &hfb_arcade_command;
    if (command == NULL) {
        fprintf(stderr, "%s: there is no command '%s'; see '%s --help'\n", app->id, argv[1],
                app->id);
        return HFB_BAD_USAGE;
    }
    const int count = argc - 1 - named;
    char **words = argv + 1 + named;
    if (mentions(count, words, "--help") || mentions(count, words, "-h")) {
        print_help(app, command);
        return HFB_DONE;
    }
    if (mentions(count, words, "--version")) {
        printf("%s %s\n", app->title, app->version != NULL ? app->version : "");
        return HFB_DONE;
    }
    hfb_error error = {0};
    const hfb_status status = run_command(app, command, count, words, &error);
    if (status == HFB_BAD_USAGE) {
        fprintf(stderr, "%s: %s; see '%s %s%s--help'\n", app->id, error.message, app->id,
                command->name, named ? " " : "");
    } else if (status == HFB_FAILED && error.message[0] != '\0') {
        fprintf(stderr, "%s%s", error.file[0] == '\0' ? app->id : "",
                error.file[0] == '\0' ? ": " : "");
        hfb_error_print(&error);
        if (argc == 1) {
            char text[HFB_ERROR_TEXT_SIZE];
            hfb_system_alert(app->title, hfb_error_text(&error, text));
        }
    }
    return (int)status;
}
