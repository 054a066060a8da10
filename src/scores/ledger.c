#include "scores/ledger.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/base/vec.h"
#include "scores/store/store.h"
#include "scores/timestamp.h"

enum {
    BACKLOG = 4096,
    MAX_BATCH = 256,
};

static const double follow_seconds = 0.2;
// Senders who keep coming back would split into groups that each pay for a sync. This long a wait
// lets them share one.
static const double gather_seconds = 0.0005;

// Only the ledger's thread changes the ranking, so that thread reads it without the lock.
struct ledger {
    store *log;
    ranking ranks;
    pthread_rwlock_t lock;
    queue *waiting;
    pthread_t thread;
    atomic_bool healthy;
    size_t senders;    // Those under way at the last commit.
    bool write_failed; // A full disk can be read, so only a commit shows that it has recovered.
};

static void apply_all(ledger *book, const record *entries, size_t count)
{
    pthread_rwlock_wrlock(&book->lock);
    for (size_t i = 0; i < count; i++) {
        ranking_apply(&book->ranks, &entries[i]);
    }
    pthread_rwlock_unlock(&book->lock);
}

static void apply_one(void *book, const record *entry)
{
    apply_all(book, entry, 1);
}

static bool catch_up(ledger *book, uint32_t last, hfb_error *error)
{
    if (last < book->ranks.last_id) {
        fprintf(stderr, "%s: it has gone back to an earlier state; reading it again\n",
                store_label(book->log));
        pthread_rwlock_wrlock(&book->lock);
        ranking_free(&book->ranks);
        pthread_rwlock_unlock(&book->lock);
    }
    return store_read(book->log, book->ranks.last_id, last, apply_one, book, error);
}

static bool follow(ledger *book, hfb_error *error)
{
    uint32_t last = 0;
    return store_last(book->log, &last, error) && catch_up(book, last, error);
}

// Says so once when the store fails, and once when it recovers.
static void note_health(ledger *book, bool healthy, const hfb_error *error)
{
    if (atomic_exchange(&book->healthy, healthy) == healthy) {
        return;
    }
    if (healthy) {
        fprintf(stderr, "%s: it works again\n", store_label(book->log));
    } else {
        hfb_error_print(error);
    }
}

static void write_receipt(const ranking *ranks, uint32_t id, receipt *out)
{
    const row *added = &ranks->rows[id];
    out->id = id;
    out->rank = added->first_rank;
    hfb_text_copy(out->board.text, sizeof out->board.text, ranks->boards[added->board].id);
}

static bool decide(const ranking *ranks, submission *sent)
{
    uint32_t original = 0;
    sent->result.id = 0;
    if (!ranking_admits(ranks, &sent->entry, &original, &sent->result.why)) {
        return true;
    }
    if (original != 0) {
        write_receipt(ranks, original, &sent->result);
    }
    return original != 0;
}

// Submissions that go into one transaction.
typedef struct batch {
    submission *sent[MAX_BATCH];
    size_t count;
    record added[MAX_BATCH];
    size_t added_count;
} batch;

// Each is judged by the ranking as it stood before the batch, so none may bear on another.
static bool fits(const batch *group, const submission *next)
{
    for (size_t i = 0; i < group->count; i++) {
        const record *other = &group->sent[i]->entry;
        if (other->identity == next->entry.identity ||
            (other->kind == RECORD_RUN && next->entry.kind == RECORD_RUN)) {
            return false;
        }
    }
    return true;
}

static bool commit(ledger *book, batch *group, hfb_error *error)
{
    uint32_t last = 0;
    if (!store_begin(book->log, &last, error) || !catch_up(book, last, error)) {
        return false;
    }
    const uint32_t now = timestamp_now();
    for (size_t i = 0; i < group->count; i++) {
        submission *sent = group->sent[i];
        if (!decide(&book->ranks, sent)) {
            sent->entry.id = ++last;
            sent->entry.time = now;
            group->added[group->added_count++] = sent->entry;
        }
    }
    return store_append(book->log, group->added, group->added_count, error) &&
           store_commit(book->log, error);
}

// A commit that seemed to fail may have gone through. If so, it is picked up like any other
// process's, and the sender's next try is a repeat.
static void settle(ledger *book, batch *group)
{
    hfb_error error;
    const bool committed = commit(book, group, &error);
    book->senders = group->count + queue_length(book->waiting);
    if (committed) {
        apply_all(book, group->added, group->added_count);
    }
    if (!committed || group->added_count > 0) {
        book->write_failed = !committed && group->added_count > 0;
        note_health(book, committed, &error);
    }
    for (size_t i = 0; i < group->count; i++) {
        submission *sent = group->sent[i];
        if (!committed) {
            sent->result.id = 0;
            refuse_store(&sent->result.why);
        } else if (sent->entry.id != 0) {
            write_receipt(&book->ranks, sent->entry.id, &sent->result);
        }
        sent->work.done(&sent->work);
    }
    group->count = 0;
    group->added_count = 0;
}

static void *keep(void *context)
{
    ledger *book = context;
    batch group = {0};
    job *jobs[MAX_BATCH];
    size_t count = 0;
    while (queue_take(book->waiting, follow_seconds, jobs, MAX_BATCH, &count)) {
        for (size_t i = 0; i < count; i++) {
            submission *next = (submission *)jobs[i];
            if (!fits(&group, next)) {
                settle(book, &group);
            }
            group.sent[group.count++] = next;
        }
        hfb_error error;
        if (count > 0) {
            settle(book, &group);
            queue_await(book->waiting, HFB_MIN(book->senders, MAX_BATCH), gather_seconds);
        } else if (!follow(book, &error)) {
            note_health(book, false, &error);
        } else if (!book->write_failed) {
            note_health(book, true, &error);
        }
    }
    return NULL;
}

ledger *ledger_open(const char *location, hfb_error *error)
{
    ledger *book = hfb_alloc(1, sizeof *book);
    // By default a steady stream of readers would keep the writer out for ever.
    pthread_rwlockattr_t fair;
    pthread_rwlockattr_init(&fair);
    pthread_rwlockattr_setkind_np(&fair, PTHREAD_RWLOCK_PREFER_WRITER_NONRECURSIVE_NP);
    pthread_rwlock_init(&book->lock, &fair);
    pthread_rwlockattr_destroy(&fair);
    atomic_init(&book->healthy, true);
    book->waiting = queue_create(BACKLOG);
    book->log = store_open(location, STORE_CREATE, error);
    if (book->log == NULL || !follow(book, error)) {
        ledger_close(book);
        return NULL;
    }
    const int failure = pthread_create(&book->thread, NULL, keep, book);
    assert(failure == 0);
    return book;
}

void ledger_stop(ledger *book)
{
    queue_close(book->waiting);
    pthread_join(book->thread, NULL);
}

void ledger_close(ledger *book)
{
    store_close(book->log);
    ranking_free(&book->ranks);
    queue_destroy(book->waiting);
    pthread_rwlock_destroy(&book->lock);
    free(book);
}

bool ledger_submit(ledger *book, submission *sent)
{
    sent->entry.id = 0;
    return queue_offer(book->waiting, &sent->work);
}

bool ledger_foresee(ledger *book, submission *sent)
{
    const bool decided = decide(ledger_read(book), sent);
    ledger_end_read(book);
    return decided;
}

const ranking *ledger_read(ledger *book)
{
    pthread_rwlock_rdlock(&book->lock);
    return &book->ranks;
}

void ledger_end_read(ledger *book)
{
    pthread_rwlock_unlock(&book->lock);
}

bool ledger_is_healthy(const ledger *book)
{
    return atomic_load(&book->healthy);
}
