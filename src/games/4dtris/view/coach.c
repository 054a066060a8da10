// The line under the well: a map's lessons, one at a time, and a key to the marks.
#include "games/4dtris/view/view_internal.h"

#include <string.h>
#include <strings.h>

#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

enum {
    PROMPT_SIZE = 2 * TETRA_LESSON_SIZE
};

bool tetra_read_lessons(tetra_view *view, const hfb_blob *map, hfb_error *error)
{
    static const char *const names[] = {"end",   "slide", "turn",  "land",
                                        "clear", "hold",  "orbit", NULL};
    static const int ends[] = {-1,         TETRA_SLID,   TETRA_TURNED, TETRA_LANDED, TETRA_CLEARED,
                               TETRA_HELD, TETRA_ORBITED};
    hfb_xml *xml = hfb_blob_xml(map, error);
    if (xml == NULL) {
        return false;
    }
    HFB_XML_EACH (node, hfb_xml_optional_child(hfb_xml_root(xml, "level"), "look"), "lesson") {
        const char *text = hfb_xml_content(node);
        if (view->lesson_count == TETRA_MAX_LESSONS || strlen(text) >= TETRA_LESSON_SIZE) {
            hfb_xml_fault(node, "a map has at most %d lessons, each under %d bytes; shorten them",
                          TETRA_MAX_LESSONS, TETRA_LESSON_SIZE);
            break;
        }
        tetra_lesson *lesson = &view->lessons[view->lesson_count++];
        hfb_text_copy(lesson->text, sizeof lesson->text, text);
        lesson->until = ends[hfb_xml_choice_or(node, "until", names, 0)];
    }
    const bool read = hfb_xml_check(xml, error);
    hfb_xml_free(xml);
    return read;
}

void tetra_coach_notice(tetra_view *view, int happened)
{
    if (view->lesson < view->lesson_count && view->lessons[view->lesson].until == happened) {
        view->lesson++;
    }
}

// The action whose id, in braces, starts the text; TETRA_ACTION_COUNT if there is none.
static tetra_action action_at(const char *text)
{
    for (tetra_action action = 0; text[0] == '{' && action < TETRA_ACTION_COUNT; action++) {
        const size_t length = strlen(tetra_actions[action].id);
        if (strncasecmp(text + 1, tetra_actions[action].id, length) == 0 &&
            text[length + 1] == '}') {
            return action;
        }
    }
    return TETRA_ACTION_COUNT;
}

static const char *with_keys(const hfb_controller *keys, const char *text, char out[PROMPT_SIZE])
{
    out[0] = '\0';
    while (*text != '\0') {
        const tetra_action action = action_at(text);
        char key[HFB_CONTROL_NAME_SIZE];
        if (action < TETRA_ACTION_COUNT) {
            hfb_text_append(out, PROMPT_SIZE, "[%s]", tetra_key_label(keys, action, key));
            text += strlen(tetra_actions[action].id) + 2;
        } else {
            const size_t plain = 1 + strcspn(text + 1, "{");
            hfb_text_append(out, PROMPT_SIZE, "%.*s", (int)plain, text);
            text += plain;
        }
    }
    return out;
}

static const char *prompt(const tetra_view *view, const hfb_frame *frame)
{
    if (view->role != HFB_PLAYING) {
        return NULL;
    }
    if (hfb_match_has_bot(frame->match, 0)) {
        return "The computer is playing. {bot} takes over again.";
    }
    if (view->hinting) {
        return "Green marks a good place for this piece, and the next move toward it.";
    }
    if (view->lesson < view->lesson_count) {
        return view->lessons[view->lesson].text;
    }
    const bool first = view->game->content.boxed && view->game->state.now.pieces == 0;
    return first ? "Here a piece only turns. Use the cards until its white outline sits well, then "
                   "{drop}."
                 : NULL;
}

static void draw_legend(hfb_draw_list *list, hfb_rect area)
{
    static const char *const names[] = {"Piece", "Landing", "Empty", "Hole"};
    static const char *const signs[] = {"", "", "·", "×"};
    static const hfb_color colors[] = {TETRA_PIECE_COLOR, TETRA_GHOST_COLOR, HFB_TEXT, HFB_RED};
    for (uint32_t i = 0; i < 4; i++) {
        const hfb_rect cell = hfb_grid_cell(hfb_centred(area, 380, 20), 4, 1, 0, i);
        const hfb_vec2 at = {cell.x + 12, cell.y + 10};
        if (signs[i][0] == '\0') {
            const hfb_color fill = hfb_fade(colors[i], i == 0 ? 0.7f : 0.1f);
            hfb_draw_box(list, (hfb_rect){at.x - 6, at.y - 6, 12, 12}, 0,
                         (hfb_style){colors[i], 1.4f, fill, 0});
        }
        hfb_draw_text(
            list, at,
            (hfb_text_style){.size = 24, .color = colors[i], .bold = true, .align = HFB_CENTRE},
            signs[i]);
        hfb_draw_text(list, hfb_v2(at.x + 14, at.y), (hfb_text_style){.size = 13, .color = HFB_DIM},
                      names[i]);
    }
}

void tetra_coach(const tetra_view *view, hfb_ui *ui, const hfb_frame *frame, hfb_rect area)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const char *text = prompt(view, frame);
    if (text == NULL) {
        draw_legend(list, area);
        return;
    }
    draw_legend(list, hfb_cut_top(&area, 20, 4));
    char buffer[PROMPT_SIZE];
    text = with_keys(&frame->controllers[0], text, buffer);
    const float fresh = (float)fabs(view->lesson - hfb_ui_ease(ui, "lesson", view->lesson));
    hfb_ui_lesson_frame(ui, area);
    hfb_draw_box(list, area, 10, (hfb_style){.fill = hfb_fade(HFB_YELLOW, fresh / 3)});
    const hfb_text_style style = {.size = 15, .align = HFB_CENTRE};
    const float height = fminf(hfb_paragraph_height(list, area.w - 28, style, text), area.h);
    hfb_draw_paragraph(list, hfb_centred(area, area.w - 28, height + 1), style, text);
}
