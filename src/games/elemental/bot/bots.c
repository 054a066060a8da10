#include "games/elemental/bot/bots.h"

#include "games/elemental/bot/goal.h"
#include "games/elemental/bot/route.h"
#include "hfb/base/memory.h"
#include "hfb/base/text.h"

enum {
    SECOND = HFB_TICK_RATE,
    THINK_TICKS = 3, // Between changes to the harness, which keeps replays small.
    PLAN_TICKS = SECOND,
    NO_ELEMENT = ELEM_ELEMENTS,
};

static const float firing_range = 17;
static const float fighting_range = 9;

typedef struct skill {
    float turn_rate;    // Radians a second.
    float wobble;       // The greatest error of aim, in radians.
    float lead;         // The share of a target's motion that it allows for.
    uint32_t reaction;  // Ticks before it answers an attack or a shield.
    uint32_t alertness; // The percentage of attacks that it shields against.
} skill;

typedef struct bot {
    const elem_game *game;
    const elem_player *self;
    uint32_t index;
    skill skill;
    hfb_random random;
    uint32_t only; // Or NO_ELEMENT.
    elem_route route;
    uint32_t next_plan;
    hfb_vec3 planned; // The route's goal.

    // Its mood, which changes every second or two.
    uint32_t next_mood;
    uint32_t element;
    int32_t fire; // Buttons.
    float strafe;
    hfb_vec2 error;
    bool alert;

    uint32_t threatened_ticks;
    uint32_t blocked_ticks; // By the target's shield.
    uint32_t stuck_ticks;
    bool resting;
} bot;

static void *create(const hfb_bot_desc *desc, skill level)
{
    bot *self = hfb_alloc(1, sizeof *self);
    self->game = desc->game;
    self->index = desc->player;
    self->self = &self->game->state->players[desc->player];
    self->skill = level;
    self->random.state = desc->seed + desc->player;
    while (self->only < NO_ELEMENT &&
           !hfb_text_matches(desc->argument, elem_element_names[self->only])) {
        self->only++;
    }
    return self;
}

static bool can_hit(const bot *me, const elem_player *foe)
{
    return hfb_v3_distance(foe->position, me->self->position) < firing_range &&
           hfb_terrain_ray(&me->game->terrain, elem_eye(me->self), elem_middle(foe)) > 1;
}

// The nearest, unless one with a flag is in range.
static const elem_player *choose_foe(const bot *me)
{
    const elem_player *best = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < me->game->player_count; i++) {
        const elem_player *other = &me->game->state->players[i];
        const bool thief = elem_flag_carried_by(me->game, i) != ELEM_NOBODY;
        const float distance = hfb_v3_distance(other->position, me->self->position) -
                               (thief && can_hit(me, other) ? firing_range : 0);
        if (!elem_allied(me->game, i, me->index) && elem_alive(other) && distance < least) {
            least = distance;
            best = other;
        }
    }
    return best;
}

static void change_mood(bot *me)
{
    static const int32_t fires[] = {0, 0, ELEM_HEAT, ELEM_COOL};
    const float wobble = me->skill.wobble;
    me->next_mood = me->game->state->tick + SECOND + hfb_random_below(&me->random, SECOND);
    if (hfb_random_below(&me->random, 2) == 0) {
        me->element = hfb_random_below(&me->random, ELEM_ELEMENTS);
    }
    me->fire = fires[hfb_random_below(&me->random, HFB_COUNT(fires))];
    me->strafe = hfb_random_below(&me->random, 2) == 0 ? -1.0f : 1.0f;
    me->error.x = hfb_random_between(&me->random, -wobble, wobble);
    me->error.y = hfb_random_between(&me->random, -wobble, wobble) / 2;
    me->alert = hfb_random_below(&me->random, 100) < me->skill.alertness;
}

// The element of a stream that is aimed at the bot, or NO_ELEMENT.
static uint32_t incoming_stream(const bot *me)
{
    for (uint32_t i = 0; i < me->game->player_count; i++) {
        const elem_player *other = &me->game->state->players[i];
        const hfb_vec3 toward = hfb_v3_sub(elem_middle(me->self), elem_eye(other));
        if (!elem_allied(me->game, i, me->index) && (other->doing & ELEM_ATTACK) != 0 &&
            hfb_v3_length(toward) < firing_range + 4 &&
            hfb_v3_dot(hfb_v3_unit(toward), elem_facing(&other->harness)) > 0.95f) {
            return (uint32_t)other->harness.element;
        }
    }
    return NO_ELEMENT;
}

// A rival's area that the bot is in, and its element; or NULL.
static const elem_area *area_around(const bot *me, uint32_t *element)
{
    for (uint32_t kind = 0; kind < ELEM_ELEMENTS; kind++) {
        for (uint32_t i = 0; i < me->game->player_count; i++) {
            const elem_area *area = &me->game->state->areas[kind][i];
            if (!elem_allied(me->game, i, me->index) && elem_area_holds(area, me->self->position)) {
                *element = kind;
                return area;
            }
        }
    }
    return NULL;
}

