#include "hfb/ui/ui.h"

#include <string.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/ui/focus_internal.h"

enum {
    MEMORY_SLOTS = 1024,
    MAX_PROBES = 16,
    MAX_QUEUED = 16
};

typedef enum intent {
    NOTHING,
    UP,
    DOWN,
    LEFT,
    RIGHT,
    ACCEPT,
    BACK
} intent;

static const struct {
    const char *control;
    intent intent;
} menu_controls[] = {
    {"Up", UP},         {"pad up", UP},           {"pad lstick up", UP},
    {"Down", DOWN},     {"pad down", DOWN},       {"pad lstick down", DOWN},
    {"Left", LEFT},     {"pad left", LEFT},       {"pad lstick left", LEFT},
    {"Right", RIGHT},   {"pad right", RIGHT},     {"pad lstick right", RIGHT},
    {"Return", ACCEPT}, {"Keypad Enter", ACCEPT}, {"pad a", ACCEPT},
    {"Escape", BACK},   {"pad b", BACK},
};

static const hfb_sound_desc ui_sounds[HFB_UI_SOUND_COUNT] = {
    [HFB_UI_MOVE] = {{{.pitch = 1320, .seconds = 0.03f, .volume = 0.1f}}},
    [HFB_UI_PRESS] = {{{HFB_TRIANGLE, .pitch = 660, .end_pitch = 990, .seconds = 0.08f,
                        .volume = 0.35f}}},
    [HFB_UI_BACK] = {{{HFB_TRIANGLE, .pitch = 620, .end_pitch = 410, .seconds = 0.09f,
                       .volume = 0.3f}}},
    [HFB_UI_REFUSE] = {{{HFB_SQUARE, .pitch = 150, .seconds = 0.07f, .volume = 0.15f},
                        {HFB_SQUARE, .pitch = 120, .seconds = 0.1f, .delay = 0.08f,
                         .volume = 0.15f}}},
};

// What one id remembers from frame to frame. It is forgotten after a frame without it.
typedef struct memory {
    uint64_t id;
    uint64_t frame;
    double value;
    float press;
    bool active;
} memory;

struct hfb_ui {
    hfb_audio *audio;
    hfb_sound sounds[HFB_UI_SOUND_COUNT];
    intent intents[HFB_CONTROL_COUNT];
    hfb_control click;
    hfb_input idle;

    hfb_draw_list *list;
    const hfb_input *input;
    float seconds;
    uint64_t frame;
    hfb_ui_mode mode;
    bool deaf;
    bool clicked;
    bool has_pointer;

    // Presses are served one a frame, so that each sees where the one before left the focus.
    intent queue[MAX_QUEUED];
    uint32_t queued;
    intent intent;

    uint64_t focus;
    bool focus_was_set; // In this frame, perhaps to a widget that exists only from the next.
    uint64_t preferred;
    uint64_t held;
    hfb_focus_stop *stops;
    size_t stop_count;
    size_t stop_capacity;
    memory memories[MEMORY_SLOTS];
};

hfb_ui *hfb_ui_create(hfb_audio *audio)
{
    hfb_ui *ui = hfb_alloc(1, sizeof *ui);
    ui->audio = audio;
    for (size_t i = 0; i < HFB_UI_SOUND_COUNT; i++) {
        ui->sounds[i] = hfb_sound_create(audio, &ui_sounds[i]);
    }
    for (size_t i = 0; i < HFB_COUNT(menu_controls); i++) {
        ui->intents[hfb_control_find(menu_controls[i].control)] = menu_controls[i].intent;
    }
    ui->click = hfb_control_find("mouse left");
    ui->idle.pointer = hfb_v2(-1, -1);
    ui->frame = 1;
    return ui;
}

void hfb_ui_destroy(hfb_ui *ui)
{
    if (ui != NULL) {
        free(ui->stops);
        free(ui);
    }
}

