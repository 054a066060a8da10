#include "hfb/platform/input.h"

#include <assert.h>

#include <utf8proc.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/platform/input_internal.h"

typedef struct naming {
    const char *name;
    const char *label;
} naming;

// The controls after the keys, in order.
static const naming buttons[] = {
    {"mouse left", "Click"},
    {"mouse middle", "Middle click"},
    {"mouse right", "Right click"},
    {"wheel up", "Wheel up"},
    {"wheel down", "Wheel down"},
    {"pad a", "A"},
    {"pad b", "B"},
    {"pad x", "X"},
    {"pad y", "Y"},
    {"pad back", "Back"},
    {"pad guide", "Guide"},
    {"pad start", "Start"},
    {"pad ls", "LS"},
    {"pad rs", "RS"},
    {"pad lb", "LB"},
    {"pad rb", "RB"},
    {"pad up", "Up"},
    {"pad down", "Down"},
    {"pad left", "Left"},
    {"pad right", "Right"},
    {"pad lstick left", "LS left"},
    {"pad lstick right", "LS right"},
    {"pad lstick up", "LS up"},
    {"pad lstick down", "LS down"},
    {"pad rstick left", "RS left"},
    {"pad rstick right", "RS right"},
    {"pad rstick up", "RS up"},
    {"pad rstick down", "RS down"},
    {"pad lt", "LT"},
    {"pad rt", "RT"},
};

static_assert(HFB_COUNT(buttons) == HFB_CONTROLS_END - HFB_FIRST_MOUSE_BUTTON, "all are named");
static_assert((int)HFB_CONTROLS_END <= (int)HFB_CONTROL_COUNT, "all have a place in hfb_input");

// Keys whose caps say something other than SDL's name.
static const naming key_caps[] = {
    {"Escape", "Esc"},       {"Return", "Enter"},   {"Delete", "Del"},
    {"Insert", "Ins"},       {"PageUp", "PgUp"},    {"PageDown", "PgDn"},
    {"Left Shift", "Shift"}, {"Left Ctrl", "Ctrl"}, {"Left Alt", "Alt"},
};

static const naming *button_of(hfb_control control)
{
    const bool named = control >= HFB_FIRST_MOUSE_BUTTON && control < HFB_CONTROLS_END;
    return named ? &buttons[control - HFB_FIRST_MOUSE_BUTTON] : NULL;
}

hfb_control hfb_control_find(const char *name)
{
    if (name == NULL) {
        return 0;
    }
    for (size_t i = 0; i < HFB_COUNT(buttons); i++) {
        if (hfb_text_matches(name, buttons[i].name)) {
            return (hfb_control)(HFB_FIRST_MOUSE_BUTTON + i);
        }
    }
    return (hfb_control)SDL_GetScancodeFromName(name);
}

const char *hfb_control_name(hfb_control control, char out[HFB_CONTROL_NAME_SIZE])
{
    const naming *button = button_of(control);
    return hfb_text_copy(out, HFB_CONTROL_NAME_SIZE,
                         button != NULL ? button->name
                                        : SDL_GetScancodeName((SDL_Scancode)control));
}

// The capital that the active layout puts on the key; 0 if it has no character.
static int32_t character_on(hfb_control key)
{
    // The row of digits shows digits on every layout, though some need Shift to type them.
    if (key >= SDL_NUM_SCANCODES || (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0)) {
        return 0;
    }
    const SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
    const bool printed = code > ' ' && code != SDLK_DELETE && (code & SDLK_SCANCODE_MASK) == 0;
    return printed ? utf8proc_toupper(code) : 0;
}

const char *hfb_control_label(hfb_control control, char out[HFB_CONTROL_NAME_SIZE])
{
    const naming *button = button_of(control);
    if (button != NULL) {
        return hfb_text_copy(out, HFB_CONTROL_NAME_SIZE, button->label);
    }
    const int32_t character = character_on(control);
    if (character != 0) {
        out[utf8proc_encode_char(character, (uint8_t *)out)] = '\0';
        return out;
    }
    hfb_control_name(control, out);
    for (size_t i = 0; i < HFB_COUNT(key_caps); i++) {
        if (hfb_text_matches(out, key_caps[i].name)) {
            return hfb_text_copy(out, HFB_CONTROL_NAME_SIZE, key_caps[i].label);
        }
    }
    return out;
}

hfb_device_kind hfb_control_kind(hfb_control control)
{
    if (control < HFB_FIRST_MOUSE_BUTTON) {
        return HFB_KEYBOARD;
    }
    return control < HFB_FIRST_PAD_BUTTON ? HFB_MOUSE : HFB_PAD;
}
