// Choosing a score server.
#include <string.h>

#include "hfb/base/text.h"
#include "hfb/shell/screens/screens_internal.h"

static void fill_fields(hfb_server_tab *tab, const hfb_server *server)
{
    tab->url = (hfb_field){.label = "Server", .placeholder = "https://scores.example.org"};
    tab->join_code = (hfb_field){.label = "Join code", .placeholder = "If the server asks for one"};
    tab->token = (hfb_field){.label = "Token", .replacing = true};
    hfb_text_copy(tab->url.text, sizeof tab->url.text, server->url);
    hfb_text_copy(tab->join_code.text, sizeof tab->join_code.text, server->join_code);
    hfb_text_copy(tab->token.text, sizeof tab->token.text, server->token);
}

// NULL for a field that still shows the present server's value, which must not go to another.
static const char *if_edited(const hfb_field *field, const char *shown)
{
    return strcmp(field->text, shown) != 0 ? field->text : NULL;
}

static bool is_edited(const hfb_server_tab *tab, const hfb_server *server)
{
    return if_edited(&tab->url, server->url) != NULL ||
           if_edited(&tab->token, server->token) != NULL ||
           if_edited(&tab->join_code, server->join_code) != NULL;
}

static void apply(hfb_server_tab *tab, hfb_shell *shell)
{
    const hfb_server *server = &shell->online.server;
    const hfb_server_change change = {
        .url = tab->url.text,
        .token = if_edited(&tab->token, server->token),
        .join_code = if_edited(&tab->join_code, server->join_code),
        .choose = true,
    };
    hfb_error error;
    char text[HFB_ERROR_TEXT_SIZE];
    if (!hfb_online_change(&shell->online, &change, &error)) {
        hfb_shell_toast(shell, HFB_RED, hfb_error_text(&error, text));
        return;
    }
    fill_fields(tab, server);
    hfb_shell_toast(shell, HFB_GREEN,
                    server->url[0] != '\0' ? "Your scores will go to this server"
                                           : "Your scores will stay on this computer");
}

void hfb_server_tab_frame(hfb_server_tab *tab, hfb_shell *shell, hfb_rect column)
{
    hfb_ui *ui = shell->ui;
    const hfb_server *server = &shell->online.server;
    if (tab->url.label == NULL) {
        fill_fields(tab, server);
    }
    bool entered = hfb_ui_field(ui, shell->menus, hfb_cut_top(&column, 46, 8), &tab->url);
    entered |= hfb_ui_field(ui, shell->menus, hfb_cut_top(&column, 46, 8), &tab->join_code);
    if (server->url[0] != '\0') {
        hfb_ui_toggle(ui, hfb_cut_top(&column, 46, 8), "Show my token", &tab->shows_token);
    }
    if (server->url[0] != '\0' && tab->shows_token) {
        entered |= hfb_ui_field(ui, shell->menus, hfb_cut_top(&column, 46, 8), &tab->token);
    }
    hfb_rect row = hfb_cut_top(&column, 46, 18);
    const bool edited = is_edited(tab, server);
    const hfb_button_desc use = {
        .label = "Apply", .color = HFB_GREEN, .lit = edited, .disabled = !edited};
    const hfb_button_desc leave = {.label = "Play offline", .disabled = server->url[0] == '\0'};
    entered |= hfb_ui_button(ui, hfb_cut_left(&row, 180, 8), &use);
    if (hfb_ui_button(ui, hfb_cut_left(&row, 180, 8), &leave)) {
        tab->url.text[0] = '\0';
        entered = true;
    }
    if (entered) {
        apply(tab, shell);
    }
    hfb_draw_paragraph(hfb_ui_list(ui), column, (hfb_text_style){.size = 14, .color = HFB_DIM},
                       "Nothing is sent until you choose a server. Then each finished run goes "
                       "to it, with your name, and anyone there can watch it.\n\nA name belongs "
                       "to the first token that uses it. To keep yours on another computer, enter "
                       "this token there. Show it to nobody else.");
}
