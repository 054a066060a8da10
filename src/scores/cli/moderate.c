// Hiding rows and names, and releasing names. Each is one more record, which servers follow.
#include <stdio.h>

#include "hfb/play/name.h"
#include "scores/cli/commands.h"
#include "scores/rank/ranking.h"
#include "scores/timestamp.h"

static bool check_target(const ranking *ranks, const record *entry, const char *label,
                         hfb_error *error)
{
    if (entry->name == NULL) {
        return ranking_row(ranks, entry->target) != NULL ||
               hfb_fail(error, label, 0, "no score has the id %u", entry->target);
    }
    const person *player = ranking_person(ranks, entry->name);
    if (player == NULL) {
        return hfb_fail(error, label, 0, "nobody is named '%s'; letter case counts", entry->name);
    }
    return entry->kind != RECORD_RELEASE_NAME || player->claimed ||
           hfb_fail(error, label, 0, "'%s' is free already", entry->name);
}

// A mistyped name or id is refused, rather than reported as done.
static bool append(const arguments *given, record entry, hfb_error *error)
{
    store *log = store_open(given->text[OPTION_DB], STORE_WRITE, error);
    ranking ranks = {0};
    uint32_t last = 0;
    bool done = log != NULL && ranking_load(&ranks, log, error) &&
                check_target(&ranks, &entry, store_label(log), error) &&
                store_begin(log, &last, error);
    entry.id = last + 1;
    entry.time = timestamp_now();
    done = done && store_append(log, &entry, 1, error) && store_commit(log, error);
    ranking_free(&ranks);
    store_close(log);
    return done;
}

static bool mark_name(const arguments *given, const char *typed, record_kind kind,
                      const char *outcome, hfb_error *error)
{
    hfb_name name;
    if (!hfb_name_parse(hfb_span_of_text(typed), &name, error) ||
        !append(given, (record){.kind = kind, .name = name.text}, error)) {
        return false;
    }
    printf("the name '%s' is %s\n", name.text, outcome);
    return true;
}

static bool mark_hidden(const arguments *given, bool hidden, hfb_error *error)
{
    const char *outcome = hidden ? "hidden" : "no longer hidden";
    if (given->text[OPTION_NAME] != NULL) {
        return mark_name(given, given->text[OPTION_NAME],
                         hidden ? RECORD_HIDE_NAME : RECORD_UNHIDE_NAME, outcome, error);
    }
    const record entry = {
        .kind = hidden ? RECORD_HIDE_ROW : RECORD_UNHIDE_ROW,
        .target = given->number[OPTION_ID],
    };
    if (!append(given, entry, error)) {
        return false;
    }
    printf("row %u is %s\n", entry.target, outcome);
    return true;
}

bool command_hide(const arguments *given, hfb_error *error)
{
    return mark_hidden(given, true, error);
}

bool command_unhide(const arguments *given, hfb_error *error)
{
    return mark_hidden(given, false, error);
}

bool command_release(const arguments *given, hfb_error *error)
{
    return mark_name(given, given->operand, RECORD_RELEASE_NAME, "free", error);
}
