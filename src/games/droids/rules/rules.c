#include "games/droids/rules/rules.h"

#include "games/droids/rules/rules_internal.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"
#include "hfb/base/trig.h"
#include "hfb/play/staged.h"

#define EXIT_REACH 0.1f

enum {
    CAPACITY = 512,
    ENDING_TICKS = HFB_TICK_RATE, // To watch the player's droid burst.
    MAX_PAR = 36000,
};

static void destroy(void *game)
{
    if (game != NULL) {
        free(hfb_stage_owner(game));
        hfb_stage_destroy(game);
    }
}

// The map's first player counts. A map with none can still be walked.
static bool seat_player(hfb_stage *stage, hfb_error *error)
{
    hfb_object *player = hfb_stage_next(stage, HFB_KIND(DROIDS_PLAYER), NULL);
    HFB_STAGE_EACH (other, stage, HFB_KIND(DROIDS_PLAYER)) {
        if (other != player) {
            hfb_stage_remove(stage, other);
        }
    }
    hfb_vec3 spot;
    if (player == NULL && hfb_stage_open_spot(stage, &spot)) {
        player = droids_arm(stage, hfb_stage_spawn(stage, DROIDS_PLAYER, spot));
    }
    if (player == NULL) {
        const hfb_tmx *map = hfb_stage_layout(stage)->map;
        return hfb_fail(error, map->file, map->line, "there is no floor to stand on; paint some");
    }
    droids_state_of(stage)->player = player->id;
    droids_state_of(stage)->has_enemies = hfb_stage_count(stage, DROIDS_ENEMIES) > 0;
    return true;
}

static void *create(const hfb_game_desc *desc, hfb_error *error)
{
    droids_content *content = hfb_alloc(1, sizeof *content);
    const hfb_stage_desc wanted = {
        .game = droids_rules.id,
        .kinds = droids_kinds,
        .kind_count = DROIDS_KIND_COUNT,
        .capacity = CAPACITY,
        .object_size = sizeof(droids_body),
        .shared_size = sizeof(droids_state),
        .owner = content,
    };
    hfb_stage *stage = droids_content_load(content, desc->content, error)
                           ? hfb_stage_create(&wanted, desc->content, desc->map, error)
                           : NULL;
    if (stage == NULL) {
        free(content);
        return NULL;
    }
    const hfb_tmx_properties *properties = &hfb_stage_layout(stage)->map->properties;
    if (!hfb_tmx_int(properties, "par", 1, MAX_PAR, &content->par, error) ||
        !seat_player(stage, error)) {
        destroy(stage);
        return NULL;
    }
    return stage;
}

hfb_command droids_drive_command(hfb_vec2 drive)
{
    return (hfb_command){
        .type = DROIDS_DRIVE,
        .args = {(int32_t)(drive.x * DROIDS_FULL_DRIVE), (int32_t)(drive.y * DROIDS_FULL_DRIVE)}};
}

hfb_command droids_aim_command(hfb_vec2 direction)
{
    const float steps = (hfb_angle_of(direction) / HFB_TAU + 1) * DROIDS_AIM_STEPS;
    return (hfb_command){.type = DROIDS_AIM, .args = {(int32_t)(steps + 0.5f) % DROIDS_AIM_STEPS}};
}

static bool apply(void *game, hfb_command command, hfb_events *events)
{
    droids_state *state = droids_state_of(game);
    const hfb_object *player = droids_player(game);
    const int32_t value = command.args[0];
    if (player == NULL) {
        return hfb_refuse(events, "Your droid is destroyed");
    }
    if (command.type == DROIDS_DRIVE) {
        const hfb_vec2 drive = {(float)value / DROIDS_FULL_DRIVE,
                                (float)command.args[1] / DROIDS_FULL_DRIVE};
        state->drive = hfb_v2_length(drive) > 1 ? hfb_v2_unit(drive) : drive;
    } else if (command.type == DROIDS_AIM && value >= 0 && value < DROIDS_AIM_STEPS) {
        droids_body_of(game, player)->turret = (float)value * HFB_TAU / DROIDS_AIM_STEPS;
    } else if (command.type == DROIDS_FIRE) {
        state->trigger = value != 0;
        state->tapped |= state->trigger;
    } else if (command.type == DROIDS_SELECT && value >= 0 && value < DROIDS_PLAYER_WEAPONS) {
        if (value > 0 && state->ammo[value] <= 0) {
            return hfb_refuse(events, "Find ammunition for it first");
        }
        state->weapon = (uint32_t)value;
    } else if (command.type == DROIDS_RETIRE && value == 0) {
        state->outcome = HFB_LOST;
    } else {
        return hfb_refuse(events, "There is no such command");
    }
    return true;
}