static void read_presses(hfb_ui *ui)
{
    ui->clicked = false;
    for (uint32_t i = 0; i < ui->input->press_count; i++) {
        const hfb_press press = ui->input->presses[i];
        const intent meant = ui->intents[press.control];
        ui->clicked = ui->clicked || (press.control == ui->click && !press.repeat);
        if (meant != NOTHING && !(press.repeat && meant >= ACCEPT) && ui->queued < MAX_QUEUED) {
            ui->queue[ui->queued++] = meant;
        }
    }
    ui->intent = NOTHING;
    if (ui->queued > 0) {
        ui->intent = ui->queue[0];
        memmove(ui->queue, ui->queue + 1, --ui->queued * sizeof *ui->queue);
    }
}

void hfb_ui_begin(hfb_ui *ui, hfb_draw_list *list, const hfb_input *input, float seconds)
{
    ui->list = list;
    ui->input = input != NULL ? input : &ui->idle;
    ui->idle.last_used = ui->input->last_used;
    ui->seconds = seconds;
    ui->frame++;
    ui->mode = HFB_UI_FULL;
    ui->deaf = false;
    ui->has_pointer = false;
    ui->focus_was_set = false;
    ui->preferred = 0;
    ui->stop_count = 0;
    if (ui->input->held[0][ui->click] == 0) {
        ui->held = 0;
    }
    read_presses(ui);
}

static const hfb_focus_stop *find_stop(const hfb_ui *ui, uint64_t id)
{
    for (size_t i = 0; i < ui->stop_count; i++) {
        if (ui->stops[i].id == id) {
            return &ui->stops[i];
        }
    }
    return NULL;
}

// Drops what was meant for the game, keeping only presses of "back".
static void drop_queued_moves(hfb_ui *ui)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ui->queued; i++) {
        if (ui->queue[i] == BACK) {
            ui->queue[kept++] = BACK;
        }
    }
    ui->queued = kept;
}

void hfb_ui_end(hfb_ui *ui)
{
    if (ui->focus_was_set) {
        return;
    }
    if (ui->stop_count == 0) {
        drop_queued_moves(ui);
        return;
    }
    const hfb_focus_stop *from = find_stop(ui, ui->focus);
    if (from == NULL) {
        from = ui->preferred != 0 ? find_stop(ui, ui->preferred) : ui->stops;
    }
    const hfb_vec2 directions[] = {
        [UP] = {0, -1}, [DOWN] = {0, 1}, [LEFT] = {-1, 0}, [RIGHT] = {1, 0}};
    const hfb_focus_stop *to = NULL;
    if (ui->intent >= UP && ui->intent <= RIGHT) {
        to = hfb_focus_next(ui->stops, ui->stop_count, from, directions[ui->intent]);
    }
    ui->focus = to != NULL ? to->id : from->id;
}

hfb_draw_list *hfb_ui_list(const hfb_ui *ui)
{
    return ui->list;
}

const hfb_input *hfb_ui_input(const hfb_ui *ui)
{
    return ui->deaf ? &ui->idle : ui->input;
}

float hfb_ui_seconds(const hfb_ui *ui)
{
    return ui->seconds;
}

void hfb_ui_set_mode(hfb_ui *ui, hfb_ui_mode mode)
{
    ui->mode = mode;
}

bool hfb_ui_set_deaf(hfb_ui *ui, bool deaf)
{
    const bool before = ui->deaf;
    ui->deaf = deaf;
    return before;
}

bool hfb_ui_is_deaf(const hfb_ui *ui)
{
    return ui->deaf;
}

void hfb_ui_play(hfb_ui *ui, hfb_ui_sound sound)
{
    hfb_sound_play(ui->audio, ui->sounds[sound], 1, 0);
}

static uint64_t id_of(const char *id, int index)
{
    return hfb_hash_bytes((uint64_t)index, id, strlen(id)) | 1;
}

// A new memory starts with the value `fresh`.
static memory *recall(hfb_ui *ui, uint64_t id, double fresh)
{
    memory *oldest = NULL;
    for (uint64_t probe = 0; probe < MAX_PROBES; probe++) {
        memory *slot = &ui->memories[(id / 2 + probe) % MEMORY_SLOTS];
        if (slot->id == id && slot->frame + 1 >= ui->frame) {
            slot->frame = ui->frame;
            return slot;
        }
        oldest = oldest == NULL || slot->frame < oldest->frame ? slot : oldest;
    }
    *oldest = (memory){.id = id, .frame = ui->frame, .value = fresh};
    return oldest;
}

