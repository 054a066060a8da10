// The choice of map, mode and mod, with a preview of each map.
#include <ctype.h>
#include <string.h>

#include "hfb/base/date.h"
#include "hfb/base/file.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

enum {
    COLUMNS = 3,
    ROWS = 2,
    PAGE_SIZE = COLUMNS * ROWS
};

typedef struct preview {
    bool tried;
    hfb_match *match; // NULL if the map cannot be played.
} preview;

typedef struct maps_screen {
    hfb_shell *shell;
    const hfb_game *game;
    hfb_map_list maps;
    hfb_listing mods;
    uint32_t mod; // 0 for none, else its place in `mods` from 1.
    bool editing; // The chosen map opens in the editor.
    uint32_t mode;
    uint32_t page;
    uint32_t first; // The map that previews[0] is of.
    preview previews[PAGE_SIZE];
} maps_screen;

static const char *mod_name(const maps_screen *self)
{
    return self->mod > 0 ? self->mods.names[self->mod - 1] : "";
}

static const hfb_mode *mode_of(const maps_screen *self)
{
    return &self->game->rules->modes[self->mode];
}

static hfb_request make_request(const maps_screen *self, const hfb_map_info *map)
{
    hfb_request request = {
        .game = self->game,
        .map = map->path,
        .mod = hfb_path_format("%s", mod_name(self)),
    };
    hfb_text_copy(request.setup.mode, HFB_ID_SIZE, mode_of(self)->id);
    request.setup.seed = hfb_seed_for(self->game->rules, request.setup.mode, hfb_fresh_seed());
    return request;
}

static void play_map(const maps_screen *self, const hfb_map_info *map)
{
    const hfb_request request = make_request(self, map);
    if (self->game->party) {
        hfb_show_party(self->shell, &request, map->title);
    } else {
        hfb_start_game(self->shell, &request);
    }
}

static void drop_previews(maps_screen *self)
{
    for (size_t i = 0; i < PAGE_SIZE; i++) {
        hfb_match_destroy(self->previews[i].match);
        self->previews[i] = (preview){0};
    }
}

// A daily mode has one map, which its rules make.
static hfb_map_list todays_map(const maps_screen *self)
{
    hfb_map_info *map = hfb_alloc(1, sizeof *map);
    hfb_text_copy(map->name, sizeof map->name, mode_of(self)->id);
    hfb_day_text(hfb_seed_for(self->game->rules, map->name, 0), map->title);
    hfb_text_copy(map->about, sizeof map->about,
                  "Everyone plays this same map today. A new one comes at midnight, UTC.");
    return (hfb_map_list){map, 1};
}

static void list_maps(void *screen)
{
    maps_screen *self = screen;
    drop_previews(self);
    free(self->maps.items);
    const hfb_catalog catalog =
        hfb_library_catalog(self->shell->library, self->game, mod_name(self));
    self->maps = mode_of(self)->daily ? todays_map(self) : hfb_catalog_maps(&catalog);
}

// One a frame, so that heavy maps do not hold up the input.
static void load_next_preview(maps_screen *self)
{
    for (uint32_t i = 0; i < PAGE_SIZE && self->first + i < self->maps.count; i++) {
        if (!self->previews[i].tried) {
            const hfb_request request = make_request(self, &self->maps.items[self->first + i]);
            hfb_error error;
            hfb_run *run = hfb_library_start(self->shell->library, &request, false, &error);
            self->previews[i] = (preview){
                true, hfb_shell_match(self->shell, self->game, run, HFB_BACKDROP, false, &error)};
            hfb_shell_keep_drawing(self->shell);
            return;
        }
    }
}

static void draw_preview(const maps_screen *self, hfb_draw_list *list, hfb_rect rect,
                         const preview *shown)
{
    hfb_draw_box(list, rect, 4, (hfb_style){.fill = HFB_BACKGROUND});
    if (shown->match == NULL) {
        const hfb_text_style style = {.size = 14, .color = HFB_RED, .align = HFB_CENTRE};
        hfb_draw_text(list, hfb_rect_centre(rect), style,
                      shown->tried ? "This map has a fault. Choose it to see what." : "");
        return;
    }
    hfb_draw_save(list);
    hfb_draw_clip(list, rect);
    if (self->game->view->preview != NULL) {
        self->game->view->preview(shown->match->view, list, rect);
    } else {
        hfb_match_draw_after(shown->match, list, rect, 0);
    }
    hfb_draw_restore(list);
}

