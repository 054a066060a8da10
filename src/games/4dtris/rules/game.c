// The life of a piece: entering, moving, falling and landing.
#include "games/4dtris/rules/game.h"

#include <string.h>

#include "hfb/base/memory.h"

enum {
    SLIDE_SLICES = 5,
    TURN_SLICES = 14,
    HURRY = 4, // Slices a tick while other moves wait, so that play never lags behind the keys.
    LEVEL_POINTS = 100,
    PRACTICE_GOAL = 999,
};

uint32_t tetra_goal(const tetra_game *game)
{
    if (game->mode == TETRA_PRACTICE) {
        return PRACTICE_GOAL;
    }
    return game->mode == TETRA_SPRINT ? game->content.sprint : game->content.marathon;
}

uint32_t tetra_speed(const tetra_game *game)
{
    const uint64_t earned = game->state.now.points / game->content.speed_up;
    const uint64_t instant = (uint64_t)TETRA_FALL_STEP * TETRA_MAX_DEPTH;
    return game->mode == TETRA_PRACTICE ? 0
                                        : (uint32_t)HFB_MIN(game->content.speed + earned, instant);
}

static void tell(hfb_events *events, tetra_event_type type)
{
    hfb_emit(events, (hfb_event){.type = (uint16_t)type});
}

static uint16_t take_next(tetra_game *game)
{
    tetra_position *now = &game->state.now;
    const uint16_t dealt = tetra_deal(&now->dealer, &game->content);
    if (game->content.boxed) {
        return dealt;
    }
    const uint16_t kind = now->next[0];
    memmove(now->next, now->next + 1, sizeof now->next - sizeof kind);
    now->next[TETRA_NEXT_COUNT - 1] = dealt;
    return kind;
}

static void enter(tetra_game *game, uint16_t kind, hfb_events *events)
{
    tetra_state *state = &game->state;
    state->now.piece = tetra_enter(&state->now.dealer, &game->content, kind);
    state->flight = (tetra_flight){0};
    if (!tetra_fits(&state->now.well, &state->now.piece.shape)) {
        state->outcome = HFB_LOST;
    }
    tell(events, TETRA_ENTERED);
}

static tetra_position *history_of(tetra_state *state, uint32_t piece)
{
    return &state->history[piece % HFB_COUNT(state->history)];
}

static void enter_next(tetra_game *game, hfb_events *events)
{
    enter(game, take_next(game), events);
    if (game->mode == TETRA_PRACTICE) {
        *history_of(&game->state, game->state.now.pieces) = game->state.now;
    }
}

void tetra_start(tetra_game *game, uint64_t seed)
{
    tetra_position *now = &game->state.now;
    now->well = tetra_well_empty(game->content.size);
    now->dealer.random.state = seed;
    now->held = TETRA_NO_KIND;
    for (int i = 0; i < TETRA_NEXT_COUNT; i++) {
        now->next[i] =
            game->content.boxed ? TETRA_NO_KIND : tetra_deal(&now->dealer, &game->content);
    }
    enter_next(game, &(hfb_events){0});
}

static void score(tetra_game *game, uint32_t cleared, hfb_events *events)
{
    tetra_position *now = &game->state.now;
    const uint32_t levels = (uint32_t)__builtin_popcount(cleared);
    const bool empty = tetra_peak(&now->well) == 0;
    const uint32_t points = LEVEL_POINTS * levels * levels << (game->content.difficulty + empty);
    now->levels += levels;
    now->points += points;
    now->empties += empty;
    hfb_emit(events,
             (hfb_event){.type = TETRA_CLEARED, .subject = cleared, .value = (int32_t)points});
    if (empty) {
        tell(events, TETRA_EMPTIED);
    }
}

static void land(tetra_game *game, hfb_events *events)
{
    tetra_state *state = &game->state;
    tetra_position *now = &state->now;
    now->piece = tetra_dropped(&now->well, now->piece);
    hfb_event landed = {.type = TETRA_LANDED};
    for (uint32_t i = 0; i < now->piece.shape.count; i++) {
        landed.subject |= 1u << now->piece.shape.cells[i].at[HFB_W];
    }
    hfb_emit(events, landed);
    now->pieces++;
    const uint32_t cleared = tetra_merge(&now->well, &now->piece.shape);
    if (cleared != 0) {
        score(game, cleared, events);
    }
    if (tetra_goal(game) != 0 && now->levels >= tetra_goal(game)) {
        state->outcome = HFB_WON;
        return;
    }
    state->undoable += game->mode == TETRA_PRACTICE && state->undoable < TETRA_UNDO_COUNT;
    enter_next(game, events);
}

