// Targets for the score server's parameters and its CSV import.
#include "fuzz/fuzz.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "hfb/base/memory.h"
#include "scores/cli/commands.h"
#include "scores/http/routes.h"

static const char *const sheets[] = {
    ("board,name,score,time\ndefault,Ada,1200,2020-03-04T13:06:00Z\n"
     "default,\"Zoë, \"\"Z\"\"\",\"1,200\",2020-03-04 15:06:00.250+02:00\npong,'=1,7,\n"),
    "\ufeffTitle\r\nName;Score;Board;Time\r\nAda;1.200,00;pong;04.03.2020 13:06\r\n;;;\r\n",
    "time\tscore\tname\tboard\rMar 4, 2020 1:06 PM\t1.200E+03\tAda\ttd/a/classic@0123456789ab",
};

// Each is a path, and the form for it.
static const char *const requests[][2] = {
    {"/scores.xml", "board=default&limit=5&offset=1&order=lowest&best=1&period=all&name=A"},
    {"/scores.json", "around=2&period=week"},
    {"/scores.json", "board=td%2Fa%2Fdaily%2F2027-01-02%2Fassisted%400123456789ab"},
    {"/player.xml", "name=Zo%C3%AB%2C+%22Z%22"},
    {"/histogram.json", "board=default"},
    {"/standings.json", "game=td&limit=2"},
    {"/submit", "board=pong&name=Ada&score=12&nonce=x&hash=0123456789abcdef0123456789abcdef"},
    {"/accepts",
     "game=td&map=a&mode=classic&digest=0123456789abcdef0123456789abcdef0123456789abcdef0123456789"
     "abcdef"},
};

static bool import(hfb_span sheet, const char *database, hfb_error *error)
{
    fuzz_write("input.csv", sheet);
    return command_import(&(arguments){.text[OPTION_DB] = database, .operand = "input.csv"}, error);
}

static void *prepare_csv(const hfb_game *none)
{
    (void)none;
    for (size_t i = 0; i < HFB_COUNT(sheets); i++) {
        fuzz_seed(hfb_span_of_text(sheets[i]));
    }
    return NULL;
}

static bool run_csv(void *context, hfb_span input)
{
    (void)context;
    hfb_error error;
    return import(input, ":memory:", &error);
}

const fuzz_target fuzz_csv = {"csv", .brief_runs = 2000, prepare_csv, run_csv};

// A service with a few scores and no connections. Its secret signs no input, so nothing waits.
static void *prepare_http(const hfb_game *none)
{
    (void)none;
    for (size_t i = 0; i < HFB_COUNT(requests); i++) {
        fuzz_seed_named(requests[i][0], hfb_span_of_text(requests[i][1]));
    }
    hfb_error error;
    remove("scores.db");
    fuzz_require(import(hfb_span_of_text(sheets[0]), "scores.db", &error), &error);
    service *host = hfb_alloc(1, sizeof *host);
    host->keys.general = "a secret";
    host->book = ledger_open("scores.db", &error);
    fuzz_require(host->book != NULL, &error);
    return host;
}

// Answers repeat what they were sent, which must never break their form.
static void check_answer(const request *call)
{
    const hfb_span body = hfb_buffer_span(&call->answer.body);
    hfb_error error = {.message = "the answer is malformed"};
    if (call->way->form == WORDING_JSON) {
        json_t *json = json_loadb(body.data, body.size, JSON_DECODE_INT_AS_REAL, NULL);
        fuzz_require(json != NULL, &error);
        json_decref(json);
    } else if (call->way->form == WORDING_XML) {
        hfb_xml *xml = hfb_xml_parse(body, "answer", &error);
        fuzz_require(xml != NULL, &error);
        hfb_xml_free(xml);
    } else {
        const hfb_span line = {body.data, body.size - 1};
        fuzz_require(body.size > 0 && hfb_text_is_printable(line), &error);
    }
}

static bool run_http(void *context, hfb_span input)
{
    const hfb_path path = fuzz_take_name(&input);
    request call = {.host = context, .path = path.text, .way = route_find(path.text)};
    if (call.way->answer == answer_upload || strchr(call.way->path, '*') != NULL ||
        call.way->answer == answer_metrics) {
        return false; // These take no parameters.
    }
    hfb_write_bytes(&call.body, input.data, input.size);
    call.way->answer(&call);
    check_answer(&call);
    hfb_buffer_free(&call.body);
    hfb_buffer_free(&call.answer.body);
    return call.answer.status == HTTP_OK;
}

const fuzz_target fuzz_http = {"http", .brief_runs = 10000, prepare_http, run_http};
