#include "scores/store/url.h"

#include <microhttpd.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/number.h"

// Ends `text` at `mark`, which may be NULL, and returns what followed it.
static char *cut(char *mark)
{
    if (mark == NULL) {
        return NULL;
    }
    *mark = '\0';
    return mark + 1;
}

static bool parse_host(char *text, database_url *out)
{
    const bool bracketed = text[0] == '[';
    char *rest = bracketed ? cut(strchr(text, ']')) : text;
    const char *digits = rest != NULL ? cut(strchr(rest, ':')) : NULL;
    uint64_t port = 0;
    const bool valid = digits == NULL || (hfb_parse_u64(digits, &port) && port <= UINT16_MAX);
    out->host = text + bracketed;
    out->port = (unsigned)port;
    return rest != NULL && valid;
}

static bool parse_options(char *options, database_url *out)
{
    while (options != NULL) {
        char *name = strsep(&options, "&");
        char *value = cut(strchr(name, '='));
        if (value != NULL && strcmp(name, "socket") == 0) {
            out->socket = value;
        } else if (value != NULL && strcmp(name, "tls-ca") == 0) {
            out->tls_ca = value;
        } else {
            return false;
        }
    }
    return true;
}

static bool split(char *text, database_url *out)
{
    char *host = cut(strstr(text, "://"));
    if (host == NULL || (strcmp(text, "mariadb") != 0 && strcmp(text, "mysql") != 0)) {
        return false;
    }
    host += strlen("//");
    if (strchr(host, '@') != NULL) {
        out->user = host;
        host = cut(strrchr(host, '@'));
        out->password = cut(strchr(out->user, ':'));
    }
    char *options = cut(strchr(host, '?'));
    out->database = cut(strchr(host, '/'));
    return out->database != NULL && out->database[0] != '\0' && parse_host(host, out) &&
           parse_options(options, out);
}

bool database_url_parse(char *text, const char *label, database_url *out, hfb_error *error)
{
    *out = (database_url){0};
    if (!split(text, out)) {
        return hfb_fail(error, label, 0,
                        "this is not a database's URL; write mariadb://USER:PASSWORD@HOST:PORT/"
                        "DATABASE, with ?socket=PATH or ?tls-ca=FILE if need be");
    }
    char *const parts[] = {out->user, out->password, out->database, out->socket, out->tls_ca};
    for (size_t i = 0; i < HFB_COUNT(parts); i++) {
        if (parts[i] != NULL) {
            MHD_http_unescape(parts[i]);
        }
    }
    return true;
}
