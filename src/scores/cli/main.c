#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"
#include "scores/cli/commands.h"
#include "scores/http/address.h"

#define DATABASE_VARIABLE "HFB_SCORES_DB"
#define TAKES(name) (1U << OPTION_##name)

enum {
    EXIT_BAD_USAGE = 2,
    HELP = 'h',
};

typedef struct option_spec {
    const char *name;
    const char *value;
    const char *about;
    const char *fallback;
    uint32_t min;
    uint32_t max; // 0 for text.
} option_spec;

static const option_spec specs[OPTION_COUNT] = {
    [OPTION_DB] = {"db", "FILE|URL", "SQLite's file or mariadb://...; or set " DATABASE_VARIABLE,
                   .fallback = "hfb-scores.db"},
    [OPTION_LISTEN] = {"listen", "ADDR:PORT", "port 0 picks a free one",
                       .fallback = "127.0.0.1:8470"},
    [OPTION_SECRET_FILE] =
        {"secret-file", "FILE",
         .about = "keys of signed scores (default: hfb-scores.secret, by the database)"},
    [OPTION_JOIN_CODE_FILE] = {"join-code-file", "FILE",
                               .about = "take scores only from those who know its first line"},
    [OPTION_CONTENT] = {"content", "DIR", .about = "also rank DIR/GAME/maps/* and DIR/GAME/mods/*"},
    [OPTION_RATE_LIMIT] = {"rate-limit", "N", "submissions a minute for each address; 0 for any",
                           "120", 0, 1000000000},
    [OPTION_TRUST_PROXY] = {"trust-proxy", "ADDR", .about = "believe this peer's X-Forwarded-For"},
    [OPTION_TIMEOUT] = {"timeout", "SECONDS", "for a request's head; a body has four times this",
                        "30", 1, 3600},
    [OPTION_TO] = {"to", "FILE|URL", .about = "copy everything into this empty database"},
    [OPTION_ID] = {"id", "N", "one row", NULL, 1, UINT32_MAX},
    [OPTION_NAME] = {"name", "NAME", .about = "every row of a name, and any to come"},
};

typedef struct command {
    const char *name;
    const char *operand; // As help shows it, in brackets if it is optional; "" for none.
    const char *about;
    bool (*run)(const arguments *given, hfb_error *error);
    unsigned options; // Besides --db.
} command;

static const command commands[] = {
    {"serve", "", "run the server", command_serve,
     TAKES(LISTEN) | TAKES(SECRET_FILE) | TAKES(JOIN_CODE_FILE) | TAKES(CONTENT) |
         TAKES(RATE_LIMIT) | TAKES(TRUST_PROXY) | TAKES(TIMEOUT)},
    {"import", "FILE.csv", "add rows of board,name,score[,time]: all, or none", command_import, 0},
    {"export", "[FILE.csv]", "write the visible rows as CSV", command_export, 0},
    {"backup", "FILE", "copy everything into a new SQLite file", command_backup, 0},
    {"migrate", "", "update the schema, or move to another database", command_migrate, TAKES(TO)},
    {"hide", "", "take a row or a name off the boards", command_hide, TAKES(ID) | TAKES(NAME)},
    {"unhide", "", "put it back", command_unhide, TAKES(ID) | TAKES(NAME)},
    {"release", "NAME", "free a name for the next player who uses it", command_release, 0},
};

static bool takes(const command *chosen, option_id which)
{
    return which == OPTION_DB || (chosen->options >> which & 1) != 0;
}

static void print_commands(FILE *out)
{
    fputs("Usage: hfb-scores COMMAND [OPTION...]\n\n", out);
    for (size_t i = 0; i < HFB_COUNT(commands); i++) {
        fprintf(out, "  %-8s %-11s %s\n", commands[i].name, commands[i].operand, commands[i].about);
    }
    fputs("\nEvery command has --help.\n", out);
}

static void print_options(const command *chosen)
{
    printf("Usage: hfb-scores %s [OPTION...] %s\n  %s\n\n", chosen->name, chosen->operand,
           chosen->about);
    for (option_id which = 0; which < OPTION_COUNT; which++) {
        const option_spec *spec = &specs[which];
        char usage[32];
        if (takes(chosen, which)) {
            printf("  %-22s %s",
                   hfb_text_format(usage, sizeof usage, "--%s %s", spec->name, spec->value),
                   spec->about);
            spec->fallback != NULL ? printf(" (default: %s)\n", spec->fallback) : puts("");
        }
    }
}

