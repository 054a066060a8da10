#include "hfb/platform/actions.h"

#include <assert.h>
#include <stddef.h>

hfb_bindings hfb_bindings_default(const hfb_action *actions, uint32_t count)
{
    assert(count <= HFB_MAX_ACTIONS);
    hfb_bindings bindings = {.actions = actions, .count = count};
    for (uint32_t action = 0; action < count; action++) {
        for (int slot = 0; slot < HFB_SLOT_COUNT; slot++) {
            const char *name = actions[action].defaults[slot];
            bindings.controls[action][slot] = hfb_control_find(name);
            assert((name == NULL || bindings.controls[action][slot] != 0) && "no such control");
        }
    }
    return bindings;
}

void hfb_bindings_set(hfb_bindings *bindings, uint32_t action, hfb_slot slot, hfb_control control)
{
    assert(action < bindings->count && control < HFB_CONTROL_COUNT);
    hfb_control spare = bindings->controls[action][slot];
    if (spare == control) {
        return;
    }
    for (uint32_t other = 0; control != 0 && other < bindings->count; other++) {
        for (int place = 0; place < HFB_SLOT_COUNT; place++) {
            if (bindings->controls[other][place] == control) {
                bindings->controls[other][place] = spare;
                spare = 0;
            }
        }
    }
    bindings->controls[action][slot] = control;
}

static const hfb_control *controls_of(const hfb_controller *controller, uint32_t action)
{
    assert(action < controller->bindings->count);
    return controller->bindings->controls[action];
}

static bool listens_to(const hfb_controller *controller, int device)
{
    return controller->device == HFB_ANY_DEVICE || controller->device == device;
}

bool hfb_action_takes(const hfb_controller *controller, uint32_t action, hfb_press press)
{
    const hfb_control *controls = controls_of(controller, action);
    bool bound = false;
    for (int slot = 0; slot < HFB_SLOT_COUNT; slot++) {
        bound |= controls[slot] != 0 && controls[slot] == press.control;
    }
    return bound && listens_to(controller, press.device) &&
           (controller->bindings->actions[action].repeats || !press.repeat);
}

uint32_t hfb_action_pressed(const hfb_controller *controller, uint32_t action)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < controller->input->press_count; i++) {
        count += hfb_action_takes(controller, action, controller->input->presses[i]);
    }
    return count;
}

float hfb_action_held(const hfb_controller *controller, uint32_t action)
{
    const hfb_control *controls = controls_of(controller, action);
    float level = 0;
    for (int device = 0; device < HFB_DEVICE_COUNT; device++) {
        for (int slot = 0; listens_to(controller, device) && slot < HFB_SLOT_COUNT; slot++) {
            level = fmaxf(level, controller->input->held[device][controls[slot]]);
        }
    }
    return level;
}

float hfb_action_axis(const hfb_controller *controller, uint32_t more, uint32_t less)
{
    return hfb_action_held(controller, more) - hfb_action_held(controller, less);
}

const char *hfb_action_label(const hfb_controller *controller, uint32_t action,
                             char out[HFB_CONTROL_NAME_SIZE])
{
    const hfb_control *controls = controls_of(controller, action);
    const bool on_pad = controller->device == HFB_ANY_DEVICE
                            ? controller->input->last_used == HFB_PAD
                            : controller->device != 0;
    const hfb_slot key = controls[HFB_SLOT_KEY] != 0 ? HFB_SLOT_KEY : HFB_SLOT_OTHER_KEY;
    return hfb_control_label(controls[on_pad ? HFB_SLOT_PAD : key], out);
}