static double approach(const hfb_ui *ui, double value, double target, double rate)
{
    return target + (value - target) * exp(-rate * ui->seconds);
}

double hfb_ui_ease(hfb_ui *ui, const char *id, double target)
{
    memory *eased = recall(ui, id_of(id, -1), target);
    eased->value = approach(ui, eased->value, target, 12);
    return eased->value;
}

static bool take_intent(hfb_ui *ui, intent wanted)
{
    const bool taken = !ui->deaf && ui->intent == wanted;
    if (taken) {
        ui->intent = NOTHING;
    }
    return taken;
}

static void add_stop(hfb_ui *ui, uint64_t id, const hfb_widget_desc *desc)
{
    ui->stops = hfb_grow(ui->stops, &ui->stop_capacity, ui->stop_count + 1, sizeof *ui->stops);
    ui->stops[ui->stop_count++] = (hfb_focus_stop){id, desc->rect};
    if (desc->preferred && ui->preferred == 0) {
        ui->preferred = id;
    }
}

static hfb_widget sense(hfb_ui *ui, uint64_t id, const hfb_widget_desc *desc)
{
    const bool pointed = hfb_rect_holds(desc->rect, ui->input->pointer);
    ui->has_pointer = ui->has_pointer || pointed;
    hfb_widget widget = {.clicked = pointed && ui->clicked};
    if (widget.clicked) {
        ui->clicked = false;
        ui->held = id;
    }
    if (ui->mode == HFB_UI_FULL) {
        add_stop(ui, id, desc);
        ui->focus = widget.clicked || (ui->focus == 0 && desc->preferred) ? id : ui->focus;
        widget.focused = ui->focus == id;
    }
    if (widget.focused) {
        widget.clicked = widget.clicked || take_intent(ui, ACCEPT);
        widget.step = desc->adjusts ? take_intent(ui, RIGHT) - take_intent(ui, LEFT) : 0;
    }
    widget.held = ui->held == id;
    widget.active = ui->input->last_used == HFB_MOUSE ? pointed : widget.focused;
    return widget;
}

hfb_widget hfb_ui_widget(hfb_ui *ui, const hfb_widget_desc *desc)
{
    if (ui->deaf) {
        return (hfb_widget){0};
    }
    const uint64_t id = id_of(desc->id, desc->index);
    hfb_widget widget = sense(ui, id, desc);
    memory *last = recall(ui, id, 0);
    if (widget.clicked || widget.step != 0) {
        hfb_ui_play(ui, desc->disabled ? HFB_UI_REFUSE : HFB_UI_PRESS);
        last->press = desc->disabled ? 0 : 1;
    } else if (widget.active && !last->active) {
        hfb_ui_play(ui, HFB_UI_MOVE);
    }
    if (desc->disabled) {
        widget = (hfb_widget){.active = widget.active, .focused = widget.focused};
    }
    last->active = widget.active;
    last->value = approach(ui, last->value, widget.active, 18);
    widget.glow = (float)last->value;
    widget.press = last->press;
    last->press = (float)approach(ui, last->press, 0, 10);
    return widget;
}

void hfb_ui_focus(hfb_ui *ui, const char *id, int index)
{
    hfb_ui_restore_focus(ui, id != NULL ? id_of(id, index) : 0);
}

uint64_t hfb_ui_saved_focus(const hfb_ui *ui)
{
    return ui->focus;
}

void hfb_ui_restore_focus(hfb_ui *ui, uint64_t focus)
{
    ui->focus = focus;
    ui->focus_was_set = true;
}

bool hfb_ui_back(hfb_ui *ui)
{
    const bool taken = take_intent(ui, BACK);
    if (taken) {
        hfb_ui_play(ui, HFB_UI_BACK);
    }
    return taken;
}

uint32_t hfb_ui_pressed(const hfb_ui *ui, const char *control)
{
    const hfb_input *input = hfb_ui_input(ui);
    const hfb_control wanted = input->press_count > 0 ? hfb_control_find(control) : 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < input->press_count; i++) {
        count += input->presses[i].control == wanted;
    }
    return count;
}

bool hfb_ui_has_pointer(const hfb_ui *ui)
{
    return ui->has_pointer;
}
