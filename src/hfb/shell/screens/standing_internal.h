// The table on the game-over screen.
#ifndef HFB_SHELL_SCREENS_STANDING_INTERNAL_H
#define HFB_SHELL_SCREENS_STANDING_INTERNAL_H

#include "hfb/shell/screens/screens_internal.h"

// A zeroed one is ready. End its `fetch` before it goes.
typedef struct hfb_standing {
    hfb_task *fetch;
    hfb_server server;
    hfb_page_query query;
    hfb_online_page neighbours;
} hfb_standing;

void hfb_standing_frame(hfb_standing *self, const hfb_sitting *sitting, hfb_ui *ui, hfb_rect area);

#endif
