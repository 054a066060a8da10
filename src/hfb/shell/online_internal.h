// The arcade's link to the chosen score server. With none chosen, nothing is ever sent.
#ifndef HFB_SHELL_ONLINE_INTERNAL_H
#define HFB_SHELL_ONLINE_INTERNAL_H

#include "hfb/base/task.h"
#include "hfb/net/outbox.h"
#include "hfb/shell/library_internal.h"
#include "hfb/shell/profile/servers_internal.h"

typedef struct hfb_online {
    const hfb_library *library;
    hfb_server server;
    hfb_outbox *outbox; // NULL while no server is chosen.

    hfb_delivery awaited; // The upload that was queued last, and the latest news of it.
    bool answered;        // There is news of it.
    bool on_screen;       // A screen is showing that news, so it needs no notice.

    hfb_task *check; // Whether the run that has just started will rank.
    hfb_replay_header checked;
    hfb_verdict check_verdict;
} hfb_online;

// On failure the link is open, with no server.
bool hfb_online_open(hfb_online *online, const hfb_library *library, hfb_error *error);
void hfb_online_close(hfb_online *online);
bool hfb_online_change(hfb_online *online, const hfb_server_change *change, hfb_error *error);

// Whether a server is chosen and runs like this one have a board.
bool hfb_online_ranks(const hfb_online *online, const hfb_rules *rules,
                      const hfb_replay_header *header);
void hfb_online_check_run(hfb_online *online, hfb_run *run);
void hfb_online_send(hfb_online *online, const char *file, const hfb_replay *replay);

typedef struct hfb_notice {
    bool good;
    char text[384];
} hfb_notice;

// Call each frame. Returns true when there is something to tell the player.
bool hfb_online_poll(hfb_online *online, hfb_notice *notice);

#endif
