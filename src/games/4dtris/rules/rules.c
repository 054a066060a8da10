#include "games/4dtris/rules/rules.h"

#include "games/4dtris/rules/game.h"
#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

enum {
    SPRINT_PAR =
        30 * 60 * HFB_TICK_RATE // A sprint earns a point for each tick that it saves of these.
};

static void *create(const hfb_game_desc *desc, hfb_error *error)
{
    if (desc->map == NULL) {
        hfb_error_set(error, NULL, 0, "4DTris needs a map of a well; choose one");
        return NULL;
    }
    tetra_game *game = hfb_alloc(1, sizeof *game);
    if (!tetra_content_load(&game->content, desc->content, desc->map, error)) {
        free(game);
        return NULL;
    }
    game->mode = desc->mode;
    tetra_start(game, desc->setup->seed);
    return game;
}

static bool apply(void *game, hfb_command command, hfb_events *events)
{
    return tetra_apply(game, command, events);
}

static void step(void *game, hfb_events *events)
{
    tetra_step(game, events);
}

static hfb_span state_block(void *self)
{
    const tetra_game *game = self;
    return (hfb_span){(const void *)&game->state, game->mode == TETRA_PRACTICE
                                                      ? sizeof game->state
                                                      : offsetof(tetra_state, history)};
}

static uint64_t hash(const void *self)
{
    const tetra_state *state = &((const tetra_game *)self)->state;
    const tetra_position *now = &state->now;
    const tetra_flight *flight = &state->flight;
    const uint64_t values[] = {
        now->piece.kind,
        now->levels,
        now->dealer.random.state,
        now->held,
        now->points,
        now->pieces,
        now->empties,
        flight->motion.slices_left,
        flight->age,
        flight->fall,
        flight->rest,
        flight->reprieves,
        flight->swapped,
        flight->hinted,
        state->tick,
        state->outcome,
        state->assisted,
        state->undoable,
    };
    uint64_t sum = hfb_hash_bytes(0, values, sizeof values);
    sum = hfb_hash_bytes(sum, now->well.columns, now->well.column_count * sizeof(uint32_t));
    sum = hfb_hash_bytes(sum, now->piece.shape.cells, now->piece.shape.count * sizeof(hfb_cell4));
    sum = hfb_hash_bytes(sum, &now->piece.pivot, sizeof now->piece.pivot);
    sum = hfb_hash_bytes(sum, now->dealer.dealt, sizeof now->dealer.dealt);
    sum = hfb_hash_bytes(sum, now->next, sizeof now->next);
    return hfb_hash_bytes(sum, state->queue, state->queued);
}

static hfb_outcome outcome(const void *game)
{
    return ((const tetra_game *)game)->state.outcome;
}

static void result(const void *self, hfb_result *out)
{
    const tetra_game *game = self;
    const tetra_state *state = &game->state;
    const tetra_position *now = &state->now;
    const bool sprint = game->mode == TETRA_SPRINT;
    out->assisted = state->assisted;
    out->stats[out->stat_count++] = (hfb_stat){"levels", "Levels cleared", now->levels};
    out->stats[out->stat_count++] = (hfb_stat){"pieces", "Pieces", now->pieces};
    out->stats[out->stat_count++] = (hfb_stat){"empties", "Wells emptied", now->empties};

    // A sprint is a race, so how its levels were cleared must not outweigh its time.
    hfb_score_part *part = &out->parts[out->part_count++];
    *part = (hfb_score_part){"Levels", .points = sprint ? HFB_MIN(now->levels, tetra_goal(game))
                                                        : now->points};
    hfb_text_format(part->working, sizeof part->working, "%u cleared", now->levels);
    out->score = part->points;
    if (sprint && state->outcome == HFB_WON) {
        part = &out->parts[out->part_count++];
        *part =
            (hfb_score_part){"Time saved", .points = SPRINT_PAR - HFB_MIN(state->tick, SPRINT_PAR)};
        hfb_text_copy(part->working, sizeof part->working, "60 a second under 30:00");
        out->score += part->points;
    }
}

static const hfb_mode modes[] = {
    [TETRA_MARATHON] = {"marathon", "Marathon",
                        .about = "Score all you can while the pieces fall ever faster."},
    [TETRA_SPRINT] = {"sprint", "Sprint", .about = "Clear a few levels against the clock."},
    [TETRA_PRACTICE] = {"practice", "Practice",
                        "Nothing falls until you drop it, and you can undo.", .unranked = true},
};

const hfb_rules tetra_rules = {
    .id = "4dtris",
    .version = 1,
    .max_players = 1,
    .modes = modes,
    .mode_count = HFB_COUNT(modes),
    .create = create,
    .destroy = free,
    .apply = apply,
    .step = step,
    .state = state_block,
    .hash = hash,
    .outcome = outcome,
    .result = result,
};
