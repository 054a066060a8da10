#include "support/ranking.h"

#include "hfb/net/submit.h"
#include "support/server.h"

static hfb_verdict submit(const hfb_server *server, const hfb_replay *replay)
{
    hfb_buffer file = {0};
    hfb_replay_encode(replay, &file);
    const hfb_verdict verdict = hfb_submit_replay(server, hfb_buffer_span(&file), NULL);
    hfb_buffer_free(&file);
    return verdict;
}

void assert_server_verifies(hfb_run *run)
{
    hfb_error error = {0};
    hfb_name name;
    assert_ok(hfb_name_parse(hfb_span_of_text("Player"), &name, &error), &error);
    hfb_run_set_name(run, 0, &name);
    hfb_replay inflated = *hfb_run_replay(run);
    inflated.header.score++;

    const hfb_path folder = test_folder("server");
    test_server running = test_server_start(&folder, NULL);
    hfb_server server = {0};
    assert_ok(hfb_server_set_url(&server, running.url, &error) &&
                  hfb_server_make_token(&server, &error),
              &error);
    const hfb_verdict lie = submit(&server, &inflated);
    const hfb_verdict truth = submit(&server, hfb_run_replay(run));
    test_server_stop(&running);
    assert_int_equal(lie.kind, HFB_REFUSED);
    assert_string_equal(truth.reason, "");
    assert_int_equal(truth.kind, HFB_ACCEPTED);
    assert_int_equal(truth.rank, 1);
}
