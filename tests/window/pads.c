#include "window/pads.h"

#include <SDL.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/games.h"
#include "hfb/base/clock.h"
#include "hfb/base/task.h"

#define SERVE "--with-pads"
#define ORDERS "pad-orders"

typedef struct order {
    enum {
        PLUG,
        UNPLUG,
        BUTTON,
        AXIS
    } kind;
    int pad;
    int control;
    int value;
} order;

// SDL samples a virtual pad once a frame, so each change waits until the game has seen it.
static void obey(order next, SDL_Joystick **pads)
{
    SDL_Joystick *pad = pads[next.pad];
    if (next.kind == PLUG) {
        pads[next.pad] = SDL_JoystickOpen(
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
        hfb_clock_sleep(0.1);
    } else if (next.kind == UNPLUG) {
        SDL_JoystickDetachVirtual(next.pad);
    } else if (next.kind == AXIS) {
        SDL_JoystickSetVirtualAxis(pad, next.control, (Sint16)next.value);
        while (SDL_JoystickGetAxis(pad, next.control) != next.value) {
            hfb_clock_sleep(0.005);
        }
    } else {
        SDL_JoystickSetVirtualButton(pad, next.control, (Uint8)next.value);
        while (SDL_JoystickGetButton(pad, next.control) != next.value) {
            hfb_clock_sleep(0.005);
        }
        hfb_clock_sleep(0.03);
    }
}

static void serve(void *context, const atomic_bool *cancelled)
{
    (void)context;
    const int orders = open(ORDERS, O_RDWR);
    SDL_Joystick *pads[HFB_MAX_PADS] = {0};
    order next;
    while (!*cancelled && read(orders, &next, sizeof next) == sizeof next) {
        while (SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0) {
            hfb_clock_sleep(0.01);
        }
        obey(next, pads);
    }
}

void pads_serve_if_asked(int argc, char **argv)
{
    if (argc != 2 || strcmp(argv[1], SERVE) != 0) {
        return;
    }
    const hfb_app_desc app = {"hfb", "HFB Arcade", .games = arcade_games,
                              .game_count = arcade_game_count};
    hfb_task_start(serve, NULL);
    _exit(hfb_main(1, argv, &app)); // The thread is still waiting for orders.
}

static void send_order(const window *game, order next)
{
    const hfb_path path = hfb_path_format("%s/" ORDERS, game->folder.text);
    const int orders = open(path.text, O_WRONLY | O_NONBLOCK);
    assert_true(orders >= 0 && write(orders, &next, sizeof next) == sizeof next);
    close(orders);
}

void pads_launch(window *game, int count)
{
    const hfb_path orders = hfb_path_format("%s/" ORDERS, game->folder.text);
    assert_int_equal(mkfifo(orders.text, 0600), 0);
    const hfb_path self = hfb_path_format("/proc/%d/exe", (int)getpid());
    window_launch(game, TEST_WORDS(self.text, SERVE));
    for (int pad = 0; pad < count; pad++) {
        send_order(game, (order){PLUG, .pad = pad});
    }
}

void pads_tap(window *game, int pad, const char *button)
{
    send_order(game, (order){BUTTON, pad, SDL_GameControllerGetButtonFromString(button), 1});
    send_order(game, (order){BUTTON, pad, SDL_GameControllerGetButtonFromString(button), 0});
}

void pads_tilt(window *game, int pad, const char *axis, float value)
{
    send_order(game, (order){AXIS, pad, SDL_GameControllerGetAxisFromString(axis),
                             (int)(value * INT16_MAX)});
}

void pads_unplug(window *game, int pad)
{
    send_order(game, (order){UNPLUG, .pad = pad});
}
