// Missiles, explosions and what they do to armour.
#include "games/droids/rules/rules_internal.h"
#include "hfb/base/trig.h"

#define MISSILE_WIDTH 0.04f
#define BACK_OFF 0.05f // An explosion starts this far before what the missile hit.

enum {
    FLASH_TICKS = 8,
    FUSE_TICKS = 9,
};

void droids_emit(hfb_events *events, droids_event type, const hfb_object *subject, int32_t value)
{
    hfb_emit(events, (hfb_event){(uint16_t)type, subject->kind, subject->id.slot, value,
                                 .at = subject->at});
}

// A side cannot hurt itself. A barrel is on no side.
static hfb_kinds victims_of(uint32_t side)
{
    const bool is_enemy = (HFB_KIND(side) & DROIDS_ENEMIES) != 0;
    return DROIDS_BREAKABLE | (is_enemy ? 0 : DROIDS_ENEMIES) |
           (side == DROIDS_PLAYER ? 0 : HFB_KIND(DROIDS_PLAYER));
}

static void explode(hfb_stage *stage, hfb_vec3 at, float radius, float damage, uint32_t side,
                    hfb_events *events)
{
    hfb_object *explosion = radius > 0 ? hfb_stage_spawn(stage, DROIDS_EXPLOSION, at) : NULL;
    if (explosion != NULL) {
        *droids_body_of(stage, explosion) =
            (droids_body){.side = side, .blast = radius, .damage = damage};
        droids_emit(events, DROIDS_BURST, explosion, (int32_t)(radius * 100));
    }
}

void droids_destroy(hfb_stage *stage, hfb_object *object, hfb_events *events)
{
    const droids_unit *unit = &droids_content_of(stage)->units[object->kind];
    droids_state *state = droids_state_of(stage);
    hfb_stage_remove(stage, object);
    state->points += unit->points;
    droids_emit(events, DROIDS_DESTROYED, object, unit->points);
    const hfb_vec3 middle = hfb_raised(hfb_flat(object->at), object->at.z + DROIDS_GUN_HEIGHT);
    explode(stage, middle, unit->blast, unit->blast_damage, DROIDS_BARREL, events);
    if ((HFB_KIND(object->kind) & DROIDS_ENEMIES) != 0) {
        state->kills++;
        if (hfb_stage_count(stage, DROIDS_ENEMIES) == 0) {
            droids_emit(events, DROIDS_CLEARED, object, 0);
        }
    }
}

static void hurt(hfb_stage *stage, hfb_object *victim, float damage, hfb_events *events)
{
    droids_body *body = droids_body_of(stage, victim);
    if (damage <= 0 || body->armour <= 0) {
        return;
    }
    damage = HFB_MIN(damage, body->armour);
    body->armour -= damage;
    if (body->hurt == 0) {
        body->hurt = FLASH_TICKS;
        droids_emit(events, DROIDS_HURT, victim, 0);
    }
    if (victim->kind == DROIDS_PLAYER) {
        droids_state_of(stage)->damage_taken += damage;
    }
    if (body->armour <= 0 && victim->kind == DROIDS_BARREL) {
        body->timer = FUSE_TICKS;
    } else if (body->armour <= 0) {
        droids_destroy(stage, victim, events);
    } else if ((HFB_KIND(victim->kind) & DROIDS_ENEMIES) != 0) {
        droids_alert(stage, victim, events);
    }
}

void droids_fire(hfb_stage *stage, hfb_object *droid, uint32_t weapon, hfb_events *events)
{
    const droids_weapon *gun = &droids_content_of(stage)->weapons[weapon];
    droids_body *body = droids_body_of(stage, droid);
    const hfb_vec3 muzzle = hfb_raised(hfb_flat(droid->at), droid->at.z + DROIDS_GUN_HEIGHT);
    body->reload = gun->reload;
    droids_emit(events, DROIDS_FIRED, droid, (int32_t)weapon);
    for (int32_t i = 0; i < gun->shots; i++) {
        hfb_object *missile = hfb_stage_spawn(stage, DROIDS_MISSILE, muzzle);
        if (missile == NULL) {
            return;
        }
        missile->facing = body->turret + gun->spread * ((float)i - (float)(gun->shots - 1) / 2);
        missile->velocity = hfb_v2_scale(hfb_direction(missile->facing), gun->speed);
        *droids_body_of(stage, missile) = (droids_body){
            .timer = (int32_t)(gun->range / gun->speed), .which = weapon, .side = droid->kind};
    }
}

void droids_process_missile(hfb_stage *stage, hfb_object *missile, void *context)
{
    droids_body *body = droids_body_of(stage, missile);
    const droids_weapon *gun = &droids_content_of(stage)->weapons[body->which];
    const hfb_vec2 to = hfb_v2_add(hfb_flat(missile->at), missile->velocity);
    const hfb_shot shot = {missile->at, hfb_raised(to, missile->at.z), MISSILE_WIDTH,
                           victims_of(body->side) | HFB_KIND(DROIDS_DOOR), .ignore = body->ignore};
    const hfb_hit hit = hfb_stage_sweep(stage, &shot);
    hfb_stage_place(stage, missile, hit.at);
    const bool left_stage = missile->at.x != hit.at.x || missile->at.y != hit.at.y;
    const bool armoured = hit.object != NULL && hit.object->kind < DROIDS_ARMOURED;
    if (hit.hit) {
        droids_emit(context, DROIDS_STRUCK, missile, (int32_t)body->which);
    }
    if (armoured) {
        body->ignore = hit.object->id;
        hurt(stage, hit.object, gun->damage, context);
    }
    if (--body->timer <= 0 || left_stage || (hit.hit && !(armoured && gun->pierces))) {
        const hfb_vec2 at =
            hfb_v2_along(hfb_flat(missile->at), hfb_direction(missile->facing), -BACK_OFF);
        explode(stage, hfb_raised(at, hit.at.z), gun->blast, gun->blast_damage, body->side,
                context);
        hfb_stage_remove(stage, missile);
    }
}

// It hurts for as long as it covers something, so the middle takes all its damage and the rim
// little.
void droids_process_explosion(hfb_stage *stage, hfb_object *explosion, void *context)
{
    const droids_body *body = droids_body_of(stage, explosion);
    const float radius = body->blast * (float)explosion->frame / DROIDS_BLAST_TICKS;
    hfb_search search =
        hfb_stage_within(stage, hfb_flat(explosion->at), radius, victims_of(body->side));
    for (hfb_object *victim; (victim = hfb_search_next(&search)) != NULL;) {
        if (hfb_stage_sees(stage, explosion, victim)) {
            hurt(stage, victim, body->damage / DROIDS_BLAST_TICKS, context);
        }
    }
    if (explosion->frame >= DROIDS_BLAST_TICKS) {
        hfb_stage_remove(stage, explosion);
    }
}
