#include "hfb/net/outbox.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "hfb/base/file.h"
#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/base/task.h"
#include "hfb/base/text.h"

enum {
    FIRST_WAIT = 2,
    LONGEST_WAIT = 300,
    MAX_NEWS = 32
};

typedef struct parcel {
    struct parcel *next;
    hfb_path name;
    hfb_replay replay;
} parcel;

struct hfb_outbox {
    hfb_path folder;
    hfb_server server;
    const hfb_rules *const *games;
    hfb_task *sender;
    atomic_bool interrupted; // Ends an upload, so that new parcels reach the disk without delay.

    pthread_mutex_t lock; // Guards all below.
    pthread_cond_t changed;
    parcel *unwritten; // Oldest first.
    bool closing;
    hfb_delivery news[MAX_NEWS];
    uint32_t news_count;
};

static void report(hfb_outbox *outbox, const char *name, hfb_verdict verdict)
{
    pthread_mutex_lock(&outbox->lock);
    outbox->news_count -= outbox->news_count == MAX_NEWS;
    outbox->news[outbox->news_count++] = (hfb_delivery){hfb_path_format("%s", name), verdict};
    pthread_mutex_unlock(&outbox->lock);
}

static hfb_verdict refusal(const hfb_error *error)
{
    hfb_verdict verdict = {.kind = HFB_REFUSED};
    char text[HFB_ERROR_TEXT_SIZE];
    hfb_text_copy(verdict.reason, sizeof verdict.reason, hfb_error_text(error, text));
    return verdict;
}

static void write_parcels(hfb_outbox *outbox, parcel *first)
{
    while (first != NULL) {
        parcel *next = first->next;
        const hfb_path path = hfb_path_format("%s/%s", outbox->folder.text, first->name.text);
        hfb_error error;
        if (!hfb_replay_save(&first->replay, path.text, &error)) {
            report(outbox, first->name.text, refusal(&error));
        }
        hfb_replay_free(&first->replay);
        free(first);
        first = next;
    }
}

static hfb_verdict send_file(hfb_outbox *outbox, const char *name)
{
    const hfb_path path = hfb_path_format("%s/%s", outbox->folder.text, name);
    hfb_buffer bytes = {0};
    hfb_error error;
    if (!hfb_file_read(path.text, HFB_REPLAY_MAX_UNPACKED, &bytes, &error)) {
        hfb_buffer_free(&bytes);
        return refusal(&error);
    }
    const hfb_verdict verdict = hfb_submit_run(&outbox->server, outbox->games,
                                               hfb_buffer_span(&bytes), &outbox->interrupted);
    hfb_buffer_free(&bytes);
    if (verdict.kind != HFB_TRY_LATER) {
        remove(path.text);
    }
    return verdict;
}

// Returns how many seconds to wait before the next try; 0 if nothing is left.
static int send_all(hfb_outbox *outbox, int last_wait)
{
    hfb_listing waiting = hfb_folder_list(outbox->folder.text);
    int wait = 0;
    for (size_t i = 0; i < waiting.count && !outbox->interrupted; i++) {
        const hfb_verdict verdict = send_file(outbox, waiting.names[i]);
        if (verdict.kind == HFB_TRY_LATER) {
            wait = HFB_MAX(HFB_CLAMP(2 * last_wait, FIRST_WAIT, LONGEST_WAIT), verdict.retry_after);
        }
        if (verdict.kind != HFB_TRY_LATER || !outbox->interrupted) {
            report(outbox, waiting.names[i], verdict);
        }
    }
    hfb_listing_free(&waiting);
    return wait;
}

// Called, and returns, with the lock held. 0 seconds is for ever.
static void await_change(hfb_outbox *outbox, int seconds)
{
    const struct timespec deadline = {.tv_sec = time(NULL) + seconds};
    int status = 0;
    while (outbox->unwritten == NULL && !outbox->closing && status == 0) {
        status = seconds > 0 ? pthread_cond_timedwait(&outbox->changed, &outbox->lock, &deadline)
                             : pthread_cond_wait(&outbox->changed, &outbox->lock);
    }
}

static void serve(void *context, const atomic_bool *cancelled)
{
    (void)cancelled;
    hfb_outbox *outbox = context;
    bool closing = false;
    for (int wait = 0; !closing;) {
        wait = send_all(outbox, wait);
        pthread_mutex_lock(&outbox->lock);
        await_change(outbox, wait);
        parcel *parcels = outbox->unwritten;
        outbox->unwritten = NULL;
        outbox->interrupted = false;
        closing = outbox->closing;
        pthread_mutex_unlock(&outbox->lock);
        write_parcels(outbox, parcels);
    }
}

hfb_outbox *hfb_outbox_open(const char *root, const hfb_server *server,
                            const hfb_rules *const *games)
{
    hfb_outbox *outbox = hfb_alloc(1, sizeof *outbox);
    outbox->folder = hfb_path_format("%s/%016" PRIx64, root,
                                     hfb_hash_bytes(0, server->url, strlen(server->url)));
    outbox->server = *server;
    outbox->games = games;
    pthread_mutex_init(&outbox->lock, NULL);
    pthread_cond_init(&outbox->changed, NULL);
    outbox->sender = hfb_task_start(serve, outbox);
    return outbox;
}

// NULL closes the outbox.
static void hand_over(hfb_outbox *outbox, parcel *added)
{
    pthread_mutex_lock(&outbox->lock);
    parcel **end = &outbox->unwritten;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = added;
    outbox->closing = added == NULL;
    outbox->interrupted = true;
    pthread_cond_signal(&outbox->changed);
    pthread_mutex_unlock(&outbox->lock);
}

void hfb_outbox_close(hfb_outbox *outbox)
{
    if (outbox == NULL) {
        return;
    }
    hand_over(outbox, NULL);
    hfb_task_end(&outbox->sender);
    pthread_cond_destroy(&outbox->changed);
    pthread_mutex_destroy(&outbox->lock);
    free(outbox);
}

void hfb_outbox_put(hfb_outbox *outbox, const char *name, const hfb_replay *replay)
{
    parcel *added = hfb_alloc(1, sizeof *added);
    added->name = hfb_path_format("%s", name);
    added->replay = hfb_replay_copy(replay);
    hand_over(outbox, added);
}

bool hfb_outbox_poll(hfb_outbox *outbox, hfb_delivery *out)
{
    pthread_mutex_lock(&outbox->lock);
    const bool any = outbox->news_count > 0;
    if (any) {
        *out = outbox->news[0];
        memmove(outbox->news, outbox->news + 1, --outbox->news_count * sizeof *out);
    }
    pthread_mutex_unlock(&outbox->lock);
    return any;
}
