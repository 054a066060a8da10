// The score servers that the player has used, each with its token, and which one is chosen.
#ifndef HFB_SHELL_PROFILE_SERVERS_INTERNAL_H
#define HFB_SHELL_PROFILE_SERVERS_INTERNAL_H

#include "hfb/net/server.h"

// What to change. NULL leaves a thing as it is.
typedef struct hfb_server_change {
    const char *url; // As typed. Required; "" means no server.
    const char *token;
    const char *join_code;
    bool choose; // Makes it the server that the arcade uses.
} hfb_server_change;

// The chosen server; zeroed if there is none. `home` is the player's folder.
bool hfb_servers_chosen(const char *home, hfb_server *out, hfb_error *error);

// Gives the server's entry, with a new token if it had none. The entry is on disk before this
// returns, because a token that is used and then lost would lock the player out of their name.
bool hfb_servers_update(const char *home, const hfb_server_change *change, hfb_server *out,
                        hfb_error *error);

#endif
