// What the rules' files share. A `context` is the tick's hfb_events.
#ifndef GAMES_DROIDS_RULES_RULES_INTERNAL_H
#define GAMES_DROIDS_RULES_RULES_INTERNAL_H

#include "games/droids/rules/game.h"

bool droids_content_load(droids_content *content, const hfb_bundle *bundle, hfb_error *error);

void droids_emit(hfb_events *events, droids_event type, const hfb_object *subject, int32_t value);
// Gives an object of a kind with armour all of it. Accepts NULL.
hfb_object *droids_arm(hfb_stage *stage, hfb_object *object);
// Eases its velocity toward `wanted`, turns its hull that way and moves it.
void droids_drive(hfb_stage *stage, hfb_object *droid, hfb_vec2 wanted);
// A volley along its turret.
void droids_fire(hfb_stage *stage, hfb_object *droid, uint32_t weapon, hfb_events *events);
void droids_destroy(hfb_stage *stage, hfb_object *object, hfb_events *events);
void droids_alert(hfb_stage *stage, hfb_object *enemy, hfb_events *events);

void droids_process_enemy(hfb_stage *stage, hfb_object *enemy, void *context);
void droids_process_missile(hfb_stage *stage, hfb_object *missile, void *context);
void droids_process_explosion(hfb_stage *stage, hfb_object *explosion, void *context);

#endif
