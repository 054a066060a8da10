// The subsystems, and what they share. `context` is the sling_game. Their order is in rules.c.
#ifndef GAMES_SLING_RULES_SYSTEMS_INTERNAL_H
#define GAMES_SLING_RULES_SYSTEMS_INTERNAL_H

#include "games/sling/rules/game.h"

#define SLING_STEP (1.0f / HFB_TICK_RATE)

typedef enum sling_message {
    SLING_HIT,   // It has struck something.
    SLING_HURT,  // By `amount`, in the chain `tag`.
    SLING_DEATH, // To the credit of the chain `tag`, unless that is 0.
} sling_message;

// Returns the new object's id, which is zeroed if there was no room. It belongs to `chain`.
hfb_id sling_spawn(sling_game *game, uint32_t kind, hfb_vec3 at, uint32_t chain);
// Sets the fixtures and the level's scenery in place.
void sling_set_scene(sling_game *game);
// Puts the `index`th of a group on the ground. False if there was no room.
bool sling_place(sling_game *game, const sling_group *group, uint32_t index);
// The chain that an object would pass on now; 0 for none.
uint32_t sling_chain_of(const sling_game *game, hfb_id id);
// Sends an object reeling, as a part of `chain`.
void sling_enchain(sling_game *game, hfb_id id, uint32_t chain);
void sling_post(sling_game *game, sling_message type, hfb_id to, uint32_t chain, float amount);

bool sling_buy(sling_game *game, uint32_t upgrade);
// What its ranks multiply by.
float sling_boost(const sling_game *game, sling_upgrade upgrade);
bool sling_apply(void *context, hfb_command command, hfb_events *events);
void sling_begin_wave(sling_game *game);

void sling_update_waves(void *context);
void sling_update_drives(void *context);
void sling_update_homing(void *context);
void sling_update_pulls(void *context);
void sling_update_bodies(void *context);
void sling_update_logic(void *context);
void sling_update_health(void *context);
void sling_logic_hears(void *context, const hfb_message *message);
void sling_health_hears(void *context, const hfb_message *message);
void sling_score_hears(void *context, const hfb_message *message);

#endif
