// One line of a table of scores, local or online.
#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

static const float widest_narrow = 700;

void hfb_score_row(hfb_ui *ui, hfb_rect rect, const hfb_score_line *line)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const float y = hfb_rect_centre(rect).y;
    const float right = rect.x + rect.w;
    const bool wide = rect.w > widest_narrow;
    const hfb_color color = line->own ? HFB_CYAN : HFB_TEXT;
    char number[HFB_NUMBER_TEXT_SIZE];
    if (line->own) {
        hfb_draw_box(list, rect, 4, (hfb_style){.fill = hfb_fade(HFB_CYAN, 0.14f)});
    }
    const hfb_text_style rank = {
        .color = line->rank == 1 ? HFB_YELLOW : HFB_DIM, .align = HFB_RIGHT, .max_width = 54};
    hfb_draw_text(list, hfb_v2(rect.x + 56, y), rank, hfb_text_grouped(number, line->rank));
    hfb_draw_text(list, hfb_v2(rect.x + 72, y),
                  (hfb_text_style){.size = 16, .color = color, .max_width = rect.w * 0.45f},
                  line->name);
    hfb_draw_text(list, hfb_v2(right - (wide ? 330.0f : 14.0f), y),
                  (hfb_text_style){.size = 17, .color = color, .bold = true, .align = HFB_RIGHT},
                  hfb_text_grouped(number, line->score));
    if (wide && line->stars > 0) {
        hfb_ui_stars(ui, hfb_v2(right - 275, y), 7, line->stars);
    }
    if (wide) {
        hfb_draw_text(list, hfb_v2(right - 16, y),
                      (hfb_text_style){.size = 14, .color = HFB_DIM, .align = HFB_RIGHT},
                      line->date);
    }
}

hfb_score_line hfb_line_of_record(const hfb_record *record, uint32_t rank)
{
    hfb_score_line line = {rank, record->name.text, record->score, .stars = record->stars};
    hfb_text_copy(line.date, sizeof line.date, record->date);
    return line;
}

hfb_score_line hfb_line_of_online_row(const hfb_online_row *row)
{
    hfb_score_line line = {row->rank, row->name.text, .score = row->score};
    hfb_text_format(line.date, sizeof line.date, "%.10s", row->time);
    return line;
}