static void hold(tetra_game *game, hfb_events *events)
{
    tetra_state *state = &game->state;
    if (state->flight.swapped) {
        tell(events, TETRA_BUMPED);
        return;
    }
    const uint16_t held = state->now.held;
    state->now.held = state->now.piece.kind;
    tell(events, TETRA_HELD);
    enter(game, held != TETRA_NO_KIND ? held : take_next(game), events);
    state->flight.swapped = true;
}

static void begin_motion(tetra_state *state, tetra_move move, hfb_events *events)
{
    tetra_flight *flight = &state->flight;
    const hfb_cell4 from = state->now.piece.pivot;
    const bool moved = tetra_try(&state->now.well, &state->now.piece, move);
    const uint8_t slices = tetra_is_turn(move) ? TURN_SLICES : SLIDE_SLICES;
    flight->motion = (tetra_motion){(uint8_t)move, !moved, slices, slices, {{0}}};
    for (int axis = 0; axis < HFB_AXIS_COUNT; axis++) {
        flight->motion.shift.at[axis] = (int8_t)(state->now.piece.pivot.at[axis] - from.at[axis]);
    }
    if (!moved) {
        tell(events, TETRA_BUMPED);
        return;
    }
    tell(events, tetra_is_turn(move) ? TETRA_TURNED : TETRA_SLID);
    if (move == TETRA_LOWER) {
        flight->fall = 0;
    }
    if (flight->rest > 0 && flight->reprieves < TETRA_MAX_REPRIEVES) {
        flight->rest = 0;
        flight->reprieves++;
    }
}

static void advance_queue(tetra_game *game, hfb_events *events)
{
    tetra_state *state = &game->state;
    tetra_motion *motion = &state->flight.motion;
    const int slices = state->queued > 0 ? HURRY : 1;
    motion->slices_left = (uint8_t)HFB_MAX(motion->slices_left - slices, 0);
    if (motion->slices_left > 0 || state->queued == 0) {
        return;
    }
    const tetra_move move = state->queue[0];
    memmove(state->queue, state->queue + 1, --state->queued);
    if (move == TETRA_DROP) {
        land(game, events);
    } else if (move == TETRA_HOLD) {
        hold(game, events);
    } else {
        begin_motion(state, move, events);
    }
}

// False once the piece must lock: classic rules at the first step that it cannot take.
static bool fall(tetra_game *game, hfb_events *events)
{
    tetra_position *now = &game->state.now;
    tetra_flight *flight = &game->state.flight;
    for (flight->fall += tetra_speed(game); flight->fall >= TETRA_FALL_STEP;
         flight->fall -= TETRA_FALL_STEP) {
        if (tetra_try(&now->well, &now->piece, TETRA_LOWER)) {
            tell(events, TETRA_FELL);
        } else if (game->content.boxed) {
            return false;
        }
    }
    if (!game->content.boxed && tetra_room_below(&now->well, &now->piece.shape) == 0) {
        flight->rest++;
    }
    return flight->rest < TETRA_LOCK_DELAY;
}

void tetra_step(tetra_game *game, hfb_events *events)
{
    tetra_state *state = &game->state;
    state->tick++;
    state->flight.age++;
    advance_queue(game, events);
    if (state->outcome == HFB_RUNNING && game->mode != TETRA_PRACTICE && !fall(game, events)) {
        state->queued = 0; // Those moves were meant for this piece.
        land(game, events);
    }
}

static bool enqueue(tetra_game *game, int32_t move, hfb_events *events)
{
    tetra_state *state = &game->state;
    if (move < 0 || move >= TETRA_MOVE_COUNT ||
        !tetra_has_move(&state->now.well, game->content.boxed, (tetra_move)move)) {
        return hfb_refuse(events, "This well has no such move");
    }
    if (state->queued == TETRA_QUEUE_SIZE) {
        return hfb_refuse(events, "Too many moves are waiting");
    }
    state->queue[state->queued++] = (uint8_t)move;
    return true;
}

static bool undo(tetra_game *game, hfb_events *events)
{
    tetra_state *state = &game->state;
    if (state->undoable == 0) {
        return hfb_refuse(events, game->mode == TETRA_PRACTICE ? "There is nothing to undo"
                                                               : "Undo is for practice mode");
    }
    state->undoable--;
    state->now = *history_of(state, state->now.pieces - 1);
    state->flight = (tetra_flight){0};
    state->queued = 0;
    tell(events, TETRA_UNDONE);
    return true;
}

bool tetra_apply(tetra_game *game, hfb_command command, hfb_events *events)
{
    switch (command.type) {
    case TETRA_MOVE:
        return enqueue(game, command.args[0], events);
    case TETRA_UNDO:
        return undo(game, events);
    case TETRA_HINT:
        game->state.flight.hinted = true;
        game->state.assisted = true;
        return true;
    default:
        return hfb_refuse(events, "There is no such command");
    }
}
