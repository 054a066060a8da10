#include "hfb/shell/online_internal.h"

#include <string.h>

#include "hfb/base/text.h"

static void open_outbox(hfb_online *online)
{
    const hfb_path root = hfb_path_format("%s/outbox", online->library->home.text);
    if (online->server.url[0] != '\0') {
        online->outbox = hfb_outbox_open(root.text, &online->server, online->library->rules);
    }
}

bool hfb_online_open(hfb_online *online, const hfb_library *library, hfb_error *error)
{
    *online = (hfb_online){.library = library};
    const bool loaded = hfb_servers_chosen(library->home.text, &online->server, error);
    open_outbox(online);
    return loaded;
}

void hfb_online_close(hfb_online *online)
{
    hfb_task_end(&online->check);
    hfb_outbox_close(online->outbox);
    online->outbox = NULL;
}

bool hfb_online_change(hfb_online *online, const hfb_server_change *change, hfb_error *error)
{
    hfb_online_close(online);
    const bool changed =
        hfb_servers_update(online->library->home.text, change, &online->server, error);
    open_outbox(online);
    return changed;
}

bool hfb_online_ranks(const hfb_online *online, const hfb_rules *rules,
                      const hfb_replay_header *header)
{
    hfb_board board;
    hfb_error why_not;
    return online->outbox != NULL && hfb_board_of(rules, header, false, &board, &why_not);
}

static void ask_server(void *context, const atomic_bool *cancelled)
{
    hfb_online *online = context;
    online->check_verdict = hfb_ask_accepts(&online->server, &online->checked, cancelled);
}

void hfb_online_check_run(hfb_online *online, hfb_run *run)
{
    hfb_task_end(&online->check);
    online->checked = hfb_run_replay(run)->header;
    const hfb_rules *rules = hfb_run_rules(run);
    if (rules->secret == NULL && hfb_online_ranks(online, rules, &online->checked)) {
        online->check = hfb_task_start(ask_server, online);
    }
}

void hfb_online_send(hfb_online *online, const char *file, const hfb_replay *replay)
{
    online->awaited = (hfb_delivery){.name = hfb_path_format("%s", file)};
    online->answered = false;
    hfb_outbox_put(online->outbox, file, replay);
}

static void describe(const hfb_verdict *verdict, hfb_notice *notice)
{
    char rank[HFB_NUMBER_TEXT_SIZE];
    notice->good = verdict->kind == HFB_ACCEPTED;
    if (notice->good) {
        hfb_text_format(notice->text, sizeof notice->text, "Your score is online, at rank %s",
                        hfb_text_grouped(rank, verdict->rank));
    } else {
        hfb_text_format(notice->text, sizeof notice->text, "%s: %s",
                        verdict->kind == HFB_REFUSED ? "The server refused a score"
                                                     : "The score will be sent later",
                        verdict->reason);
    }
}

bool hfb_online_poll(hfb_online *online, hfb_notice *notice)
{
    if (hfb_task_collect(&online->check) && online->check_verdict.kind == HFB_REFUSED) {
        notice->good = false;
        hfb_text_format(notice->text, sizeof notice->text, "This run will not rank online: %s",
                        online->check_verdict.reason);
        return true;
    }
    hfb_delivery news;
    if (online->outbox == NULL || !hfb_outbox_poll(online->outbox, &news)) {
        return false;
    }
    const bool awaited = strcmp(news.name.text, online->awaited.name.text) == 0;
    const bool first_news = awaited && !online->answered;
    if (awaited) {
        online->awaited = news;
        online->answered = true;
    }
    describe(&news.verdict, notice);
    // Retries that fail are not worth interrupting a game for.
    return !(awaited && online->on_screen) && (first_news || news.verdict.kind != HFB_TRY_LATER);
}