static hfb_color difficulty_color(const char *difficulty)
{
    if (strcmp(difficulty, "beginner") == 0) {
        return HFB_GREEN;
    }
    if (strcmp(difficulty, "advanced") == 0) {
        return HFB_RED;
    }
    return strcmp(difficulty, "intermediate") == 0 ? HFB_YELLOW : HFB_DIM;
}

static hfb_progress progress_on(const maps_screen *self, const hfb_map_info *map)
{
    const hfb_history *history = &hfb_profile_game(&self->shell->profile, self->game)->history;
    return hfb_history_progress(history, map->name, mode_of(self)->id);
}

static void draw_caption(const maps_screen *self, hfb_ui *ui, hfb_rect rect,
                         const hfb_map_info *map)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_progress progress = progress_on(self, map);
    const hfb_rect line = hfb_cut_top(&rect, 26, 0);
    const float y = hfb_rect_centre(line).y;
    float right = line.x + line.w;
    if (mode_of(self)->has_stars) {
        hfb_ui_stars(ui, hfb_v2(right - 41, y), 7, progress.stars);
        right -= 58;
    }
    if (progress.played && !self->game->party) {
        char score[HFB_NUMBER_TEXT_SIZE];
        const hfb_text_style best = {.size = 13, .color = HFB_YELLOW, .align = HFB_RIGHT};
        right -=
            hfb_draw_text(list, hfb_v2(right, y), best, hfb_text_grouped(score, progress.score));
    }
    char difficulty[HFB_ID_SIZE];
    hfb_text_copy(difficulty, sizeof difficulty, map->difficulty);
    difficulty[0] = (char)toupper((unsigned char)difficulty[0]);
    const hfb_text_style tag = {.size = 12.5f, .color = difficulty_color(map->difficulty)};
    const float room = right - line.x - hfb_text_width(list, tag, difficulty) - 20;
    const hfb_text_style title = {.size = 18, .bold = true, .max_width = room};
    const float width = hfb_draw_text(list, hfb_v2(line.x, y), title, map->title);
    hfb_draw_text(list, hfb_v2(line.x + width + 10, y + 2), tag, difficulty);
    hfb_draw_paragraph(list, rect, (hfb_text_style){.size = 12.5f, .color = HFB_DIM}, map->about);
}

static bool is_locked(const maps_screen *self, uint32_t index)
{
    const hfb_map_info *maps = self->maps.items;
    return self->game->campaign && !self->editing && mode_of(self)->has_stars && index > 0 &&
           maps[index].shipped && !progress_on(self, &maps[index - 1]).won &&
           !progress_on(self, &maps[index]).won;
}

// NULL makes a new one. A shipped map is edited as a copy.
static void edit_map(const maps_screen *self, const hfb_map_info *map)
{
    hfb_error error;
    if (!hfb_show_editor(self->shell, self->game, map != NULL ? map->path.text : NULL,
                         map != NULL && map->shipped, &error)) {
        hfb_show_error(self->shell, "The map cannot be edited", &error);
    }
}

static void map_card(maps_screen *self, hfb_ui *ui, hfb_rect rect, uint32_t place)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_map_info *map = &self->maps.items[self->first + place];
    const hfb_widget_desc desc = {
        .id = "map",
        .index = (int)place,
        .rect = rect,
        .disabled = is_locked(self, self->first + place),
        .preferred = place == 0,
    };
    const bool chosen = hfb_ui_card(ui, &desc, self->game->color, false).clicked;
    hfb_rect picture = hfb_rect_inset(rect, 8);
    const hfb_rect caption = hfb_cut_bottom(&picture, 58, 4);
    draw_caption(self, ui, (hfb_rect){caption.x + 6, caption.y, caption.w - 12, 64}, map);
    draw_preview(self, list, picture, &self->previews[place]);
    if (desc.disabled) {
        hfb_draw_box(list, picture, 4, (hfb_style){.fill = hfb_fade(HFB_BACKGROUND, 0.8f)});
        hfb_draw_textf(list, hfb_rect_centre(picture),
                       (hfb_text_style){.align = HFB_CENTRE, .max_width = picture.w},
                       "Win %s to open this", map[-1].title);
    }
    if (chosen && self->editing) {
        edit_map(self, map);
    } else if (chosen) {
        play_map(self, map);
    }
}

