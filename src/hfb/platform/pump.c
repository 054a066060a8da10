#include "hfb/platform/pump_internal.h"

#include <string.h>

#include <utf8proc.h>

#include "hfb/base/clock.h"
#include "hfb/platform/input_internal.h"

#define REPEAT_DELAY 0.32
#define REPEAT_INTERVAL 0.07
#define MAX_WAIT 3600.0
#define DEAD_ZONE 0.2f
#define PRESS_LEVEL 0.45f   // A stick or trigger presses when it passes this,
#define RELEASE_LEVEL 0.25f // and not again until it has come back under this.

enum {
    KEYBOARD = 0,
    MAX_WHEEL_PRESSES = 8, // Of one event.
};

static void press(hfb_pump *pump, int device, hfb_control control, bool repeat)
{
    hfb_input *input = &pump->input;
    if (input->press_count < HFB_MAX_PRESSES) {
        input->presses[input->press_count++] = (hfb_press){control, (uint8_t)device, repeat};
    }
    input->last_used = hfb_control_kind(control);
    input->any_event = true;
}

static void set_level(hfb_pump *pump, int device, int number, float level)
{
    const hfb_control control = (hfb_control)number;
    bool *down = &pump->down[device][control];
    hfb_repeater *repeater = &pump->repeaters[device];
    pump->input.any_event |= pump->input.held[device][control] != level;
    pump->input.held[device][control] = level;
    if (!*down && level > PRESS_LEVEL) {
        *down = true;
        press(pump, device, control, false);
        if (hfb_control_kind(control) != HFB_MOUSE) {
            *repeater = (hfb_repeater){control, hfb_clock_now() + REPEAT_DELAY};
        }
    } else if (*down && level < RELEASE_LEVEL) {
        *down = false;
        repeater->control = repeater->control == control ? 0 : repeater->control;
    }
}

static void release_all(hfb_pump *pump, int device)
{
    memset(pump->input.held[device], 0, sizeof pump->input.held[device]);
    memset(pump->down[device], 0, sizeof pump->down[device]);
    pump->repeaters[device].control = 0;
    pump->input.interrupted = true;
}

// Keys and pads repeat on one timer of ours, so that they feel alike on every system.
static void repeat_held(hfb_pump *pump)
{
    const double now = hfb_clock_now();
    for (int device = 0; device < HFB_DEVICE_COUNT; device++) {
        hfb_repeater *repeater = &pump->repeaters[device];
        if (repeater->control != 0 && now >= repeater->due) {
            press(pump, device, repeater->control, true);
            repeater->due = fmax(repeater->due + REPEAT_INTERVAL, now + REPEAT_INTERVAL / 2);
        }
    }
}

// Adds the text's first line, as far as it fits, without control characters or broken bytes.
static void type(hfb_input *input, const char *text)
{
    size_t used = strlen(input->typed);
    while (*text != '\0' && *text != '\n') {
        int32_t character = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, -1, &character);
        if (size > 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC) {
            if (used + (size_t)size >= sizeof input->typed) {
                break;
            }
            memcpy(&input->typed[used], text, (size_t)size);
            used += (size_t)size;
        }
        text += size > 0 ? size : 1;
    }
    input->typed[used] = '\0';
}

static void on_key(hfb_pump *pump, const SDL_KeyboardEvent *event)
{
    const SDL_Keysym key = event->keysym;
    const bool pressed = event->state == SDL_PRESSED;
    if (event->repeat || key.scancode == SDL_SCANCODE_UNKNOWN) {
        return;
    }
    // A layout with no Latin letters keeps its shortcuts where a US keyboard has them.
    const bool v = key.sym == SDLK_v || (key.sym > SDLK_DELETE && key.scancode == SDL_SCANCODE_V);
    if (pressed && v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0) {
        char *pasted = SDL_GetClipboardText();
        type(&pump->input, pasted);
        SDL_free(pasted);
    } else {
        set_level(pump, KEYBOARD, key.scancode, pressed);
    }
}

static void on_mouse(hfb_pump *pump, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        const hfb_vec2 motion = {(float)event->motion.xrel, (float)event->motion.yrel};
        pump->pointer = hfb_v2((float)event->motion.x, (float)event->motion.y);
        pump->input.pointer_motion = hfb_v2_add(pump->input.pointer_motion, motion);
        pump->input.last_used = HFB_MOUSE;
    } else if (event->type == SDL_MOUSEWHEEL) {
        for (int i = 0; i < HFB_MIN(abs(event->wheel.y), MAX_WHEEL_PRESSES); i++) {
            press(pump, KEYBOARD, event->wheel.y > 0 ? HFB_WHEEL_UP : HFB_WHEEL_DOWN, false);
        }
    } else if (event->button.button >= SDL_BUTTON_LEFT &&
               event->button.button <= SDL_BUTTON_RIGHT) {
        pump->pointer = hfb_v2((float)event->button.x, (float)event->button.y);
        set_level(pump, KEYBOARD, HFB_FIRST_MOUSE_BUTTON + event->button.button - SDL_BUTTON_LEFT,
                  event->button.state == SDL_PRESSED);
    }
}

// The pad's device, or 0. A NULL pad finds the first free device.
static int device_of(const hfb_pump *pump, const SDL_GameController *pad)
{
    for (int i = 0; i < HFB_MAX_PADS; i++) {
        if (pump->pads[i] == pad) {
            return 1 + i;
        }
    }
    return 0;
}

