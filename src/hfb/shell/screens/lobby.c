// Hosting or joining a match between machines. This screen owns the session.
#include <ctype.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/net/lockstep/link.h"
#include "hfb/shell/screens/screens_internal.h"

typedef struct lobby_screen {
    hfb_shell *shell;
    hfb_request request;
    bool hosts;
    uint32_t start_with; // This many guests start the first match; 0 leaves it to the button.
    bool has_played;     // A match of this session has begun.
    hfb_field address;
    hfb_field password;
    hfb_field name;
} lobby_screen;

static void open_session(lobby_screen *self)
{
    hfb_shell *shell = self->shell;
    hfb_meeting meeting = {self->hosts, self->address.text, .password = self->password.text};
    hfb_error error;
    if (!hfb_name_parse(hfb_span_of_text(self->name.text), &meeting.name, &error)) {
        hfb_shell_toast(shell, HFB_RED, error.message);
        return;
    }
    shell->session = hfb_meeting_open(shell->library, &self->request, &meeting, &error);
    self->has_played = false;
    if (shell->session == NULL) {
        hfb_show_error(shell, self->hosts ? "The lobby cannot open" : "You cannot join", &error);
        return;
    }
    hfb_settings *settings = &shell->profile.settings;
    settings->name = meeting.name;
    if (!self->hosts) {
        hfb_text_copy(settings->last_host, sizeof settings->last_host, self->address.text);
    }
    hfb_shell_apply_settings(shell);
}

static void close_session(void *screen)
{
    const lobby_screen *self = screen;
    hfb_session_close(self->shell->session);
    self->shell->session = NULL;
}

static void form(lobby_screen *self, hfb_ui *ui, hfb_rect area)
{
    const hfb_rect panel = hfb_centred(area, 680, 400);
    hfb_ui_panel(ui, panel);
    hfb_rect rows = hfb_rect_inset(panel, 28);
    hfb_draw_paragraph(
        hfb_ui_list(ui), hfb_cut_top(&rows, 48, 14), (hfb_text_style){.color = HFB_DIM},
        self->hosts ? "Friends join with this machine's address. Beyond your own network, your "
                      "router must pass this UDP port on. Nothing listens until you open the lobby."
                    : "Ask the host for the name or address of their machine. Add :PORT if they "
                      "have changed the port. The host chooses the map and sends it to you.");
    bool go = hfb_ui_field(ui, self->shell->menus, hfb_cut_top(&rows, 56, 14), &self->address);
    go |= hfb_ui_field(ui, self->shell->menus, hfb_cut_top(&rows, 56, 14), &self->password);
    go |= hfb_ui_field(ui, self->shell->menus, hfb_cut_top(&rows, 56, 14), &self->name);
    const hfb_button_desc button = {.label = self->hosts ? "Open the lobby" : "Join",
                                    .color = HFB_GREEN,
                                    .size = 20,
                                    .lit = true,
                                    .disabled = self->address.text[0] == '\0',
                                    .preferred = self->address.text[0] != '\0'};
    go |= hfb_ui_button(ui, hfb_cut_bottom(&rows, 56, 0), &button);
    if (go && !button.disabled) {
        open_session(self);
    }
}

// Each seat's team. This machine's own are buttons, which change it.
static void sides(hfb_session *session, hfb_ui *ui, hfb_rect row, uint32_t index)
{
    const hfb_lobby *lobby = hfb_session_lobby(session);
    const hfb_member *member = &lobby->members[index];
    for (uint32_t seat = 0; seat < member->seats; seat++) {
        const hfb_rect cell = hfb_grid_cell(row, HFB_MAX(member->seats, 2), 1, 6, seat);
        const uint32_t side = hfb_member_side(member, seat);
        const hfb_color color = hfb_player_colors[side];
        char team[32];
        hfb_text_format(team, sizeof team, "%s team", hfb_player_color_names[side]);
        const hfb_button_desc button = {
            team,           "Change sides", .id = "Side", .index = (int)seat,
            .color = color, .size = 14,     .lit = true};
        if (index != lobby->own || seat >= hfb_session_seats(session)) {
            hfb_draw_text(hfb_ui_list(ui), hfb_rect_centre(cell),
                          (hfb_text_style){14, color, true, .align = HFB_CENTRE}, team);
        } else if (hfb_ui_button(ui, cell, &button)) {
            hfb_session_choose_side(session, seat, 1 - side);
        }
    }
}

