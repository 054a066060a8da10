// Setting up a party game: who joins on which device, their colours, and the bots.
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

typedef struct party_screen {
    hfb_shell *shell;
    hfb_request request;
    hfb_setup_title title; // Empty for guests.
    uint32_t seats;
    uint32_t colors[HFB_MAX_PLAYERS];
    uint32_t bots;
    bool guests; // Another machine hosts, and chooses the bots and the colours.
} party_screen;

static uint32_t seat_of(const party_screen *self, int device)
{
    uint32_t seat = 0;
    while (seat < self->seats && self->request.seating.devices[seat] != device) {
        seat++;
    }
    return seat;
}

static void join(party_screen *self, int device)
{
    self->request.seating.devices[self->seats++] = device;
    hfb_ui_play(self->shell->ui, HFB_UI_PRESS);
}

static void leave(party_screen *self, uint32_t seat)
{
    int *devices = self->request.seating.devices;
    const uint32_t color = self->colors[seat];
    for (self->seats--; seat < self->seats; seat++) {
        devices[seat] = devices[seat + 1];
        self->colors[seat] = self->colors[seat + 1];
    }
    self->colors[seat] = color;
}

// Returns whether somebody joined, so that their press does nothing else.
static bool take_newcomers(party_screen *self, const hfb_input *input)
{
    const char *const joining[] = {"Return", "Space", "pad a", "pad start"};
    const uint32_t before = self->seats;
    for (uint32_t i = 0; i < input->press_count * HFB_COUNT(joining); i++) {
        const hfb_press press = input->presses[i / HFB_COUNT(joining)];
        if (press.control == hfb_control_find(joining[i % HFB_COUNT(joining)]) &&
            seat_of(self, press.device) == self->seats &&
            self->seats < hfb_game_seats(self->request.game)) {
            join(self, press.device);
        }
    }
    return self->seats > before;
}

static bool has_teams(const party_screen *self)
{
    return hfb_rules_mode(self->request.game->rules, self->request.setup.mode)->teams;
}

// Whoever had the colour gets this seat's old one, so no two are alike, unless they are teams.
static void choose_color(party_screen *self, hfb_ui *ui, hfb_rect rect, uint32_t seat)
{
    char label[32];
    uint32_t color = self->colors[seat];
    hfb_text_format(label, sizeof label, "Player %u", seat + 1);
    if (has_teams(self)) {
        self->colors[seat] %= 2;
        char team[32];
        hfb_text_format(team, sizeof team, "%s team", hfb_player_color_names[color % 2]);
        hfb_ui_choice(ui, rect, label, team, 2, &self->colors[seat]);
        return;
    }
    hfb_ui_choice(ui, rect, label, hfb_player_color_names[color], HFB_MAX_PLAYERS, &color);
    for (uint32_t other = 0; other < HFB_MAX_PLAYERS; other++) {
        self->colors[other] =
            self->colors[other] == color ? self->colors[seat] : self->colors[other];
    }
    self->colors[seat] = color;
}

static void seat_card(party_screen *self, hfb_ui *ui, hfb_rect rect, uint32_t seat)
{
    hfb_draw_list *list = hfb_ui_list(ui);
    hfb_ui_panel(ui, rect);
    if (seat >= self->seats) {
        const bool keys_free = seat_of(self, 0) == self->seats;
        hfb_draw_text(list, hfb_rect_centre(rect),
                      (hfb_text_style){.color = HFB_DIM, .align = HFB_CENTRE},
                      keys_free ? "Press A or Enter to join" : "Press A on a pad to join");
        return;
    }
    hfb_rect area = hfb_rect_inset(rect, 14);
    const hfb_button_desc out = {.label = "Leave", .index = (int)seat, .size = 14};
    const bool leaving = hfb_ui_button(ui, hfb_cut_bottom(&area, 38, 8), &out);
    if (!self->guests) {
        choose_color(self, ui, hfb_cut_bottom(&area, 42, 8), seat);
    }
    const hfb_color color = self->guests ? HFB_TEXT : hfb_player_colors[self->colors[seat]];
    const hfb_vec2 centre = hfb_rect_centre(area);
    const int device = self->request.seating.devices[seat];
    hfb_draw_ngon(list, hfb_v2(centre.x, centre.y - 20), 52, 6, 0,
                  (hfb_style){color, 3, hfb_fade(color, 0.2f), 14});
    hfb_draw_textf(list, hfb_v2(centre.x, centre.y - 20),
                   (hfb_text_style){.size = 44, .bold = true, .align = HFB_CENTRE}, "%u", seat + 1);
    char name[32] = "Keyboard and mouse";
    hfb_draw_text(list, hfb_v2(centre.x, centre.y + 58), (hfb_text_style){.align = HFB_CENTRE},
                  device == 0 ? name : hfb_text_format(name, sizeof name, "Pad %d", device));
    if (leaving || (device > 0 && !hfb_ui_is_deaf(ui) && !hfb_ui_input(ui)->connected[device])) {
        leave(self, seat);
    }
}