// Returns whether it now looks at the point, but for its error.
static bool turn_to(const bot *me, hfb_vec3 point, elem_harness *wanted)
{
    const hfb_vec3 sight = hfb_v3_sub(point, elem_eye(me->self));
    const hfb_vec2 level = {sight.x, sight.z};
    const float most = me->skill.turn_rate * THINK_TICKS * ELEM_TICK;
    const float yaw = elem_radians(wanted->yaw);
    const float off = hfb_angle_wrap(hfb_angle_of(level) + me->error.x - yaw);
    const float pitch = elem_radians(wanted->pitch);
    const float tilt = hfb_angle_of(hfb_v2(hfb_v2_length(level), sight.y)) + me->error.y - pitch;
    elem_harness_look(wanted, yaw + HFB_CLAMP(off, -most, most),
                      pitch + HFB_CLAMP(tilt, -most, most));
    return fabsf(off) + fabsf(tilt) < most + 0.05f;
}

static void walk(hfb_vec3 way, elem_harness *wanted)
{
    const hfb_vec2 stick =
        hfb_v2_turn(hfb_v2_unit(hfb_v2(way.x, way.z)), hfb_direction(-elem_radians(wanted->yaw)));
    const int32_t notch = ELEM_FULL / 4;
    wanted->forward = (int32_t)(stick.x * 4.4f) * notch;
    wanted->right = (int32_t)(stick.y * 4.4f) * notch;
}

// Where to look so that the stream and the foe arrive together.
static hfb_vec3 lead(const bot *me, const elem_player *foe, elem_element element)
{
    const float distance = hfb_v3_distance(foe->position, me->self->position);
    const float slowing = element == ELEM_AIR ? 1.3f : 1.05f;
    const float seconds = slowing * distance / me->game->content.spells[element].speed;
    const hfb_vec3 motion = {foe->velocity.x, 0, foe->velocity.z};
    hfb_vec3 point = hfb_v3_along(elem_middle(foe), motion, seconds * me->skill.lead);
    point.y += elem_stream_drop(me->game, element, seconds) + 0.3f;
    return point;
}

static void fight(bot *me, const elem_player *foe, elem_harness *wanted)
{
    const elem_player *self = me->self;
    const bool blocked = (foe->doing & ELEM_SHIELD) != 0 && foe->harness.element == wanted->element;
    me->blocked_ticks = blocked ? me->blocked_ticks + THINK_TICKS : 0;
    const bool noticed = me->blocked_ticks > me->skill.reaction;
    if (noticed && me->only == NO_ELEMENT) {
        me->element = ((uint32_t)wanted->element + 1) % ELEM_ELEMENTS;
    }
    wanted->element = (int32_t)(me->only != NO_ELEMENT ? me->only : me->element);
    const hfb_vec3 toward = hfb_v3_sub(foe->position, self->position);
    const float distance = hfb_v3_length(toward);
    const bool area = self->area_wait == 0 && self->manna > 70 && me->alert && distance > 5;
    const bool aimed =
        turn_to(me, area ? foe->position : lead(me, foe, (elem_element)wanted->element), wanted);
    if (aimed && !me->resting && !noticed && foe->grace == 0) {
        wanted->buttons = (area ? ELEM_AREA : ELEM_ATTACK) | me->fire;
    }
    const float range = me->resting ? firing_range - 3 : fighting_range;
    const hfb_vec3 ahead = hfb_v3_unit(toward);
    walk(hfb_v3_along(hfb_v3(-ahead.z * me->strafe, 0, ahead.x * me->strafe), ahead,
                      (distance - range) / 3),
         wanted);
}

// With no way on foot, it is the straight way.
static hfb_vec3 way_to(bot *me, hfb_vec3 goal)
{
    const hfb_vec3 at = me->self->position;
    if (me->game->state->tick >= me->next_plan ||
        hfb_v3_distance(goal, me->planned) > firing_range) {
        me->next_plan = me->game->state->tick + PLAN_TICKS;
        me->planned = goal;
        elem_route_plan(&me->route, me->game, goal);
    }
    elem_route_next(&me->route, me->game, at, &goal);
    return hfb_v3_unit(hfb_v3(goal.x - at.x, 0, goal.z - at.z));
}

// It levels the ground ahead when that stops it.
static void approach(bot *me, hfb_vec3 goal, hfb_vec3 watched, elem_harness *wanted)
{
    const hfb_vec3 way = way_to(me, goal);
    if (me->stuck_ticks > SECOND) {
        turn_to(me, elem_ground_under(me->game, hfb_v3_along(me->self->position, way, 1.5f)),
                wanted);
        wanted->brush = HFB_BRUSH_FLATTEN;
        wanted->buttons = ELEM_LOWER;
    } else {
        turn_to(me, watched, wanted);
    }
    walk(way, wanted);
}