static void member_row(hfb_session *session, hfb_ui *ui, hfb_rect rect, uint32_t index)
{
    const hfb_lobby *lobby = hfb_session_lobby(session);
    hfb_draw_list *list = hfb_ui_list(ui);
    const hfb_member *member = &lobby->members[index];
    const float y = hfb_rect_centre(rect).y;
    hfb_ui_panel(ui, rect);
    const hfb_text_style name = {20, index == lobby->own ? HFB_YELLOW : HFB_TEXT, true,
                                 .max_width = 0.25f * rect.w};
    hfb_draw_text(list, hfb_v2(rect.x + 20, y), name, member->name.text);
    const hfb_text_style dim = {.color = HFB_DIM};
    const hfb_rect seats = {rect.x + 0.3f * rect.w, rect.y + 4, 0.42f * rect.w, rect.h - 8};
    if (lobby->teams) {
        sides(session, ui, seats, index);
    } else {
        hfb_draw_textf(list, hfb_v2(seats.x, y), dim, "%u %s", member->seats,
                       member->seats == 1 ? "player" : "players");
    }
    char way[32] = "Host";
    hfb_draw_text(list, hfb_v2(rect.x + 0.75f * rect.w, y), dim,
                  index == 0 ? way
                             : hfb_text_format(way, sizeof way, "%u ms", member->round_trip_ms));
    const hfb_text_style state = {.color = member->ready ? HFB_GREEN : HFB_ORANGE,
                                  .align = HFB_RIGHT};
    hfb_draw_text(list, hfb_v2(rect.x + rect.w - 20, y), state,
                  member->ready ? "Ready" : "At the results");
}

static void begin_match(lobby_screen *self, hfb_run *run, hfb_error *error)
{
    self->start_with = 0;
    self->has_played = true;
    if (!hfb_start_run(self->shell, &self->request, run, error)) {
        hfb_show_error(self->shell, "The match cannot start", error);
    }
}

static void host_row(lobby_screen *self, hfb_ui *ui, hfb_rect row)
{
    hfb_session *session = self->shell->session;
    const uint32_t guests = hfb_session_lobby(session)->count - 1;
    const hfb_button_desc start = {.label = "Start",
                                   .color = HFB_GREEN,
                                   .size = 22,
                                   .lit = true,
                                   .disabled = guests == 0 || !hfb_session_ready(session),
                                   .preferred = true};
    const bool pressed = hfb_ui_button(ui, hfb_cut_right(&row, 300, 0), &start);
    hfb_draw_textf(hfb_ui_list(ui), hfb_v2(row.x, hfb_rect_centre(row).y),
                   (hfb_text_style){.color = HFB_DIM}, "%sListening on UDP port %u.",
                   guests == 0 ? "Waiting for friends to join. " : "", hfb_session_port(session));
    if (pressed || (self->start_with > 0 && guests >= self->start_with)) {
        hfb_error error;
        const hfb_bot *const *bots = self->request.game->bots;
        const hfb_match_plan plan = {bots, bots[self->request.seating.bot]->id, 0};
        begin_match(self,
                    hfb_meeting_start(self->shell->library, &self->request, session, &plan, &error),
                    &error);
        self->request.setup.seed = hfb_fresh_seed();
    }
}

static void guest_row(lobby_screen *self, hfb_ui *ui, hfb_rect row)
{
    hfb_session *session = self->shell->session;
    const float progress = hfb_session_progress(session);
    const char *status = progress > 0 ? "Receiving the level" : "Waiting for the host to start";
    // The focus rests here, so that a spare press does not leave the lobby.
    hfb_ui_widget(ui, &(hfb_widget_desc){.id = "Start", .rect = row, .preferred = true});
    hfb_draw_text(hfb_ui_list(ui), hfb_rect_centre(hfb_cut_top(&row, 36, 4)),
                  (hfb_text_style){.size = 20, .color = HFB_DIM, .align = HFB_CENTRE},
                  hfb_session_lobby(session)->count == 0 ? "Calling the host" : status);
    if (progress > 0) {
        hfb_ui_meter(ui, hfb_centred(row, 400, 8), progress, HFB_GREEN);
    }
    hfb_run *run = hfb_session_take_run(session);
    if (run != NULL) {
        begin_match(self, run, &(hfb_error){0});
    }
}

