#include "games/td/view/actions.h"

#include <stddef.h>

const hfb_action td_actions[TD_ACTION_COUNT] = {
    [TD_DO_SEND] = {"send", "Send the next wave", .defaults = {"Space", NULL, "pad y"}},
    [TD_DO_CHOOSE] = {"choose", "Build or select", .defaults = {"Return", "Keypad Enter", "pad a"}},
    [TD_DO_CANCEL] = {"cancel", "Cancel", .defaults = {"Backspace", "mouse right", "pad b"}},
    [TD_DO_UPGRADE] = {"upgrade", "Upgrade", .defaults = {"U", NULL, "pad x"}},
    [TD_DO_SELL] = {"sell", "Sell", .defaults = {"X", "Delete", NULL}},
    [TD_DO_AIM] = {"aim", "Change target", .defaults = {"T", NULL, "pad rs"}},
    [TD_DO_PAUSE] = {"pause", "Pause", .defaults = {"P", NULL, "pad back"}},
    [TD_DO_FASTER] = {"faster", "Faster", .defaults = {".", NULL, "pad rb"}},
    [TD_DO_SLOWER] = {"slower", "Slower", .defaults = {",", NULL, "pad lb"}},
    [TD_DO_LEFT] = {"left", "Cursor left", {"Left", NULL, "pad left"}, true},
    [TD_DO_RIGHT] = {"right", "Cursor right", {"Right", NULL, "pad right"}, true},
    [TD_DO_UP] = {"up", "Cursor up", {"Up", NULL, "pad up"}, true},
    [TD_DO_DOWN] = {"down", "Cursor down", {"Down", NULL, "pad down"}, true},
    [TD_DO_ZOOM_IN] = {"zoom-in", "Zoom in", {"=", "wheel up", "pad rt"}, true},
    [TD_DO_ZOOM_OUT] = {"zoom-out", "Zoom out", {"-", "wheel down", "pad lt"}, true},
    [TD_DO_TOWER] = {"tower-1", "Tower 1", .defaults = {"1"}},
    {"tower-2", "Tower 2", .defaults = {"2"}},
    {"tower-3", "Tower 3", .defaults = {"3"}},
    {"tower-4", "Tower 4", .defaults = {"4"}},
    {"tower-5", "Tower 5", .defaults = {"Q"}},
    {"tower-6", "Tower 6", .defaults = {"W"}},
    {"tower-7", "Tower 7", .defaults = {"E"}},
    {"tower-8", "Tower 8", .defaults = {"R"}},
    {"tower-9", "Tower 9", .defaults = {"A"}},
    {"tower-10", "Tower 10", .defaults = {"S"}},
    {"tower-11", "Tower 11", .defaults = {"D"}},
    {"tower-12", "Tower 12", .defaults = {"F"}},
};
