// The hash of a game's state. It leaves out ids and whatever follows from the rest, so that it
// does not depend on how objects are stored.
#include "hfb/base/hash.h"

#include "games/td/rules/systems_internal.h"

static uint64_t fold(uint64_t hash, uint32_t first, uint32_t second)
{
    return hfb_hash_value(hash, (uint64_t)first << 32 | second);
}

static uint64_t fold_state(uint64_t hash, const td_state *state)
{
    hash = fold(hash, state->tick, state->outcome);
    hash = fold(hash, state->money, state->lives);
    hash = fold(hash, state->waves_sent, state->waves_cleared);
    hash = fold(hash, state->kills, state->leaks);
    hash = fold(hash, state->lives_lost, state->gems);
    hash = fold(hash, state->spawned, state->assault_count);
    for (uint32_t i = 0; i < state->assault_count; i++) {
        hash = fold(hash, state->assaults[i].sent_at, state->assaults[i].left);
    }
    return hfb_hash_value(hash, state->bounty);
}

static uint64_t fold_enemies(uint64_t hash, const td_game *game)
{
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_ENEMIES); i++) {
        const td_enemy *enemy = &td_enemies(game)[i];
        hash = fold(hash, enemy->at.x, enemy->at.y);
        hash = fold(hash, enemy->remaining, enemy->health);
        hash = fold(hash, enemy->kind, enemy->wave);
        hash = fold(hash, enemy->shield, enemy->flags);
        const td_condition *condition =
            hfb_store_sibling(&game->store, TD_ENEMIES, i, TD_CONDITIONS);
        for (td_effect_type type = TD_SLOW; condition != NULL && type < TD_EFFECT_COUNT; type++) {
            const td_status *status = &condition->statuses[type];
            hash = status->amount > 0 ? fold(hash, status->amount, status->until) : hash;
        }
    }
    return hash;
}

static uint64_t fold_towers(uint64_t hash, const td_game *game)
{
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_TOWERS); i++) {
        const td_tower *tower = &td_towers(game)[i];
        hash = fold(hash, tower->at.x, tower->at.y);
        hash = fold(hash, tower->kind, tower->level);
        hash = fold(hash, tower->targeting, tower->ready_at);
        hash = fold(hash, tower->heat, tower->unused);
        hash = hfb_hash_value(hash, tower->damage);
    }
    return hash;
}

static uint64_t fold_shots(uint64_t hash, const td_game *game)
{
    for (uint32_t i = 0; i < hfb_store_count(&game->store, TD_SHOTS); i++) {
        const td_shot *shot = &td_shots(game)[i];
        hash = fold(hash, shot->at.x, shot->at.y);
        hash = fold(hash, shot->goal.x, shot->goal.y);
        hash = fold(hash, shot->source.kind, shot->source.level);
    }
    return hash;
}

uint64_t td_hash(const td_game *game)
{
    uint64_t hash = fold_state(0, game->state);
    for (uint32_t i = 0; i < game->content.perk_count; i++) {
        hash = hfb_hash_value(hash, game->perk_ranks[i]);
    }
    hash = fold_enemies(hash, game);
    hash = fold_towers(hash, game);
    return fold_shots(hash, game);
}
