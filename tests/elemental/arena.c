#include "elemental/arena.h"

#include <string.h>

#include "games/elemental/rules/rules.h"
#include "hfb/base/text.h"
#include "hfb/media/image.h"
#include "hfb/play/catalog.h"

enum {
    SIDE = 65,
    MAX_EVENTS = 256
};

hfb_run *arena_start(const char *map, hfb_setup setup, hfb_error *error)
{
    const hfb_catalog catalog = {.shipped = hfb_path_format("%s/data/elemental", HFB_SOURCE_DIR),
                                 .decoder = hfb_image_to_samples};
    hfb_bundle *content = hfb_catalog_gather(&catalog, map, &setup, error);
    hfb_run *run = content != NULL ? hfb_run_start(&(hfb_run_desc){.rules = &elem_rules}, &setup,
                                                   content, error)
                                   : NULL;
    hfb_bundle_release(content);
    return run;
}

static void write_grey(const hfb_path *folder, const char *name, int side, uint8_t grey)
{
    uint8_t pixels[SIDE * SIDE * 4];
    memset(pixels, grey, sizeof pixels);
    const hfb_path path = hfb_path_format("%s/%s", folder->text, name);
    hfb_error error = {0};
    assert_ok(hfb_png_save(&(hfb_picture){side, side, pixels}, path.text, &error), &error);
}

hfb_path arena_write(const char *level)
{
    const hfb_path folder = test_folder("arena");
    write_grey(&folder, "flat.png", SIDE, UINT8_MAX / 5);
    write_grey(&folder, "mark.png", 1, UINT8_MAX);
    test_write(&folder, "broken.png", "This is no picture.");
    return test_write(&folder, "level.xml", level);
}

arena arena_enter(const char *map, hfb_setup setup)
{
    hfb_error error = {0};
    arena self = {.run = arena_start(map, setup, &error)};
    assert_ok(self.run != NULL, &error);
    self.game = (elem_game *)hfb_run_game(self.run);
    self.players = self.game->state->players;
    return self;
}

arena arena_open(const char *mode, const char *more)
{
    char level[1024];
    hfb_text_format(level, sizeof level,
                    "<level><terrain heights='flat.png' size='32' height='20'/>%s</level>", more);
    const hfb_path path = arena_write(level);
    hfb_setup setup = {.seed = 1, .players = 2};
    hfb_setup_set_bots(&setup, strcmp(mode, "training") == 0);
    hfb_text_copy(setup.mode, sizeof setup.mode, mode);
    arena self = arena_enter(path.text, setup);
    for (uint8_t i = 0; i < 2; i++) {
        self.players[i].position = hfb_v3(10 + 8 * (float)i, FLOOR, 16);
        self.players[i].grace = 0;
        arena_send(&self, i, ELEM_LOOK, i * ELEM_TURN / 2, -200);
    }
    return self;
}

void arena_close(arena *self)
{
    hfb_run_destroy(self->run);
}

void arena_send(arena *self, uint8_t player, elem_command_type type, int32_t first, int32_t second)
{
    assert_true(
        hfb_run_apply(self->run, (hfb_command){player, (uint8_t)type, {first, second}}, NULL));
}

void arena_look_down(arena *self, float ahead)
{
    elem_harness_look(&self->players[0].harness, 0, -atanf(ELEM_EYE_HEIGHT / ahead));
}

void arena_run(arena *self, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        hfb_event items[MAX_EVENTS];
        hfb_events events = {items, .capacity = MAX_EVENTS};
        hfb_run_step(self->run, &events);
        for (uint32_t j = 0; j < events.count; j++) {
            self->heard[items[j].type]++;
        }
    }
}

void arena_hold(arena *self, int32_t buttons, uint32_t ticks)
{
    self->players[0].manna = ELEM_MAX_MANNA;
    arena_send(self, 0, ELEM_HOLD, buttons, 0);
    arena_run(self, ticks);
    hfb_run_apply(self->run, (hfb_command){0, ELEM_HOLD, {0}}, NULL); // The match may be over.
}

void arena_kill_second(arena *self)
{
    self->players[1].position = hfb_v3(18, FLOOR, 16);
    self->players[1].health = 1;
    self->players[1].grace = 0;
    arena_hold(self, ELEM_ATTACK, SECOND / 2);
}

uint32_t arena_count(const arena *self, elem_material material)
{
    uint32_t slots = 0;
    const hfb_particle *all = hfb_particles_all(self->game->particles, &slots);
    uint32_t count = 0;
    for (uint32_t i = 0; i < slots; i++) {
        count += all[i].used && all[i].material == material;
    }
    return count;
}
