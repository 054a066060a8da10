// A score server's address, and what a player shows it.
#ifndef HFB_NET_SERVER_H
#define HFB_NET_SERVER_H

#include <stdbool.h>

#include "hfb/base/error.h"

enum {
    HFB_URL_SIZE = 256,
    HFB_TOKEN_SIZE = 129,
    HFB_JOIN_CODE_SIZE = 129
};

typedef struct hfb_server {
    char url[HFB_URL_SIZE];
    char token[HFB_TOKEN_SIZE]; // A secret that owns the player's names on this server alone.
    char join_code[HFB_JOIN_CODE_SIZE];
} hfb_server;

// These check what was typed, and leave the server alone if it is unfit. An address with no scheme
// is https, or http if it is this machine's.
bool hfb_server_set_url(hfb_server *server, const char *typed, hfb_error *error);
bool hfb_server_set_token(hfb_server *server, const char *typed, hfb_error *error);
bool hfb_server_set_join_code(hfb_server *server, const char *typed, hfb_error *error);

// Gives the server a new random token.
bool hfb_server_make_token(hfb_server *server, hfb_error *error);

#endif
