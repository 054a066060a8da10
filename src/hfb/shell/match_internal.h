// What the shell does with a match: a run, the view of it, its bots and its clock.
#ifndef HFB_SHELL_MATCH_INTERNAL_H
#define HFB_SHELL_MATCH_INTERNAL_H

#include "hfb/net/lockstep/session.h"
#include "hfb/shell/library_internal.h"

typedef struct hfb_match_desc {
    const hfb_library *library;
    const hfb_game *game;
    hfb_run *run; // The match takes it over, even on failure.
    hfb_role role;
    bool playback;        // Ticks come from the run's record.
    hfb_session *session; // Or, if this is not NULL, from here.
    hfb_resources *resources;
    hfb_audio *audio;
    const hfb_view_settings *settings;
    const hfb_bindings *bindings;
    bool newcomer;
} hfb_match_desc;

struct hfb_match {
    const hfb_game *game;
    hfb_run *run;
    void *view;
    hfb_crew crew;
    hfb_session *session;
    uint32_t seats; // At this machine.
    const hfb_bindings *bindings;
    hfb_seating seating;
    hfb_events events;
    bool playback;

    uint32_t speed;
    bool paused;
    uint32_t last_tick;  // The clock stops here.
    double due;          // Ticks owed to the clock, with the fraction of the next.
    double lost;         // Ticks given up because the simulation could not keep pace.
    double last_advance; // 0 while the clock is stopped.
    double last_draw;

    // Requests and news for the screen that shows the match, which clears them.
    bool wants_menu;
    bool wants_pointer;
    bool wants_rewind;
    uint32_t rewind_tick;
    char rewind_label[48];
    const char *refusal;
    bool failed; // Playback has departed from the record.
    hfb_error error;
};

// NULL on failure.
hfb_match *hfb_match_create(const hfb_match_desc *desc, hfb_error *error);
// Accepts NULL.
void hfb_match_destroy(hfb_match *match);

// Gives the seats their devices, and has bots play the players after them.
bool hfb_match_seat(hfb_match *match, const hfb_seating *seating, hfb_error *error);

// Whether no tick is left to play.
bool hfb_match_over(const hfb_match *match);
// One tick, now, which the view observes.
void hfb_match_step(hfb_match *match);
// Up to `ticks` ticks that the view does not see, for at most `seconds` of real time.
void hfb_match_skip(hfb_match *match, uint32_t ticks, double seconds);
void hfb_match_seek(hfb_match *match, uint32_t tick);
// Carries out what hfb_match_rewind asked for.
void hfb_match_go_back(hfb_match *match);

// Runs the ticks that are due. Returns false, and runs none, if the clock has jumped, as it does
// when a laptop's lid was closed.
bool hfb_match_advance(hfb_match *match);
// Time does not count from now until the next advance.
void hfb_match_hold(hfb_match *match);

// The view's HUD and then, if `playing`, its input.
void hfb_match_interact(hfb_match *match, hfb_ui *ui, hfb_rect area, bool playing);
void hfb_match_report(hfb_match *match, hfb_ui *ui, hfb_rect area);
// The view's field, with its effects moved on by the real time since the last call, or by
// `seconds`.
void hfb_match_draw(hfb_match *match, hfb_draw_list *list, hfb_rect area);
void hfb_match_draw_after(hfb_match *match, hfb_draw_list *list, hfb_rect area, float seconds);

#endif
