// Replays that wait on disk until one server has answered for them. A thread sends them, and waits
// twice as long after each failure. Call all of this from one thread.
#ifndef HFB_NET_OUTBOX_H
#define HFB_NET_OUTBOX_H

#include "hfb/base/path.h"
#include "hfb/net/submit.h"

typedef struct hfb_outbox hfb_outbox;

// What came of one try.
typedef struct hfb_delivery {
    hfb_path name; // Of the file.
    hfb_verdict verdict;
} hfb_delivery;

// Uses a folder inside `root` that is this server's alone, and starts on whatever waits there.
// `games` is as for hfb_submit_run, and outlives the outbox.
hfb_outbox *hfb_outbox_open(const char *root, const hfb_server *server,
                            const hfb_rules *const *games);
// Gives up any upload in progress; what is unsent is on disk. Accepts NULL.
void hfb_outbox_close(hfb_outbox *outbox);

// Queues a copy of the replay, replacing any of that file name, and tries again at once.
void hfb_outbox_put(hfb_outbox *outbox, const char *name, const hfb_replay *replay);
// Takes the oldest news. False if there is none.
bool hfb_outbox_poll(hfb_outbox *outbox, hfb_delivery *out);

#endif
