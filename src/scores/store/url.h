// mariadb://[USER[:PASSWORD]@]HOST[:PORT]/DATABASE[?OPTION=VALUE&...], or the same with mysql://.
#ifndef SCORES_STORE_URL_H
#define SCORES_STORE_URL_H

#include <stdbool.h>

#include "hfb/base/error.h"

// The parts point into the text that was parsed, and are NULL where they are absent.
typedef struct database_url {
    char *user;
    char *password;
    char *host;
    unsigned port; // 0 for the usual one.
    char *database;
    char *socket; // The option `socket`: a Unix socket to use for localhost.
    char
        *tls_ca; // The option `tls-ca`: demands TLS, with a certificate that this file vouches for.
} database_url;

// Cuts `text` up and undoes its %XX escapes. Errors name it by `label`.
bool database_url_parse(char *text, const char *label, database_url *out, hfb_error *error);

#endif