static void map_cards(maps_screen *self, hfb_ui *ui, hfb_rect area)
{
    if (self->maps.count == 1) {
        map_card(self, ui, hfb_centred(area, area.h * 1.5f, area.h), 0);
        return;
    }
    for (uint32_t i = 0; i < PAGE_SIZE && self->first + i < self->maps.count; i++) {
        map_card(self, ui, hfb_grid_cell(area, COLUMNS, ROWS, 14, i), i);
    }
}

static void mode_tabs(maps_screen *self, hfb_ui *ui, hfb_rect corner)
{
    const hfb_rules *rules = self->game->rules;
    const hfb_button_desc create = {.label = "New map", .color = HFB_GREEN, .lit = true};
    if (self->editing && hfb_ui_button(ui, hfb_cut_right(&corner, 160, 0), &create)) {
        edit_map(self, NULL);
    }
    if (self->editing || rules->mode_count < 2) {
        return;
    }
    const hfb_rect row = hfb_cut_right(&corner, fminf(corner.w, 160 * (float)rules->mode_count), 0);
    for (uint32_t i = 0; i < rules->mode_count; i++) {
        const hfb_button_desc tab = {.label = rules->modes[i].title, .lit = i == self->mode};
        if (hfb_ui_button(ui, hfb_grid_cell(row, rules->mode_count, 1, 8, i), &tab)) {
            self->mode = i;
            list_maps(self);
        }
    }
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    (void)on_top;
    maps_screen *self = screen;
    hfb_page page = hfb_page_begin(self->shell, self->game->title,
                                   self->editing ? "Choose a map to edit" : "Choose a map");
    mode_tabs(self, ui, page.corner);
    const char *about = self->editing ? "A shipped map is edited as a copy, in your own folder."
                                      : mode_of(self)->about;
    const hfb_rect line = hfb_cut_top(&page.body, 8, 14);
    hfb_draw_text(hfb_ui_list(ui), hfb_v2(line.x, line.y),
                  (hfb_text_style){.size = 14, .color = HFB_DIM, .max_width = line.w},
                  about != NULL ? about : "");

    const uint32_t first = hfb_ui_pager(ui, hfb_cut_left(&page.footer, 260, 24), self->maps.count,
                                        PAGE_SIZE, &self->page);
    if (first != self->first) {
        self->first = first;
        drop_previews(self);
    }
    if (self->game->party && !self->editing &&
        hfb_ui_button(ui, hfb_cut_right(&page.footer, 160, 12),
                      &(hfb_button_desc){.label = "Join a host"})) {
        hfb_show_guest_party(self->shell, self->game);
    }
    if (self->mods.count > 0 &&
        hfb_ui_choice(ui, page.footer, "Mod", self->mod > 0 ? mod_name(self) : "None",
                      (uint32_t)self->mods.count + 1, &self->mod)) {
        list_maps(self);
    }
    load_next_preview(self);
    map_cards(self, ui, page.body);
}

static void close_maps(void *screen)
{
    maps_screen *self = screen;
    drop_previews(self);
    free(self->maps.items);
    hfb_listing_free(&self->mods);
}

static const hfb_screen screen = {.title = "Maps",
                                  .frame = frame,
                                  .draw = hfb_page_backdrop,
                                  .resume = list_maps,
                                  .close = close_maps};

void hfb_show_maps(hfb_shell *shell, const hfb_game *game)
{
    if (game->rules->mapless) {
        hfb_start_game(shell, &(hfb_request){.game = game, .setup.seed = hfb_fresh_seed()});
        return;
    }
    const hfb_path mods = hfb_library_path(shell->library, game, "mods");
    const maps_screen initial = {.shell = shell, .game = game, .mods = hfb_folder_list(mods.text)};
    maps_screen *self = hfb_menus_push(shell->menus, &screen, &initial, sizeof initial);
    list_maps(self);
    // Opens where the player has got to.
    uint32_t next = 0;
    while (next + 1 < self->maps.count && progress_on(self, &self->maps.items[next]).won) {
        next++;
    }
    self->page = next / PAGE_SIZE;
    hfb_ui_focus(shell->ui, "map", (int)(next % PAGE_SIZE));
}

void hfb_show_maps_to_edit(hfb_shell *shell, const hfb_game *game)
{
    const maps_screen initial = {.shell = shell, .game = game, .editing = true};
    list_maps(hfb_menus_push(shell->menus, &screen, &initial, sizeof initial));
}
