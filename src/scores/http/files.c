// The routes that send files: the web page's, and replays.
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/number.h"
#include "hfb/base/path.h"
#include "scores/http/page_files.h"
#include "scores/http/routes.h"
#include "scores/store/store.h"

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".ttf", "font/ttf"},
    };
    for (size_t i = 0; i < HFB_COUNT(types); i++) {
        if (hfb_path_is(path, types[i][0])) {
            return types[i][1];
        }
    }
    return TYPE_TEXT;
}

void answer_page_file(request *call)
{
    const char *path = strcmp(call->path, "/") == 0 ? "/index.html" : call->path;
    for (const page_file *file = page_files; file->path != NULL; file++) {
        if (strcmp(file->path, path) == 0) {
            call->answer =
                (reply){HTTP_OK, type_of(path), .fixed_body = *file->bytes, .is_page = true};
            return;
        }
    }
    reply_refusal(call, &(refusal){HTTP_NOT_FOUND, "not_found", "there is nothing at that path"});
}

static bool find_replay(request *call, refusal *why)
{
    uint64_t id = 0;
    if (!hfb_parse_u64(call->path + strcspn(call->way->path, "*"), &id)) {
        return refuse(why, HTTP_BAD_REQUEST, "bad_id", "a replay's id is its score's, a number");
    }
    const row *result = ranking_row(ledger_read(call->host->book), id);
    const bool found = result != NULL && result->listed && result->verified;
    ledger_end_read(call->host->book);
    call->replay_id = (uint32_t)id;
    return found || refuse(why, HTTP_NOT_FOUND, "unknown_replay", "no replay has that id");
}

void answer_replay(request *call)
{
    refusal why;
    if (!find_replay(call, &why) ||
        !(workers_offer(call->host->fetchers, request_job(call, NULL)) || refuse_busy(&why))) {
        reply_refusal(call, &why);
    }
}

// Downloads are rare, and a connection of its own keeps each out of the writer's way.
void fetch_replay(job *work)
{
    request *call = (request *)work;
    reply *answer = &call->answer;
    hfb_error error;
    store *log = store_open(call->host->desc.database, STORE_READ, &error);
    if (log != NULL && store_replay(log, call->replay_id, &answer->body, &error) &&
        answer->body.size > 0) {
        answer->status = HTTP_OK;
        answer->type = "application/octet-stream";
        answer->attachment = call->replay_id;
    } else {
        refusal why;
        refuse_store(&why);
        reply_refusal(call, &why);
    }
    store_close(log);
    work->done(work);
}
