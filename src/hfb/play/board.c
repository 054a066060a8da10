#include "hfb/play/board.h"

#include <ctype.h>
#include <string.h>

#include "hfb/base/date.h"
#include "hfb/base/text.h"

enum {
    DIGEST_BYTES_SHOWN = 6
};

static bool spell_as_signed(char *text, hfb_error *error)
{
    for (char *letter = text; *letter != '\0'; letter++) {
        const unsigned char byte = (unsigned char)*letter;
        const bool plain = byte <= 'z' && isalnum(byte);
        *letter = (char)(plain ? tolower(byte) : '-');
    }
    return strlen(text) <= HFB_MAX_SIGNED_BOARD ||
           hfb_fail(error, NULL, 0, "the board's name, %s, is over %d letters", text,
                    HFB_MAX_SIGNED_BOARD);
}

bool hfb_board_of(const hfb_rules *rules, const hfb_replay_header *header, bool assisted,
                  hfb_board *out, hfb_error *error)
{
    hfb_setup setup = header->setup;
    uint32_t index = 0;
    if (!hfb_rules_check_setup(rules, &setup, &index, error)) {
        return false;
    }
    const hfb_mode *mode = &rules->modes[index];
    const hfb_setup plain = {0};
    if (mode->unranked) {
        return hfb_fail(error, NULL, 0, "%s runs are not ranked", mode->title);
    }
    if (setup.players > 1 || memcmp(setup.options, plain.options, sizeof plain.options) != 0) {
        return hfb_fail(error, NULL, 0, "only runs by one player with no options are ranked");
    }
    char *text = out->text;
    hfb_text_format(text, HFB_BOARD_SIZE, "%s/%s/%s", rules->id, setup.map, mode->id);
    if (mode->daily) {
        char date[HFB_DAY_TEXT_SIZE];
        hfb_text_append(text, HFB_BOARD_SIZE, "/%s", hfb_day_text(setup.seed, date));
    }
    hfb_text_append(text, HFB_BOARD_SIZE, "%s", assisted ? "/assisted" : "");
    if (rules->secret != NULL) {
        return spell_as_signed(text, error);
    }
    char digest[2 * DIGEST_BYTES_SHOWN + 1];
    hfb_text_append(text, HFB_BOARD_SIZE, "@%s",
                    hfb_text_hex(digest, header->digest.bytes, DIGEST_BYTES_SHOWN));
    return true;
}