bool droids_has_goal(const hfb_stage *stage)
{
    return droids_state_of(stage)->has_enemies || hfb_stage_count(stage, HFB_KIND(DROIDS_EXIT)) > 0;
}

static void step(void *game, hfb_events *events)
{
    hfb_stage_process(game, events);
    droids_state *state = droids_state_of(game);
    const hfb_object *player = droids_player(game);
    const hfb_kinds exits = HFB_KIND(DROIDS_EXIT);
    if (player == NULL) {
        state->outcome = ++state->ending < ENDING_TICKS ? HFB_RUNNING : HFB_LOST;
    } else if (droids_has_goal(game) && hfb_stage_count(game, DROIDS_ENEMIES) == 0 &&
               (hfb_stage_count(game, exits) == 0 ||
                hfb_stage_touching(game, hfb_flat(player->at), EXIT_REACH, exits))) {
        state->outcome = HFB_WON;
    }
}

static hfb_outcome outcome(const void *game)
{
    return (hfb_outcome)droids_state_of(game)->outcome;
}

static void add_part(hfb_result *result, const char *label, int32_t count, int32_t each)
{
    hfb_score_part *part = &result->parts[result->part_count++];
    *part = (hfb_score_part){label, .points = (uint64_t)count * (uint64_t)each};
    if (count != 1) {
        hfb_text_format(part->working, sizeof part->working, "%d × %d", count, each);
    }
    result->score += part->points;
}

static void report(const void *game, hfb_result *result)
{
    const droids_content *content = droids_content_of(game);
    const droids_state *state = droids_state_of(game);
    const hfb_object *player = droids_player(game);
    const int32_t armour = player != NULL ? (int32_t)droids_body_of(game, player)->armour : 0;
    const int32_t seconds = (int32_t)(hfb_stage_tick(game) / HFB_TICK_RATE);
    add_part(result, "Destroyed", 1, state->points);
    if (state->outcome == HFB_WON) {
        add_part(result, "Deck cleared", 1, content->clear_points);
        add_part(result, "Armour left", armour, content->armour_points);
        add_part(result, "Seconds under par", HFB_MAX(content->par - seconds, 0),
                 content->second_points);
        const bool careful = state->damage_taken <= content->units[DROIDS_PLAYER].armour / 2;
        result->stars = 1U + (seconds <= content->par) + careful;
    }
    const hfb_stat stats[] = {
        {"kills", "Droids destroyed", state->kills},
        {"damage", "Damage taken", (int64_t)state->damage_taken},
        {"seconds", "Seconds", seconds},
        {"armour", NULL, armour},
    };
    for (; result->stat_count < HFB_COUNT(stats); result->stat_count++) {
        result->stats[result->stat_count] = stats[result->stat_count];
    }
}

static const hfb_mode modes[] = {
    {"campaign", "Campaign", "Destroy every droid on the deck, then reach the lift.",
     .has_stars = true},
};

const hfb_rules droids_rules = {
    .id = "droids",
    .version = 1,
    .modes = modes,
    .mode_count = HFB_COUNT(modes),
    .create = create,
    .destroy = destroy,
    .apply = apply,
    .step = step,
    .state = hfb_staged_state,
    .hash = hfb_staged_hash,
    .outcome = outcome,
    .result = report,
};
