#include "hfb/shell/screens/screens_internal.h"

typedef struct question_screen {
    hfb_shell *shell;
    hfb_question question;
} question_screen;

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    (void)on_top;
    question_screen *self = screen;
    const hfb_question *question = &self->question;
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_text_style style = {.size = 16, .color = hfb_mix(HFB_DIM, HFB_TEXT, 0.6f)};
    const float width = 660;
    const float height = hfb_paragraph_height(list, width - 56, style, question->text);
    const hfb_rect panel = hfb_centred(hfb_draw_canvas(list), width, height + 168);
    hfb_ui_panel(ui, panel);
    hfb_rect area = hfb_rect_inset(panel, 28);
    const hfb_rect heading = hfb_cut_top(&area, 28, 16);
    hfb_draw_text(list, hfb_v2(heading.x, hfb_rect_centre(heading).y),
                  (hfb_text_style){.size = 21, .bold = true, .max_width = heading.w},
                  question->heading);
    hfb_rect buttons = hfb_cut_bottom(&area, 44, 0);
    hfb_draw_paragraph(list, area, style, question->text);

    const hfb_button_desc no = {.label = question->yes != NULL ? "Cancel" : "OK",
                                .preferred = true};
    const hfb_button_desc yes = {.label = question->yes, .color = HFB_RED};
    if (hfb_ui_button(ui, hfb_cut_right(&buttons, 150, 12), &no) || hfb_ui_back(ui)) {
        hfb_menus_pop(self->shell->menus);
    } else if (yes.label != NULL && hfb_ui_button(ui, hfb_cut_right(&buttons, 190, 0), &yes)) {
        hfb_menus_pop(self->shell->menus);
        question->confirm(question->context);
    }
}

static const hfb_screen screen = {.title = "Message", .see_through = true, .frame = frame};

void hfb_show_question(hfb_shell *shell, const hfb_question *question)
{
    const question_screen self = {shell, *question};
    hfb_menus_push(shell->menus, &screen, &self, sizeof self);
}

void hfb_show_error(hfb_shell *shell, const char *heading, const hfb_error *error)
{
    hfb_question message = {.heading = heading};
    hfb_error_text(error, message.text);
    hfb_ui_play(shell->ui, HFB_UI_REFUSE);
    hfb_show_question(shell, &message);
}
