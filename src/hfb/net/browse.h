// Reading a score server's boards. These calls block, so a game makes them from an hfb_task.
// `cancelled` may be NULL.
#ifndef HFB_NET_BROWSE_H
#define HFB_NET_BROWSE_H

#include <stdatomic.h>

#include "hfb/net/server.h"
#include "hfb/play/board.h"

enum {
    HFB_MAX_ONLINE_ROWS = 20
};

typedef struct hfb_online_board {
    hfb_board id;
    char map[HFB_MAP_NAME_SIZE];
    char mode[HFB_ID_SIZE];
    char date[HFB_ID_SIZE]; // Empty unless it is a daily board.
    bool assisted;
    bool current; // False once its content has been rebalanced away.
} hfb_online_board;

typedef struct hfb_online_boards {
    hfb_online_board *items; // Release with free().
    uint32_t count;
} hfb_online_boards;

typedef struct hfb_online_row {
    uint64_t id;
    uint64_t rank;
    uint64_t score;
    hfb_name name;
    char time[24]; // UTC, as "2027-01-02T10:00:00Z".
} hfb_online_row;

typedef struct hfb_page_query {
    hfb_board board;
    uint32_t limit; // Up to HFB_MAX_ONLINE_ROWS.
    uint64_t offset;
    uint64_t around; // If not 0, the id of the row to centre the page on.
} hfb_page_query;

typedef struct hfb_online_page {
    hfb_online_row rows[HFB_MAX_ONLINE_ROWS];
    uint32_t count;
    uint64_t total;
} hfb_online_page;

// The replay boards of one game.
bool hfb_fetch_boards(const hfb_server *server, const char *game, const atomic_bool *cancelled,
                      hfb_online_boards *out, hfb_error *error);
bool hfb_fetch_page(const hfb_server *server, const hfb_page_query *query,
                    const atomic_bool *cancelled, hfb_online_page *out, hfb_error *error);
bool hfb_fetch_replay(const hfb_server *server, uint64_t id, const atomic_bool *cancelled,
                      hfb_replay *out, hfb_error *error);

#endif
