// The target for the XML files in the player's folder. Each reader is given every input.
#include "fuzz/fuzz.h"

#include "arcade/games.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/shell/profile/profile_internal.h"
#include "hfb/shell/profile/servers_internal.h"

#define FILE_NAME "servers.xml"

static void *prepare_profile(const hfb_game *none)
{
    (void)none;
    fuzz_seed(hfb_span_of_text(
        "<settings version=\"1\">\n<player name=\"Zoë\"/>\n<audio volume=\"70\" muted=\"no\"/>\n"
        "<video fullscreen=\"false\" width=\"1280\" height=\"720\" shake=\"1\"/>\n</settings>"));
    fuzz_seed(hfb_span_of_text(
        "<history version=\"1\">\n<run map=\"meander\" mode=\"classic\" name=\"Ada\" score=\"9\" "
        "outcome=\"won\" stars=\"3\" date=\"2027-01-02 16:30\" replay=\"a.hfbr\"/>\n</history>"));
    fuzz_seed(hfb_span_of_text(
        "<servers version=\"1\">\n<server url=\"https://example.org/\" join-code=\"club\" "
        "token=\"0123456789abcdef0123456789abcdef\" chosen=\"true\"/>\n</servers>"));
    for (uint32_t i = 0; i < arcade_game_count; i++) {
        char text[256];
        hfb_text_format(text, sizeof text,
                        "<game-settings version=\"1\">\n<preferences/>\n<bind action=\"%s\" "
                        "key=\"Left Shift\" other-key=\"wheel up\" pad=\"pad lstick left\"/>\n"
                        "</game-settings>",
                        arcade_games[i]->view->actions[0].id);
        fuzz_seed(hfb_span_of_text(text));
    }
    return NULL;
}

// Whatever loads is saved sooner or later, and must then load again.
static bool survives_saving(const hfb_stored_format *format, void *contents)
{
    hfb_stored file = {.format = format, .path = {FILE_NAME}};
    hfb_error error;
    if (!hfb_stored_load(&file, contents, &error)) {
        return false;
    }
    hfb_xml *xml = hfb_xml_create(format->root);
    format->write(contents, hfb_xml_root(xml, NULL));
    hfb_buffer saved = {0};
    hfb_xml_write(xml, &saved);
    hfb_xml_free(xml);
    xml = hfb_xml_parse(hfb_buffer_span(&saved), "saved", &error);
    fuzz_require(xml != NULL, &error);
    format->read(contents, hfb_xml_root(xml, format->root));
    fuzz_require(hfb_xml_finish(xml, &error), &error);
    hfb_xml_free(xml);
    hfb_buffer_free(&saved);
    return true;
}

static bool run_profile(void *context, hfb_span input)
{
    (void)context;
    fuzz_write(FILE_NAME, input);
    hfb_server server;
    hfb_history history = {0};
    hfb_error error;
    bool read = hfb_servers_chosen(".", &server, &error) ||
                survives_saving(&hfb_settings_format, &(hfb_settings){0}) ||
                survives_saving(&hfb_history_format, &history);
    hfb_history_free(&history);
    for (uint32_t i = 0; i < arcade_game_count && !read; i++) {
        read = survives_saving(&hfb_game_settings_format,
                               &(hfb_game_settings){.view = arcade_games[i]->view});
    }
    return read;
}

const fuzz_target fuzz_profile = {"profile", .is_xml = true, .brief_runs = 500, prepare_profile,
                                  run_profile};
