// Input by action: games ask what the player wants, and the player chooses the controls.
#ifndef HFB_PLATFORM_ACTIONS_H
#define HFB_PLATFORM_ACTIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/platform/input.h"

enum {
    HFB_MAX_ACTIONS = 64,
    HFB_ANY_DEVICE = -1
};

typedef enum hfb_slot {
    HFB_SLOT_KEY, // A key or a mouse button.
    HFB_SLOT_OTHER_KEY,
    HFB_SLOT_PAD,
    HFB_SLOT_COUNT,
} hfb_slot;

// A game lists these in the order of its own enum.
typedef struct hfb_action {
    const char *id; // In settings.
    const char *label;
    const char *defaults[HFB_SLOT_COUNT]; // Control names, or NULL.
    bool repeats;                         // Holding it presses it again and again.
} hfb_action;

typedef struct hfb_bindings {
    const hfb_action *actions;
    uint32_t count;
    hfb_control controls[HFB_MAX_ACTIONS][HFB_SLOT_COUNT];
} hfb_bindings;

// One player's view of one frame of input.
typedef struct hfb_controller {
    const hfb_input *input;
    const hfb_bindings *bindings;
    int device; // Or HFB_ANY_DEVICE.
} hfb_controller;

hfb_bindings hfb_bindings_default(const hfb_action *actions, uint32_t count);
// An action that had `control` gets this slot's old one in exchange, so no control does two things.
void hfb_bindings_set(hfb_bindings *bindings, uint32_t action, hfb_slot slot, hfb_control control);

// How many times it was pressed in this frame.
uint32_t hfb_action_pressed(const hfb_controller *controller, uint32_t action);
// Whether one of the input's presses is such a press, for games in which their order matters.
bool hfb_action_takes(const hfb_controller *controller, uint32_t action, hfb_press press);
// From 0 to 1.
float hfb_action_held(const hfb_controller *controller, uint32_t action);
// From -1 to 1.
float hfb_action_axis(const hfb_controller *controller, uint32_t more, uint32_t less);
// The control for the device in use, such as "Space"; empty if it has none. Returns `out`.
const char *hfb_action_label(const hfb_controller *controller, uint32_t action,
                             char out[HFB_CONTROL_NAME_SIZE]);

#endif
