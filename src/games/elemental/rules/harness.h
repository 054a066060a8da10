// The controls of one player, which people and bots work alike, through commands.
#ifndef ELEM_RULES_HARNESS_H
#define ELEM_RULES_HARNESS_H

#include "hfb/base/vec3.h"
#include "hfb/play/command.h"

enum {
    ELEM_FULL = 100,   // Of a stick or a trigger.
    ELEM_TURN = 16384, // Angles are in these parts of a turn.
    ELEM_MAX_PITCH = 3400,
    ELEM_HARNESS_COMMANDS = 5,
};

// Each sets its part of the harness, which then stays as it is.
typedef enum elem_command_type {
    ELEM_MOVE,           // forward, right
    ELEM_LOOK,           // yaw, pitch
    ELEM_HOLD,           // buttons, ease
    ELEM_CHOOSE_ELEMENT, // element
    ELEM_CHOOSE_BRUSH,   // brush
} elem_command_type;

typedef enum elem_button {
    ELEM_JUMP = 1 << 0,
    ELEM_ATTACK = 1 << 1,
    ELEM_AREA = 1 << 2,
    ELEM_HEAT = 1 << 3,
    ELEM_COOL = 1 << 4,
    ELEM_SHIELD = 1 << 5,
    ELEM_RAISE = 1 << 6,
    ELEM_LOWER = 1 << 7,
    ELEM_ALL_BUTTONS = (1 << 8) - 1,
} elem_button;

typedef struct elem_harness {
    int32_t forward; // From -ELEM_FULL to ELEM_FULL.
    int32_t right;
    int32_t yaw;   // From +x toward +z, below ELEM_TURN.
    int32_t pitch; // Upward.
    int32_t buttons;
    int32_t ease; // How far short of full force the attack is, up to half of ELEM_FULL.
    int32_t element;
    int32_t brush; // An hfb_brush_kind.
} elem_harness;

// A refused command changes nothing.
bool elem_harness_apply(elem_harness *harness, hfb_command command, hfb_events *events);
// Adds the commands that make `now` into `wanted`: none where they agree.
void elem_harness_steer(const elem_harness *now, const elem_harness *wanted, hfb_commands *out);

// Sets the yaw and pitch from radians of any size.
void elem_harness_look(elem_harness *harness, float yaw, float pitch);
float elem_radians(int32_t angle);
// The unit vector along which it looks.
hfb_vec3 elem_facing(const elem_harness *harness);

#endif
