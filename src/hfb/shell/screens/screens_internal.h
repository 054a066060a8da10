// The screens that every game shares. Each hfb_show_ call opens one on top of the others.
#ifndef HFB_SHELL_SCREENS_SCREENS_INTERNAL_H
#define HFB_SHELL_SCREENS_SCREENS_INTERNAL_H

#include "hfb/net/browse.h"
#include "hfb/shell/meeting_internal.h"
#include "hfb/shell/shell_internal.h"
#include "hfb/ui/field.h"
#include "hfb/ui/layout.h"
#include "hfb/ui/widgets.h"

// A run that a person is playing. The play screen owns it; the screens above it borrow it.
typedef struct hfb_sitting {
    hfb_shell *shell;
    hfb_match *match;
    hfb_run_name file;
    uint32_t depth; // How many screens lie under the play screen.
    bool abandoned; // It is not to be saved.
    bool sent;      // It has been queued for the score server.
    hfb_path mod;   // As in hfb_request, if it is known.
    bool trial;     // An editor is testing its map.
} hfb_sitting;

// `game` is the one selected at first, or NULL.
void hfb_show_front(hfb_shell *shell, const hfb_game *game);
// The way into a game: its title screen if it has one, and then its maps.
void hfb_show_game(hfb_shell *shell, const hfb_game *game);
void hfb_show_party(hfb_shell *shell, const hfb_request *request, const char *map_title);
// The same choice of players, for a match that another machine hosts.
void hfb_show_guest_party(hfb_shell *shell, const hfb_game *game);
// It asks for the address if the meeting has none. The name is the player's.
void hfb_show_lobby(hfb_shell *shell, const hfb_request *request, const hfb_meeting *meeting);
void hfb_show_results(hfb_sitting *sitting);
void hfb_show_maps(hfb_shell *shell, const hfb_game *game);
// The same choice of map, to edit one.
void hfb_show_maps_to_edit(hfb_shell *shell, const hfb_game *game);
// `file` may be a listed map's name, or NULL or missing for a new map. With `copy`, it is saved in
// the player's folder.
bool hfb_show_editor(hfb_shell *shell, const hfb_game *game, const char *file, bool copy,
                     hfb_error *error);
void hfb_show_options(hfb_shell *shell, const hfb_game *game);
void hfb_show_help(hfb_shell *shell, const hfb_game *game);
void hfb_show_about(hfb_shell *shell);
// Opens on the table of `setup`, or of the best run if that is NULL.
void hfb_show_scores(hfb_shell *shell, const hfb_game *game, const hfb_setup *setup);
// Opens on the board of `table`, if the server has one.
void hfb_show_boards(hfb_shell *shell, const hfb_game *game, hfb_table table);
void hfb_show_replays(hfb_shell *shell, const hfb_game *game);
void hfb_show_pause(hfb_sitting *sitting);
void hfb_show_game_over(hfb_sitting *sitting);

// These take over `run`. `file` is the save that it came from, or NULL for a new run. NULL or false
// on failure.
hfb_sitting *hfb_show_play(hfb_shell *shell, const hfb_game *game, hfb_run *run, const char *file,
                           hfb_error *error);
bool hfb_show_replay(hfb_shell *shell, const hfb_game *game, hfb_run *run, hfb_error *error);
// Borrows `match`, and closes when it is over.
void hfb_show_bot(hfb_shell *shell, hfb_match *match);

// These load what they need, and show any error themselves.
void hfb_start_game(hfb_shell *shell, const hfb_request *request);
// The same for a run that is loaded already, which it takes over. It shows no error.
bool hfb_start_run(hfb_shell *shell, const hfb_request *request, hfb_run *run, hfb_error *error);
// Plays `run`, which it takes over, and keeps no save or score of it.
void hfb_start_trial(hfb_shell *shell, const hfb_game *game, hfb_run *run);
void hfb_continue_game(hfb_shell *shell, const char *path);
void hfb_watch_file(hfb_shell *shell, const char *path);
// Closes the play screen and those above it; the second then plays the same content afresh.
void hfb_sitting_leave(hfb_sitting *sitting);
void hfb_sitting_restart(hfb_sitting *sitting);
// Each frame of play: if its key was pressed, goes to the editor on the same world, and says so.
bool hfb_sitting_swap(hfb_sitting *sitting, hfb_ui *ui);
// Whether its world can be saved as a new map, and doing that.
bool hfb_sitting_has_world(const hfb_sitting *sitting);
void hfb_sitting_save_world(const hfb_sitting *sitting);
// Opens the replay of the finished run.
void hfb_sitting_watch(const hfb_sitting *sitting);
// Whether the run has a board on the chosen server, and queueing it for that.
bool hfb_sitting_ranks(const hfb_sitting *sitting);
void hfb_sitting_send(hfb_sitting *sitting);

void hfb_show_error(hfb_shell *shell, const char *heading, const hfb_error *error);

typedef struct hfb_question {
    const char *heading;
    char text[1024];
    const char *yes; // The label of the button that goes ahead; NULL for a plain message.
    void (*confirm)(void *context);
    void *context;
} hfb_question;

void hfb_show_question(hfb_shell *shell, const hfb_question *question);

// A zeroed one is ready. Destroy its match before it goes.
typedef struct hfb_backdrop {
    const hfb_game *game;
    hfb_match *match;
    bool is_short;
    bool unfocused;
} hfb_backdrop;

// Call it each frame that it should play. Naming another game starts that one.
void hfb_backdrop_run(hfb_backdrop *self, hfb_shell *shell, const hfb_game *game);
void hfb_backdrop_draw(const hfb_backdrop *self, hfb_draw_list *list, hfb_rect area);

// What full-screen menus have in common: a heading, a Back button, key hints and the room between.
typedef struct hfb_page {
    hfb_rect body;
    hfb_rect corner; // Beside the heading.
    hfb_rect footer; // Between the Back button and the hints.
} hfb_page;

// Closes the screen when the player goes back. `subtitle` may be NULL.
hfb_page hfb_page_begin(hfb_shell *shell, const char *title, const char *subtitle);
// The canvas less its margins, no wider than reads well.
hfb_rect hfb_page_area(const hfb_ui *ui);
// The keys for moving and choosing, for the device in use, ending at the right of `rect`.
void hfb_page_hints(hfb_ui *ui, hfb_rect rect, bool can_go_back);
// A quiet grid over the whole canvas. Suits hfb_screen.draw.
void hfb_page_backdrop(void *self, hfb_draw_list *list);

typedef struct hfb_score_line {
    uint64_t rank;
    const char *name;
    uint64_t score;
    uint32_t stars;
    char date[HFB_DATE_SIZE];
    bool own; // It is picked out as the player's.
} hfb_score_line;

hfb_score_line hfb_line_of_record(const hfb_record *record, uint32_t rank);
hfb_score_line hfb_line_of_online_row(const hfb_online_row *row);
void hfb_score_row(hfb_ui *ui, hfb_rect rect, const hfb_score_line *line);

// The online tab of the options. A zeroed one is ready.
typedef struct hfb_server_tab {
    hfb_field url;
    hfb_field join_code;
    hfb_field token;
    bool shows_token;
} hfb_server_tab;

void hfb_server_tab_frame(hfb_server_tab *tab, hfb_shell *shell, hfb_rect column);

// The controls tab of the options. A zeroed one is ready.
typedef struct hfb_controls_tab {
    uint32_t page;
} hfb_controls_tab;

void hfb_controls_tab_frame(hfb_controls_tab *tab, hfb_shell *shell, const hfb_game *game,
                            const hfb_page *page);

#endif
