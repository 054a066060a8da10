// The tabs that edit the map's properties: its waves, and its other details.
#include <string.h>

#include "games/td/editor/editor_internal.h"
#include "games/td/rules/wave_text.h"
#include "hfb/base/number.h"
#include "hfb/base/text.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

typedef enum detail {
    TITLE,
    ABOUT,
    WAVES,
    MONEY,
    LIVES,
    WIDTH,
    HEIGHT,
    DETAIL_COUNT
} detail;

static const struct {
    const char *label;
    const char *property;
    int32_t min;
    int32_t max; // 0 for text.
} details[DETAIL_COUNT] = {
    [TITLE] = {"Title", "title", 0, 0},
    [ABOUT] = {"About", "about", 0, 0},
    [WAVES] = {"Number of waves", "waves", 1, TD_MAX_WAVES},
    [MONEY] = {"Starting money", "money", 0, TD_MAX_AMOUNT},
    [LIVES] = {"Lives", "lives", 1, TD_MAX_LIVES},
    [WIDTH] = {"Width", NULL, 1, TD_MAX_MAP_SIDE},
    [HEIGHT] = {"Height", NULL, 1, TD_MAX_MAP_SIDE},
};

static bool edit_entry(hfb_entry *entry, hfb_desk *desk, hfb_ui *ui, hfb_rect rect,
                       const char *label, const char *value)
{
    entry->field.label = label;
    entry->field.placeholder = "The usual";
    return hfb_ui_entry(ui, hfb_desk_menus(desk), rect, entry, value);
}

static void note(hfb_ui *ui, hfb_rect *side, const char *text)
{
    const hfb_text_style style = {.size = 14, .color = HFB_DIM};
    hfb_cut_top(side, hfb_draw_paragraph(hfb_ui_list(ui), *side, style, text), 14);
}

static void take_wave(td_sketch *sketch, hfb_desk *desk, const hfb_entry *entry, uint32_t index)
{
    td_wave wave = {0};
    hfb_error error;
    if (entry->known[0] != '\0' && !td_wave_parse(&sketch->content, entry->known, &wave, &error)) {
        hfb_desk_refuse(desk, error.message);
        return;
    }
    char name[32];
    td_sketch_set_property(sketch, hfb_text_format(name, sizeof name, "wave %u", index + 1),
                           entry->known);
    hfb_desk_commit(desk);
}

void td_waves_tab(td_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect area, hfb_rect side)
{
    const td_content *content = &editor->sketch.content;
    const td_difficulty *difficulty = editor->sketch.map.difficulty;
    if (difficulty == NULL) {
        note(ui, &side, "Choose a difficulty under Details first.");
        return;
    }
    char enemies[1024] = "Enemies: ";
    for (uint32_t i = 0; i < content->enemy_count; i++) {
        hfb_text_append(enemies, sizeof enemies, "%s%s", i > 0 ? ", " : "",
                        content->enemies[i].label.id);
    }
    note(ui, &side,
         "A wave is groups parted by commas. Each has a count, an enemy and, if you like, a "
         "percentage of health. Empty a wave to have the usual one back.");
    note(ui, &side, enemies);

    const uint32_t shown = editor->wave_page * TD_FORM_FIELDS;
    const uint32_t first = hfb_ui_pager(ui, hfb_centred(hfb_cut_bottom(&area, 40, 10), 260, 40),
                                        difficulty->wave_count, TD_FORM_FIELDS, &editor->wave_page);
    // The old page runs once more, so that a field that has just lost the focus is taken.
    const uint32_t from = shown < difficulty->wave_count ? shown : first;
    for (uint32_t i = 0; i < HFB_MIN(difficulty->wave_count - from, TD_FORM_FIELDS); i++) {
        char usual[TD_WAVE_TEXT_SIZE];
        const char *label = hfb_text_format(editor->wave_labels[i], sizeof editor->wave_labels[i],
                                            "Wave %u", from + i + 1);
        td_wave_text(content, &difficulty->waves[from + i], usual);
        if (edit_entry(&editor->entries[i], desk, ui, hfb_grid_cell(area, 1, TD_FORM_FIELDS, 6, i),
                       label, hfb_tmx_text(&editor->sketch.tmx->properties, label, usual))) {
            take_wave(&editor->sketch, desk, &editor->entries[i], from + i);
        }
    }
    if (from != first) { // Half-typed text must not pass to another wave.
        memset(editor->entries, 0, sizeof editor->entries);
    }
}

static void take_detail(td_sketch *sketch, hfb_desk *desk, detail which, const char *text)
{
    const char *property = details[which].property;
    int64_t number = 0;
    if (details[which].max > 0 && (text[0] != '\0' || property == NULL) &&
        (!hfb_parse_i64(text, &number) || number < details[which].min ||
         number > details[which].max)) {
        char reason[96];
        hfb_desk_refuse(
            desk, hfb_text_format(reason, sizeof reason, "%s is a whole number from %d to %d",
                                  details[which].label, details[which].min, details[which].max));
        return;
    }
    if (property != NULL) {
        td_sketch_set_property(sketch, property, text);
    } else if (!td_sketch_resize(sketch, which == WIDTH ? (int32_t)number : sketch->map.width,
                                 which == HEIGHT ? (int32_t)number : sketch->map.height)) {
        hfb_desk_refuse(desk, "This map has tile layers, so resize it in Tiled");
        return;
    }
    hfb_desk_commit(desk);
}

static void difficulty_choice(td_sketch *sketch, hfb_desk *desk, hfb_ui *ui, hfb_rect rect)
{
    const td_content *content = &sketch->content;
    const char *id = sketch->map.difficulty != NULL ? sketch->map.difficulty->id : "unknown";
    uint32_t index = 0;
    for (uint32_t i = 0; i < content->difficulty_count; i++) {
        index = strcmp(content->difficulties[i].id, id) == 0 ? i : index;
    }
    if (hfb_ui_choice(ui, rect, "Difficulty", id, content->difficulty_count, &index)) {
        td_sketch_set_property(sketch, "difficulty", content->difficulties[index].id);
        hfb_desk_commit(desk);
    }
}

void td_details_tab(td_editor *editor, hfb_desk *desk, hfb_ui *ui, hfb_rect area, hfb_rect side)
{
    note(ui, &side,
         "The difficulty gives the usual waves, money and lives. Fill in a field to change one for "
         "this map.");
    difficulty_choice(&editor->sketch, desk, ui, hfb_cut_top(&area, 46, 8));
    for (detail i = 0; i < DETAIL_COUNT; i++) {
        const td_sketch *sketch = &editor->sketch;
        const char *property = details[i].property;
        char size[16];
        hfb_text_format(size, sizeof size, "%d",
                        i == WIDTH ? sketch->map.width : sketch->map.height);
        if (edit_entry(&editor->entries[i], desk, ui, hfb_cut_top(&area, 46, 8), details[i].label,
                       property != NULL ? hfb_tmx_text(&sketch->tmx->properties, property, "")
                                        : size)) {
            take_detail(&editor->sketch, desk, i, editor->entries[i].known);
        }
    }
}
