#include "scores/http/routes.h"

#include <string.h>

#define READ "GET, HEAD"

enum {
    MAX_FORM_BYTES = 8192
};

static const route routes[] = {
    {"/scores.xml", READ, answer_scores, WORDING_XML, .root = "scores"},
    {"/scores.json", READ, answer_scores, .form = WORDING_JSON},
    {"/submit", "GET, POST", answer_submit, .max_body = MAX_FORM_BYTES, .admit = admit_submission},
    {"/replays", "POST", answer_upload, .max_body = UPLOAD_MAX_BYTES, .admit = admit_upload},
    {"/replays/*", READ, .answer = answer_replay},
    {"/accepts", READ, answer_accepts, .admit = admit_member},
    {"/boards.xml", READ, answer_boards, WORDING_XML, .root = "boards"},
    {"/boards.json", READ, answer_boards, .form = WORDING_JSON},
    {"/player.xml", READ, answer_player, WORDING_XML, .root = "player"},
    {"/player.json", READ, answer_player, .form = WORDING_JSON},
    {"/histogram.json", READ, answer_histogram, .form = WORDING_JSON},
    {"/standings.json", READ, answer_standings, .form = WORDING_JSON},
    {"/healthz", READ, .answer = answer_health},
    {"/metrics", READ, .answer = answer_metrics},
    {"*", READ, .answer = answer_page_file},
};

static bool takes(const route *way, const char *path)
{
    const size_t fixed = strcspn(way->path, "*");
    return strncmp(path, way->path, fixed) == 0 && (way->path[fixed] == '*' || path[fixed] == '\0');
}

const route *route_find(const char *path)
{
    const route *way = routes;
    while (!takes(way, path)) {
        way++;
    }
    return way;
}
