#include "hfb/shell/profile/writer_internal.h"

#include <pthread.h>
#include <stdio.h>

#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/task.h"

typedef struct job {
    struct job *next;
    hfb_path path;
    hfb_path superseded;
    hfb_buffer bytes;
    hfb_replay replay; // In place of the bytes, if it has content.
} job;

struct hfb_writer {
    hfb_task *task;
    pthread_mutex_t lock; // Guards all below.
    pthread_cond_t changed;
    job *first; // It stays queued while it is being written.
    bool stopping;
    bool failed;
    hfb_error error;
};

static bool do_job(const job *work, hfb_error *error)
{
    if (work->replay.content == NULL) {
        return hfb_file_write_private(work->path.text, hfb_buffer_span(&work->bytes), error);
    }
    if (!hfb_replay_save(&work->replay, work->path.text, error)) {
        return false;
    }
    if (work->superseded.text[0] != '\0') {
        remove(work->superseded.text);
    }
    return true;
}

static void serve(void *context, const atomic_bool *cancelled)
{
    (void)cancelled;
    hfb_writer *writer = context;
    pthread_mutex_lock(&writer->lock);
    while (writer->first != NULL || !writer->stopping) {
        job *work = writer->first;
        if (work == NULL) {
            pthread_cond_wait(&writer->changed, &writer->lock);
            continue;
        }
        pthread_mutex_unlock(&writer->lock);
        hfb_error error;
        const bool done = do_job(work, &error);
        hfb_buffer_free(&work->bytes);
        hfb_replay_free(&work->replay);
        pthread_mutex_lock(&writer->lock);
        if (!done) {
            writer->failed = true;
            writer->error = error;
        }
        writer->first = work->next;
        free(work);
        pthread_cond_broadcast(&writer->changed);
    }
    pthread_mutex_unlock(&writer->lock);
}

hfb_writer *hfb_writer_create(void)
{
    hfb_writer *writer = hfb_alloc(1, sizeof *writer);
    pthread_mutex_init(&writer->lock, NULL);
    pthread_cond_init(&writer->changed, NULL);
    writer->task = hfb_task_start(serve, writer);
    return writer;
}

void hfb_writer_destroy(hfb_writer *writer)
{
    if (writer == NULL) {
        return;
    }
    pthread_mutex_lock(&writer->lock);
    writer->stopping = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
    hfb_task_end(&writer->task);
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->lock);
    free(writer);
}

static void enqueue(hfb_writer *writer, job *work, const char *path)
{
    work->path = hfb_path_format("%s", path);
    pthread_mutex_lock(&writer->lock);
    job **end = &writer->first;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = work;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
}

void hfb_writer_put_xml(hfb_writer *writer, const char *path, const hfb_xml *xml)
{
    job *work = hfb_alloc(1, sizeof *work);
    hfb_xml_write(xml, &work->bytes);
    enqueue(writer, work, path);
}

void hfb_writer_put_replay(hfb_writer *writer, const char *path, const hfb_replay *replay,
                           const char *superseded)
{
    job *work = hfb_alloc(1, sizeof *work);
    work->replay = hfb_replay_copy(replay);
    work->superseded = hfb_path_format("%s", superseded != NULL ? superseded : "");
    enqueue(writer, work, path);
}

void hfb_writer_flush(hfb_writer *writer)
{
    pthread_mutex_lock(&writer->lock);
    while (writer->first != NULL) {
        pthread_cond_wait(&writer->changed, &writer->lock);
    }
    pthread_mutex_unlock(&writer->lock);
}

bool hfb_writer_check(hfb_writer *writer, hfb_error *error)
{
    pthread_mutex_lock(&writer->lock);
    const bool failed = writer->failed;
    if (failed) {
        *error = writer->error;
    }
    writer->failed = false;
    pthread_mutex_unlock(&writer->lock);
    return !failed;
}
