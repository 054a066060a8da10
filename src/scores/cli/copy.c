// Backups, and moving from one database to another.
#include <stdio.h>

#include "hfb/base/file.h"
#include "scores/cli/commands.h"

typedef struct copier {
    store *from; // A second connection, since the first is busy reading the log.
    store *to;
    bool failed;
    hfb_error *error;
} copier;

static void copy_record(void *context, const record *entry)
{
    copier *job = context;
    hfb_buffer replay = {0};
    job->failed = job->failed || (entry->kind == RECORD_RUN &&
                                  !store_replay(job->from, entry->id, &replay, job->error));
    record whole = *entry;
    whole.replay = hfb_buffer_span(&replay);
    job->failed = job->failed || !store_append(job->to, &whole, 1, job->error);
    hfb_buffer_free(&replay);
}

static bool copy_records(store *source, copier *job)
{
    uint32_t present = 0;
    uint32_t last = 0;
    if (!store_begin(job->to, &present, job->error) || !store_last(source, &last, job->error)) {
        return false;
    }
    if (present > 0) {
        return hfb_fail(job->error, store_label(job->to), 0,
                        "it already holds scores; name an empty database");
    }
    if (!store_read(source, 0, last, copy_record, job, job->error) || job->failed ||
        !store_commit(job->to, job->error)) {
        return false;
    }
    printf("copied %u record%s to %s\n", last, last == 1 ? "" : "s", store_label(job->to));
    return true;
}

// The copy is one transaction, so it is whole or empty.
static bool copy(const char *from, store_access access, const char *to, hfb_error *error)
{
    copier job = {.error = error};
    store *source = store_open(from, access, error);
    job.from = source != NULL ? store_open(from, STORE_READ, error) : NULL;
    job.to = job.from != NULL ? store_open(to, STORE_CREATE, error) : NULL;
    const bool copied = job.to != NULL && copy_records(source, &job);
    store_close(job.to);
    store_close(job.from);
    store_close(source);
    return copied;
}

bool command_backup(const arguments *given, hfb_error *error)
{
    const char *file = given->operand;
    if (store_is_url(file)) {
        return hfb_fail(error, NULL, 0, "a backup is a file; to fill a database, use migrate --to");
    }
    if (hfb_file_inspect(file).exists) {
        return hfb_fail(error, file, 0, "it exists; name a new file");
    }
    return copy(given->text[OPTION_DB], STORE_READ, file, error);
}

// Moving takes the writer's place, so that no server adds to a file that is being left behind.
bool command_migrate(const arguments *given, hfb_error *error)
{
    if (given->text[OPTION_TO] != NULL) {
        return copy(given->text[OPTION_DB], STORE_WRITE, given->text[OPTION_TO], error);
    }
    store *log = store_open(given->text[OPTION_DB], STORE_CREATE, error);
    if (log == NULL) {
        return false;
    }
    printf("%s has schema %d\n", store_label(log), STORE_VERSION);
    store_close(log);
    return true;
}