static bool check_value(arguments *given, option_id which, hfb_error *error)
{
    const option_spec *spec = &specs[which];
    const char *text = given->text[which];
    uint64_t number = 0;
    if (text[0] == '\0') {
        return hfb_fail(error, NULL, 0, "--%s needs a value (%s)", spec->name, spec->value);
    }
    if (spec->max > 0 &&
        (!hfb_parse_u64(text, &number) || number < spec->min || number > spec->max)) {
        return hfb_fail(error, NULL, 0, "--%s takes a whole number from %u to %u, not '%s'",
                        spec->name, spec->min, spec->max, text);
    }
    given->number[which] = (uint32_t)number;
    return which != OPTION_TRUST_PROXY || address_parse(text, &(address){0}) ||
           hfb_fail(error, NULL, 0, "--trust-proxy takes an IP address, not '%s'", text);
}

// `words` are what the options have left.
static bool check_arguments(const command *chosen, int count, char **words, arguments *given,
                            hfb_error *error)
{
    const int most = chosen->operand[0] != '\0';
    if (count > most) {
        return hfb_fail(error, NULL, 0, "'%s' is one word too many", words[most]);
    }
    if (count < most && chosen->operand[0] != '[') {
        return hfb_fail(error, NULL, 0, "%s needs %s", chosen->name, chosen->operand);
    }
    given->operand = count > 0 ? words[0] : NULL;
    for (option_id which = 0; which < OPTION_COUNT; which++) {
        given->text[which] =
            given->text[which] != NULL ? given->text[which] : specs[which].fallback;
        if (given->text[which] != NULL && !check_value(given, which, error)) {
            return false;
        }
    }
    return !takes(chosen, OPTION_ID) ||
           (given->text[OPTION_ID] == NULL) != (given->text[OPTION_NAME] == NULL) ||
           hfb_fail(error, NULL, 0, "%s needs either --id or --name", chosen->name);
}

static int run_command(const command *chosen, int count, char **words)
{
    struct option known[OPTION_COUNT + 2] = {{"help", no_argument, NULL, HELP}};
    struct option *next = known + 1;
    for (option_id which = 0; which < OPTION_COUNT; which++) {
        if (takes(chosen, which)) {
            *next++ = (struct option){specs[which].name, required_argument, NULL, (int)which};
        }
    }
    arguments given = {.text[OPTION_DB] = getenv(DATABASE_VARIABLE)};
    for (int found = 0; (found = getopt_long(count, words, "h", known, NULL)) != -1;) {
        if (found == HELP) {
            print_options(chosen);
            return EXIT_SUCCESS;
        }
        if (found >= OPTION_COUNT) {
            return EXIT_BAD_USAGE; // getopt_long has said why.
        }
        given.text[found] = optarg;
    }
    hfb_error error;
    const bool usable = check_arguments(chosen, count - optind, words + optind, &given, &error);
    if (usable && chosen->run(&given, &error)) {
        return EXIT_SUCCESS;
    }
    hfb_error_print(&error);
    return usable ? EXIT_FAILURE : EXIT_BAD_USAGE;
}

int main(int argc, char **argv)
{
    // A limit on file size should fail a write, as a full disk does, and not end the program.
    signal(SIGXFSZ, SIG_IGN);
    const char *word = argc > 1 ? argv[1] : "";
    for (size_t i = 0; i < HFB_COUNT(commands); i++) {
        if (strcmp(word, commands[i].name) == 0) {
            return run_command(&commands[i], argc - 1, argv + 1);
        }
    }
    if (strcmp(word, "--version") == 0) {
        puts("hfb-scores " HFB_VERSION);
        return EXIT_SUCCESS;
    }
    const bool asked = strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
    if (!asked && argc > 1) {
        fprintf(stderr, "there is no command '%s'\n", word);
    }
    print_commands(asked ? stdout : stderr);
    return asked ? EXIT_SUCCESS : EXIT_BAD_USAGE;
}
