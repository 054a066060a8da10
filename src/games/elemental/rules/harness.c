#include "games/elemental/rules/harness.h"

#include <string.h>

#include "games/elemental/rules/content.h"

// What a command sets: one or two neighbouring fields, each within a range.
typedef struct control {
    size_t offset;
    uint32_t count;
    int32_t low[2];
    int32_t high[2];
} control;

static const control controls[ELEM_HARNESS_COMMANDS] = {
    [ELEM_MOVE] = {offsetof(elem_harness, forward),
                   2,
                   {-ELEM_FULL, -ELEM_FULL},
                   {ELEM_FULL, ELEM_FULL}},
    [ELEM_LOOK] = {offsetof(elem_harness, yaw),
                   2,
                   {0, -ELEM_MAX_PITCH},
                   {ELEM_TURN - 1, ELEM_MAX_PITCH}},
    [ELEM_HOLD] = {offsetof(elem_harness, buttons), 2, {0, 0}, {ELEM_ALL_BUTTONS, ELEM_FULL / 2}},
    [ELEM_CHOOSE_ELEMENT] = {offsetof(elem_harness, element), 1, {0}, {ELEM_ELEMENTS - 1}},
    [ELEM_CHOOSE_BRUSH] = {offsetof(elem_harness, brush), 1, {0}, {HFB_BRUSH_COUNT - 1}},
};

bool elem_harness_apply(elem_harness *harness, hfb_command command, hfb_events *events)
{
    if (command.type >= ELEM_HARNESS_COMMANDS) {
        return hfb_refuse(events, "There is no such control");
    }
    const control *part = &controls[command.type];
    for (uint32_t i = 0; i < part->count; i++) {
        if (command.args[i] < part->low[i] || command.args[i] > part->high[i]) {
            return hfb_refuse(events, "That is beyond the control's range");
        }
    }
    memcpy((char *)harness + part->offset, command.args, part->count * sizeof(int32_t));
    return true;
}

void elem_harness_steer(const elem_harness *now, const elem_harness *wanted, hfb_commands *out)
{
    for (uint32_t type = 0; type < ELEM_HARNESS_COMMANDS; type++) {
        const size_t size = controls[type].count * sizeof(int32_t);
        hfb_command command = {.type = (uint8_t)type};
        memcpy(command.args, (const char *)wanted + controls[type].offset, size);
        if (memcmp(command.args, (const char *)now + controls[type].offset, size) != 0) {
            hfb_commands_add(out, command);
        }
    }
}

void elem_harness_look(elem_harness *harness, float yaw, float pitch)
{
    const float parts = ELEM_TURN / HFB_TAU;
    harness->yaw = (int32_t)(hfb_angle_wrap(yaw) * parts + ELEM_TURN + 0.5f) % ELEM_TURN;
    harness->pitch = (int32_t)HFB_CLAMP(pitch * parts, -ELEM_MAX_PITCH, ELEM_MAX_PITCH);
}

float elem_radians(int32_t angle)
{
    return (float)angle * (HFB_TAU / ELEM_TURN);
}

hfb_vec3 elem_facing(const elem_harness *harness)
{
    const hfb_vec2 level = hfb_direction(elem_radians(harness->yaw));
    const hfb_vec2 rise = hfb_direction(elem_radians(harness->pitch));
    return hfb_v3(level.x * rise.x, rise.y, level.y * rise.x);
}