static void choose_bots(party_screen *self, hfb_ui *ui, hfb_rect *row)
{
    const hfb_game *game = self->request.game;
    const uint32_t most = HFB_MIN(game->rules->max_bots, HFB_MAX_PLAYERS - self->seats);
    char count[16];
    self->bots = HFB_MIN(self->bots, most);
    hfb_ui_choice(ui, hfb_cut_left(row, 260, 12), "Bots",
                  hfb_text_format(count, sizeof count, "%u", self->bots), most + 1, &self->bots);
    uint32_t kinds = 0;
    while (game->bots[kinds] != NULL) {
        kinds++;
    }
    uint32_t *kind = &self->request.seating.bot;
    hfb_ui_choice(ui, hfb_cut_left(row, 320, 12), "Their skill", game->bots[*kind]->id, kinds,
                  kind);
}

static hfb_request make_request(const party_screen *self)
{
    hfb_request request = self->request;
    request.setup.players = self->seats;
    request.setup.seed = hfb_fresh_seed();
    request.seating.chosen = self->seats > 1; // Alone, a player may use any device.
    hfb_setup_set_bots(&request.setup, self->bots);
    for (uint32_t player = 0; player < HFB_MAX_PLAYERS; player++) {
        hfb_setup_set_color(&request.setup, player, self->colors[player]);
    }
    return request;
}

static void start_buttons(party_screen *self, hfb_ui *ui, hfb_rect row)
{
    const hfb_request request = make_request(self);
    const hfb_button_desc start = {.label = self->guests ? "Find the host" : "Start",
                                   .color = HFB_GREEN,
                                   .size = 22,
                                   .lit = true,
                                   .disabled = self->seats == 0,
                                   .preferred = true};
    const hfb_button_desc host = {.label = "Host for other machines", .disabled = self->seats == 0};
    const bool starting = hfb_ui_button(ui, hfb_cut_right(&row, 300, 12), &start) ||
                          (self->seats > 0 && hfb_ui_pressed(ui, "pad start") > 0);
    if (self->guests ? starting : hfb_ui_button(ui, hfb_cut_right(&row, 240, 0), &host)) {
        hfb_show_lobby(self->shell, &request, &(hfb_meeting){.hosts = !self->guests});
    } else if (starting) {
        hfb_start_game(self->shell, &request);
    }
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    party_screen *self = screen;
    hfb_ui_set_deaf(ui, !on_top || take_newcomers(self, hfb_ui_input(ui)));
    hfb_page page = hfb_page_begin(self->shell, self->request.game->title, "Who is playing?");
    hfb_draw_text(hfb_ui_list(ui),
                  hfb_v2(page.corner.x + page.corner.w, hfb_rect_centre(page.corner).y),
                  (hfb_text_style){.size = 20, .align = HFB_RIGHT, .max_width = page.corner.w},
                  self->title.text);
    hfb_rect row = hfb_cut_bottom(&page.body, 56, 18);
    const uint32_t cards = hfb_game_seats(self->request.game);
    for (uint32_t seat = 0; seat < cards; seat++) {
        seat_card(self, ui, hfb_grid_cell(page.body, cards, 1, 14, seat), seat);
    }
    if (!self->guests) {
        choose_bots(self, ui, &row);
    }
    start_buttons(self, ui, row);
}

static const hfb_screen screen = {.title = "Players", .frame = frame, .draw = hfb_page_backdrop};

static void show(hfb_shell *shell, const hfb_request *request, hfb_setup_title title, bool guests)
{
    party_screen self = {.shell = shell,
                         .request = *request,
                         .title = title,
                         .bots = request->game->rules->default_bots,
                         .guests = guests};
    for (uint32_t player = 0; player < HFB_MAX_PLAYERS; player++) {
        self.colors[player] = player;
    }
    self.bots |= has_teams(&self); // An odd number, to make the sides even for one person.
    self.request.seating.bot = hfb_usual_bot(shell, request->game);
    // Whoever chose the map is the first player.
    const hfb_input *input = hfb_ui_input(shell->ui);
    join(&self, input->press_count > 0 ? input->presses[input->press_count - 1].device : 0);
    hfb_menus_push(shell->menus, &screen, &self, sizeof self);
}

void hfb_show_party(hfb_shell *shell, const hfb_request *request, const char *map_title)
{
    hfb_setup_title title;
    hfb_text_format(title.text, sizeof title.text, "%s · %s", map_title,
                    hfb_rules_mode(request->game->rules, request->setup.mode)->title);
    show(shell, request, title, false);
}

void hfb_show_guest_party(hfb_shell *shell, const hfb_game *game)
{
    show(shell, &(hfb_request){.game = game}, (hfb_setup_title){0}, true);
}