static int device_with_id(const hfb_pump *pump, SDL_JoystickID id)
{
    const SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    return pad != NULL ? device_of(pump, pad) : 0;
}

// Gives each pad that has no device the first free one, so that the others keep theirs.
static void connect_pads(hfb_pump *pump)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        const int device = device_of(pump, NULL);
        if (device != 0 && SDL_IsGameController(index) &&
            device_with_id(pump, SDL_JoystickGetDeviceInstanceID(index)) == 0) {
            pump->pads[device - 1] = SDL_GameControllerOpen(index);
            pump->input.connected[device] = pump->pads[device - 1] != NULL;
        }
    }
}

static void disconnect_pad(hfb_pump *pump, int device)
{
    SDL_GameControllerClose(pump->pads[device - 1]);
    pump->pads[device - 1] = NULL;
    pump->input.connected[device] = false;
    release_all(pump, device);
    if (pump->input.last_used == HFB_PAD) {
        pump->input.last_used = HFB_KEYBOARD;
    }
}

static float past_dead_zone(int value)
{
    const float level = ((float)value / SDL_JOYSTICK_AXIS_MAX - DEAD_ZONE) / (1 - DEAD_ZONE);
    return HFB_CLAMP(level, 0.0f, 1.0f);
}

static void on_axis(hfb_pump *pump, int device, int axis, int value)
{
    if (axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        set_level(pump, device, HFB_FIRST_STICK + 2 * axis, past_dead_zone(-value));
        set_level(pump, device, HFB_FIRST_STICK + 2 * axis + 1, past_dead_zone(value));
    } else if (axis <= SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        set_level(pump, device, HFB_FIRST_TRIGGER + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                  past_dead_zone(value));
    }
}

static void on_pad(hfb_pump *pump, const SDL_Event *event)
{
    const int device = device_with_id(pump, event->cdevice.which);
    if (device == 0) {
        return;
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        disconnect_pad(pump, device);
        connect_pads(pump);
        pump->input.any_event = true;
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        on_axis(pump, device, event->caxis.axis, event->caxis.value);
    } else if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        set_level(pump, device, HFB_FIRST_PAD_BUTTON + event->cbutton.button,
                  event->cbutton.state == SDL_PRESSED);
    }
}

static void on_window(hfb_pump *pump, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        pump->input.focused = true;
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        pump->input.focused = false;
        for (int device = 0; device < HFB_DEVICE_COUNT; device++) {
            release_all(pump, device);
        }
    }
}

static void on_event(hfb_pump *pump, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        pump->input.quit = true;
        break;
    case SDL_WINDOWEVENT:
        on_window(pump, &event->window);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        on_key(pump, &event->key);
        break;
    case SDL_TEXTINPUT:
        type(&pump->input, event->text.text);
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        on_mouse(pump, event);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        connect_pads(pump);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        on_pad(pump, event);
        return; // A stick trembling in its dead zone changes nothing.
    default:
        return;
    }
    pump->input.any_event = true;
}

// An hfb_input keeps no order between a click and the pointer, or between typing and a key such as
// Backspace, Enter or Ctrl, so a poll ends where that order matters. The rest waits for the next.
static bool ends_poll(const hfb_input *input, const SDL_Event *event)
{
    return event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP ||
           event->type == SDL_TEXTINPUT ||
           (event->type == SDL_KEYDOWN &&
            (event->key.keysym.sym < SDLK_SPACE || (event->key.keysym.mod & KMOD_CTRL) != 0)) ||
           input->press_count + MAX_WHEEL_PRESSES + HFB_DEVICE_COUNT > HFB_MAX_PRESSES;
}

static int milliseconds_to_wait(const hfb_pump *pump, double seconds)
{
    for (int device = 0; device < HFB_DEVICE_COUNT; device++) {
        if (pump->repeaters[device].control != 0) {
            seconds = fmin(seconds, pump->repeaters[device].due - hfb_clock_now());
        }
    }
    return seconds > 0 ? (int)ceil(fmin(seconds, MAX_WAIT) * 1000) : 0;
}

static void start(hfb_pump *pump)
{
    pump->started = true;
    pump->has_pads = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    pump->input.connected[KEYBOARD] = true;
    pump->input.focused = true;
    if (pump->has_pads) {
        connect_pads(pump);
    }
}

void hfb_pump_run(hfb_pump *pump, double seconds)
{
    if (!pump->started) {
        start(pump);
    }
    hfb_input *input = &pump->input;
    input->press_count = 0;
    input->pointer_motion = hfb_v2(0, 0);
    input->typed[0] = '\0';
    input->interrupted = false;
    input->any_event = false;
    input->quit = false;

    SDL_Event event;
    const int wait = milliseconds_to_wait(pump, seconds);
    if (wait > 0) {
        SDL_WaitEventTimeout(NULL, wait);
    }
    SDL_PumpEvents();
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        on_event(pump, &event);
        if (ends_poll(input, &event)) {
            return; // The release of a key that seems due to repeat may still be in the queue.
        }
    }
    repeat_held(pump);
}

void hfb_pump_stop(hfb_pump *pump)
{
    for (int i = 0; i < HFB_MAX_PADS; i++) {
        if (pump->pads[i] != NULL) {
            SDL_GameControllerClose(pump->pads[i]);
        }
    }
    if (pump->has_pads) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}