static void room(lobby_screen *self, hfb_ui *ui, hfb_rect area)
{
    const hfb_lobby *lobby = hfb_session_lobby(self->shell->session);
    area = hfb_centred(area, 900, area.h);
    const hfb_rect heading = hfb_cut_top(&area, 24, 12);
    hfb_draw_text(hfb_ui_list(ui), hfb_v2(heading.x, hfb_rect_centre(heading).y),
                  (hfb_text_style){.size = 18, .max_width = heading.w}, lobby->about);
    const hfb_rect row = hfb_cut_bottom(&area, 56, 18);
    for (uint32_t i = 0; i < lobby->count; i++) {
        member_row(self->shell->session, ui, hfb_grid_cell(area, 1, HFB_MAX_PLAYERS, 6, i), i);
    }
    (self->hosts ? host_row : guest_row)(self, ui, row);
}

static void report_fault(lobby_screen *self, const hfb_error *fault)
{
    hfb_question message = {.heading = self->has_played ? "The match has ended"
                                                        : "You are not in the lobby"};
    hfb_text_format(message.text, sizeof message.text, "%s.%s", fault->message,
                    self->has_played ? " What was played is under Replays." : "");
    message.text[0] = (char)toupper((unsigned char)message.text[0]);
    close_session(self);
    hfb_ui_play(self->shell->ui, HFB_UI_REFUSE);
    hfb_show_question(self->shell, &message);
}

static void frame(void *screen, hfb_ui *ui, bool on_top)
{
    lobby_screen *self = screen;
    hfb_shell *shell = self->shell;
    if (on_top && shell->session != NULL && hfb_session_fault(shell->session) != NULL) {
        report_fault(self, hfb_session_fault(shell->session));
    }
    const hfb_page page = hfb_page_begin(shell, self->request.game->title,
                                         self->hosts ? "Host a match" : "Join a match");
    (shell->session == NULL ? form : room)(self, ui, page.body);
}

static const hfb_screen screen = {
    .title = "Lobby", .frame = frame, .draw = hfb_page_backdrop, .close = close_session};

void hfb_show_lobby(hfb_shell *shell, const hfb_request *request, const hfb_meeting *meeting)
{
    const lobby_screen initial = {
        .shell = shell,
        .request = *request,
        .hosts = meeting->hosts,
        .start_with = meeting->guests,
        .address = {.label = meeting->hosts ? "Port" : "Host",
                    .placeholder = meeting->hosts ? NULL : "192.168.1.20",
                    .max_characters = HFB_ADDRESS_SIZE - 1,
                    .preferred = !meeting->hosts && shell->profile.settings.last_host[0] == '\0'},
        .password = {.label = "Password", .placeholder = "None", .max_characters = 64},
        .name = {.label = "Your name",
                 .max_characters = HFB_NAME_MAX_CHARACTERS,
                 .replacing = true},
    };
    lobby_screen *self = hfb_menus_push(shell->menus, &screen, &initial, sizeof initial);
    hfb_text_copy(self->name.text, HFB_FIELD_SIZE, shell->profile.settings.name.text);
    hfb_text_copy(self->password.text, HFB_FIELD_SIZE,
                  meeting->password != NULL ? meeting->password : "");
    if (meeting->address != NULL) {
        hfb_text_copy(self->address.text, HFB_FIELD_SIZE, meeting->address);
        open_session(self);
    } else if (meeting->hosts) {
        hfb_text_format(self->address.text, HFB_FIELD_SIZE, "%d", HFB_DEFAULT_PORT);
    } else {
        hfb_text_copy(self->address.text, HFB_FIELD_SIZE, shell->profile.settings.last_host);
    }
}
