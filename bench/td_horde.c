// Tower Defense at its most crowded: enemies on straight lanes, and a tenth as many towers that all
// choose a target and fire on every tick.
#include <string.h>

#include "games/td/rules/commands.h"
#include "games/td/rules/rules.h"
#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/base/text.h"
#include "scenes.h"

enum {
    LANE_GAP = 4,      // Rows.
    FULL_SIZE = 10000, // The enemies that fill the largest map. Fewer get a smaller one.
    GROUPS = 7,        // Each has its own speed, so that no lane keeps step with the next.
    ENEMIES_A_TOWER = 10,
    TICKS_A_CELL = 40, // For the fastest group.
    ROUNDS = 150,
    SPARE_TICKS = 200, // With all on the field and none yet at the exit: enough for every round.
};

typedef struct horde {
    hfb_bundle *content;
    hfb_setup setup;
    td_game *game;
    const td_enemy **choices; // The scan's, for each tower.
} horde;

HFB_PRINTF(2, 3) static void write_format(hfb_buffer *out, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    hfb_text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    hfb_write_bytes(out, text, strlen(text));
}

static void write_map(hfb_buffer *out, int32_t side)
{
    write_format(out,
                 "<map orientation='orthogonal' width='%d' height='%d' tilewidth='1' "
                 "tileheight='1'><objectgroup>",
                 side, side);
    for (int32_t row = LANE_GAP / 2; row < side; row += LANE_GAP) {
        write_format(out, "<object y='%d.5'><polyline points='0,0 %d,0'/></object>", row, side);
    }
    write_format(out, "</objectgroup></map>");
}

// The towers have the range of a middling Laser, but fire on every tick, and nothing dies.
static void write_rules(hfb_buffer *out, uint32_t size, int32_t side)
{
    write_format(out,
                 "<rules><game difficulty='horde' refund='0' waves-at-once='1'/>"
                 "<score bounty='0' wave='0' life='0' worth='0' two-stars='0' three-stars='0'/>"
                 "<difficulty id='horde' waves='horde' money='100000' lives='1'/>"
                 "<tower id='gun' name='Gun'><level cost='1' range='3' reload='0.01'><beam/>"
                 "<damage amount='1'/></level></tower>");
    for (uint32_t i = 0; i < GROUPS; i++) {
        write_format(out, "<enemy id='e%u' name='E' health='1000000' speed='1.%u' bounty='0'/>", i,
                     49 - 3 * i);
    }
    const uint32_t gap = (side * TICKS_A_CELL - SPARE_TICKS) / (size / GROUPS + 1);
    write_format(out, "<waves id='horde'><wave>");
    for (uint32_t i = 0; i < GROUPS && i < size; i++) {
        write_format(out, "<group enemy='e%u' count='%u' gap='%ue-3'/>", i,
                     (size + GROUPS - 1 - i) / GROUPS, gap * 1000 / HFB_TICK_RATE);
    }
    write_format(out, "</wave></waves></rules>");
}

static bool load(horde *scene, uint32_t size, hfb_error *error)
{
    const int32_t scaled = (int32_t)(TD_MAX_MAP_SIDE * sqrt((double)size / FULL_SIZE));
    const int32_t side = HFB_MAX(scaled, 2 * LANE_GAP);
    hfb_buffer rules = {0};
    hfb_buffer map = {0};
    write_rules(&rules, size, side);
    write_map(&map, side);
    scene->content = hfb_bundle_create();
    hfb_game_desc desc = {.setup = &scene->setup, .content = scene->content};
    if (hfb_bundle_add(scene->content, "horde.xml", hfb_buffer_span(&rules), error) != NULL) {
        desc.map = hfb_bundle_add(scene->content, "maps/horde.tmx", hfb_buffer_span(&map), error);
    }
    hfb_buffer_free(&rules);
    hfb_buffer_free(&map);
    scene->game = desc.map != NULL ? td_rules.create(&desc, error) : NULL;
    return scene->game != NULL;
}

static void populate(horde *scene, uint32_t size)
{
    td_game *game = scene->game;
    hfb_events unseen = {0};
    td_rules.apply(game, td_send_wave(), &unseen);
    while (hfb_store_count(&game->store, TD_ENEMIES) < size) {
        td_rules.step(game, &unseen);
    }
    hfb_random random = {1};
    while (hfb_store_count(&game->store, TD_TOWERS) * ENEMIES_A_TOWER < size) {
        const int32_t x = (int32_t)hfb_random_below(&random, game->map.width);
        const int32_t y = (int32_t)hfb_random_below(&random, game->map.height);
        td_rules.apply(game, td_command(TD_BUILD, (hfb_point){x, y}, 0), &unseen);
    }
    scene->choices = hfb_alloc(hfb_store_count(&game->store, TD_TOWERS), sizeof(td_enemy *));
}

// A whole tick of the game: moving, filling the grid, aiming and firing.
static void tick(void *self)
{
    horde *scene = self;
    td_rules.step(scene->game, &(hfb_events){0});
}

// The baseline only aims: every tower looks at every enemy for the first in range.
static void scan(void *self)
{
    horde *scene = self;
    const td_game *game = scene->game;
    const td_enemy *enemies = td_enemies(game);
    const uint32_t enemy_count = hfb_store_count(&game->store, TD_ENEMIES);
    const int64_t range = td_level_of(game, 0, 0)->range;
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        const hfb_point at = td_towers(game)[i].at;
        const td_enemy *best = NULL;
        for (uint32_t j = 0; j < enemy_count; j++) {
            if (hfb_point_distance_squared(at, enemies[j].at) <= range * range &&
                (best == NULL || enemies[j].remaining < best->remaining)) {
                best = &enemies[j];
            }
        }
        scene->choices[i] = best;
    }
}

static bool both_aim_alike(horde *scene, hfb_error *error)
{
    tick(scene);
    scan(scene);
    const td_game *game = scene->game;
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        const td_tower *tower = &td_towers(game)[i];
        const td_enemy *target = hfb_store_get(&game->store, tower->target, TD_ENEMIES);
        const bool fired = tower->fired_at == game->state->tick;
        if ((fired ? target : NULL) != scene->choices[i]) {
            return hfb_fail(error, NULL, 0, "the game and the scan disagree on tower %u", i);
        }
    }
    return true;
}

static bool run(const bench_options *options, hfb_error *error)
{
    horde scene = {0};
    bool sound = load(&scene, options->size, error);
    if (sound) {
        populate(&scene, options->size);
        const bench_side ours = {.step = tick, .context = &scene};
        const bench_side peer = {"scan", options->peers ? scan : NULL, &scene};
        const bench_result result = bench_compare(ours, peer, ROUNDS);
        sound = both_aim_alike(&scene, error);
        if (sound) {
            bench_report(bench_td_horde.name, options, &result);
        }
        td_rules.destroy(scene.game);
    }
    free(scene.choices);
    hfb_bundle_release(scene.content);
    return sound;
}

const bench_scene bench_td_horde = {
    "td-horde", {1000, FULL_SIZE}, .max_size = FULL_SIZE, .run = run};