static void hunt(bot *me, const elem_player *foe, elem_harness *wanted)
{
    if (foe == NULL) {
        const hfb_vec2 size = me->game->content.size;
        walk(hfb_v3_sub(hfb_v3(size.x / 2, 0, size.y / 2), me->self->position), wanted);
    } else if (can_hit(me, foe)) {
        fight(me, foe, wanted);
    } else {
        approach(me, foe->position, elem_middle(foe), wanted);
    }
}

// It fights on the way, unless it is in haste or stuck; and once there, it circles.
static void pursue(bot *me, elem_goal goal, const elem_player *foe, elem_harness *wanted)
{
    const hfb_vec3 in = hfb_v3_sub(goal.at, me->self->position);
    const bool there = hfb_v2_length(elem_from_above(in)) < goal.slack;
    const bool fights =
        foe != NULL && can_hit(me, foe) && !goal.urgent && (there || me->stuck_ticks <= SECOND);
    const hfb_vec3 watched =
        foe != NULL && there ? elem_middle(foe) : hfb_v3_add(elem_eye(me->self), in);
    if (fights) {
        fight(me, foe, wanted);
    } else if (there) {
        turn_to(me, watched, wanted);
    } else {
        approach(me, goal.at, watched, wanted);
    }
    walk(there ? hfb_v3(-in.z * me->strafe, 0, in.x * me->strafe) : way_to(me, goal.at), wanted);
}

static void defend(bot *me, elem_harness *wanted)
{
    uint32_t threat = incoming_stream(me);
    const bool streamed = threat != NO_ELEMENT;
    uint32_t storm = NO_ELEMENT;
    const elem_area *area = area_around(me, &storm);
    threat = streamed ? threat : storm;
    me->threatened_ticks = threat != NO_ELEMENT ? me->threatened_ticks + THINK_TICKS : 0;
    if (me->threatened_ticks <= me->skill.reaction) {
        return;
    }
    if (area != NULL) {
        walk(hfb_v3_sub(me->self->position, area->centre), wanted);
    }
    if (me->alert && (me->resting || me->self->manna < 60)) {
        wanted->element = (int32_t)threat;
        wanted->buttons = ELEM_SHIELD;
    }
}

static void take_stock(bot *me)
{
    const elem_player *self = me->self;
    if (me->game->state->tick >= me->next_mood) {
        change_mood(me);
    }
    me->resting = self->manna < (me->resting ? 55 : 12);
    const bool slow = hfb_v2_length(hfb_v2(self->velocity.x, self->velocity.z)) < 2;
    const uint32_t stuck = slow ? me->stuck_ticks + THINK_TICKS
                                : me->stuck_ticks - HFB_MIN(me->stuck_ticks, THINK_TICKS);
    me->stuck_ticks = HFB_MIN(stuck, 2 * SECOND);
}

static void think(void *self, hfb_commands *out)
{
    bot *me = self;
    if ((me->game->state->tick + me->index) % THINK_TICKS != 0 || !elem_alive(me->self)) {
        return;
    }
    take_stock(me);
    elem_harness wanted = me->self->harness;
    wanted.buttons = wanted.forward = wanted.right = 0;
    const elem_player *foe = choose_foe(me);
    const elem_goal goal = elem_goal_of(me->game, me->index);
    if (goal.exists) {
        pursue(me, goal, foe, &wanted);
    } else {
        hunt(me, foe, &wanted);
    }
    if (!goal.urgent) {
        defend(me, &wanted);
    }
    if (me->stuck_ticks > SECOND / 2 && me->stuck_ticks <= SECOND) {
        wanted.buttons |= ELEM_JUMP;
    }
    elem_harness_steer(&me->self->harness, &wanted, out);
}

static void *create_master(const hfb_bot_desc *desc, hfb_error *error)
{
    (void)error;
    return create(desc, (skill){7, 0.015f, 1, SECOND / 5, 90});
}

static void *create_adept(const hfb_bot_desc *desc, hfb_error *error)
{
    (void)error;
    return create(desc, (skill){4, 0.07f, 0.75f, SECOND / 2, 55});
}

static void *create_novice(const hfb_bot_desc *desc, hfb_error *error)
{
    (void)error;
    return create(desc, (skill){2, 0.16f, 0.4f, SECOND, 25});
}

static const hfb_bot master = {
    "master", "Aims true, and answers an attack at once", NULL, create_master, free, think};
static const hfb_bot adept = {
    "adept", "A fair shot, who shields about half the time", NULL, create_adept, free, think};
static const hfb_bot novice = {
    "novice", "Slow to turn, and often wide of the mark", NULL, create_novice, free, think};

const hfb_bot *const elem_bots[] = {&master, &adept, &novice, NULL};
