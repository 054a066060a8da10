#include <inttypes.h>
#include <stdio.h>

#include "hfb/base/file.h"
#include "hfb/net/submit.h"
#include "hfb/shell/cli/cli_internal.h"
#include "hfb/shell/profile/servers_internal.h"

static bool upload(const hfb_library *library, const hfb_server_change *change, const char *path,
                   hfb_buffer *bytes, hfb_error *error)
{
    hfb_replay_header header;
    hfb_server server;
    if (!hfb_file_read(path, HFB_REPLAY_MAX_UNPACKED, bytes, error) ||
        !hfb_replay_decode_header(hfb_buffer_span(bytes), path, &header, error) ||
        !hfb_servers_update(library->home.text, change, &server, error)) {
        return false;
    }
    const hfb_verdict verdict =
        hfb_submit_run(&server, library->rules, hfb_buffer_span(bytes), NULL);
    if (verdict.kind != HFB_ACCEPTED) {
        return hfb_fail(error, path, 0, "%s: %s",
                        verdict.kind == HFB_REFUSED ? "refused" : "not sent", verdict.reason);
    }
    printf("OK %" PRIu64 " %s %" PRIu64 "\n", verdict.rank, verdict.board.text, verdict.id);
    return true;
}

static hfb_status submit(const hfb_library *library, const hfb_arguments *arguments,
                         hfb_error *error)
{
    hfb_server chosen = {0};
    const char *url = arguments->text[HFB_OPTION_SERVER];
    if (url == NULL && !hfb_servers_chosen(library->home.text, &chosen, error)) {
        return HFB_FAILED;
    }
    if (url == NULL && chosen.url[0] == '\0') {
        hfb_error_set(error, NULL, 0, "no server is chosen, so name one with --server");
        return HFB_BAD_USAGE;
    }
    if (url != NULL && !hfb_server_set_url(&chosen, url, error)) {
        return HFB_BAD_USAGE;
    }
    const hfb_server_change change = {.url = chosen.url,
                                      .join_code = arguments->text[HFB_OPTION_JOIN_CODE]};
    hfb_buffer bytes = {0};
    const bool sent = upload(library, &change, arguments->operands[0], &bytes, error);
    hfb_buffer_free(&bytes);
    return sent ? HFB_DONE : HFB_FAILED;
}

const hfb_cli_command hfb_submit_command = {
    .name = "submit",
    .operands = "FILE",
    .about = "Uploads a replay to a score server",
    .min_operands = 1,
    .max_operands = 1,
    .options = HFB_TAKES(SERVER) | HFB_TAKES(JOIN_CODE),
    .run = submit,
};
