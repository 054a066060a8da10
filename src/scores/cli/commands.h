// The commands of hfb-scores.
#ifndef SCORES_CLI_COMMANDS_H
#define SCORES_CLI_COMMANDS_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/error.h"
#include "scores/store/store.h"

typedef enum option_id {
    OPTION_DB,
    OPTION_LISTEN,
    OPTION_SECRET_FILE,
    OPTION_JOIN_CODE_FILE,
    OPTION_CONTENT,
    OPTION_RATE_LIMIT,
    OPTION_TRUST_PROXY,
    OPTION_TIMEOUT,
    OPTION_TO,
    OPTION_ID,
    OPTION_NAME,
    OPTION_COUNT,
} option_id;

// An option that was not given has its default, or NULL and 0.
typedef struct arguments {
    const char *text[OPTION_COUNT];
    uint32_t number[OPTION_COUNT];
    const char *operand; // May be NULL.
} arguments;

bool command_serve(const arguments *given, hfb_error *error);
bool command_import(const arguments *given, hfb_error *error);
bool command_export(const arguments *given, hfb_error *error);
bool command_backup(const arguments *given, hfb_error *error);
bool command_migrate(const arguments *given, hfb_error *error);
bool command_hide(const arguments *given, hfb_error *error);
bool command_unhide(const arguments *given, hfb_error *error);
bool command_release(const arguments *given, hfb_error *error);

#endif
