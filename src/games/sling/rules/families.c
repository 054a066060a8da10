// Each family's size, and how it is written in a template.
#include "games/sling/rules/readers_internal.h"

#include "hfb/play/rules.h"
#include "hfb/sim/lookup.h"

#define LARGEST 1e5f

uint32_t sling_read_ticks(hfb_node *node, const char *name, uint32_t fallback)
{
    return hfb_xml_has(node, name) ? (uint32_t)hfb_xml_scaled(node, name, HFB_TICK_RATE, 0, 600)
                                   : fallback;
}

// The value stays as it is if the attribute is absent.
static void change(hfb_node *node, const char *name, float min, float max, float *value)
{
    *value = hfb_xml_float_or(node, name, min, max, *value);
}

// For an attribute that the first in a line of templates must give.
static void require(hfb_node *node, const char *name, float min, bool inherited, float *value)
{
    if (!inherited || hfb_xml_has(node, name)) {
        *value = hfb_xml_float(node, name, min, LARGEST);
    }
}

static void change_count(hfb_node *node, const char *name, uint32_t *value)
{
    *value = (uint32_t)hfb_xml_int_or(node, name, 0, (int32_t)LARGEST, (int32_t)*value);
}

static void change_angle(hfb_node *node, const char *name, float min, float max, float *value)
{
    if (hfb_xml_has(node, name)) {
        *value = hfb_xml_float(node, name, min, max) * SLING_DEGREE;
    }
}

static void read_body(void *context, hfb_node *node, void *component, bool inherited)
{
    (void)context;
    hfb_body *body = component;
    if (!inherited) {
        body->friction = 0.5f;
    }
    const bool was_fixed = inherited && body->mass == 0;
    if (hfb_xml_bool_or(node, "fixed", was_fixed)) {
        body->mass = 0;
    } else {
        require(node, "mass", 0.01f, inherited && !was_fixed, &body->mass);
    }
    change(node, "friction", 0, 10, &body->friction);
    change(node, "bounce", 0, 1, &body->bounce);
    change(node, "spin-drag", 0, 100, &body->spin_drag);
}

static void read_health(void *context, hfb_node *node, void *component, bool inherited)
{
    (void)context;
    require(node, "points", 1, inherited, &((sling_health *)component)->full);
}

static void read_foe(void *context, hfb_node *node, void *component, bool inherited)
{
    (void)context;
    sling_foe *foe = component;
    require(node, "damage", 0, inherited, &foe->damage);
    change_count(node, "score", &foe->points);
    change_count(node, "coins", &foe->coins);
    foe->boss = hfb_xml_bool_or(node, "boss", foe->boss);
}

static void read_drive(void *context, hfb_node *node, void *component, bool inherited)
{
    static const char *const gaits[] = {"roll", "tumble", "hop", "fly", NULL};
    (void)context;
    sling_drive *drive = component;
    drive->gait = (uint32_t)hfb_xml_choice_or(node, "gait", gaits, (int)drive->gait);
    require(node, "speed", 0, inherited, &drive->speed);
    change(node, "height", 0, 8, &drive->height);
    change(node, "orbit", 0, 45, &drive->orbit);
}

static void read_ammo(void *context, hfb_node *node, void *component, bool inherited)
{
    (void)context;
    (void)inherited;
    sling_ammo *ammo = component;
    change_count(node, "rank", &ammo->rank);
    ammo->recharge = sling_read_ticks(node, "recharge", ammo->recharge);
}

static void read_strike(void *context, hfb_node *node, void *component, bool inherited)
{
    (void)context;
    require(node, "factor", 0, inherited, &((sling_strike *)component)->factor);
}

static void read_field(void *context, hfb_node *node, void *component, bool inherited)
{
    (void)context;
    sling_field *field = component;
    require(node, "radius", 0.5f, inherited, &field->radius);
    require(node, "strength", 0, inherited, &field->strength);
}

static void read_light(void *context, hfb_node *node, void *component, bool inherited)
{
    (void)context;
    sling_light *light = component;
    if (!inherited) {
        *light = (sling_light){.elevation = 0.1f, .ambient = 0.45f};
    }
    change_angle(node, "bearing", -360, 360, &light->bearing);
    change_angle(node, "elevation", 0, 90, &light->elevation);
    change(node, "ambient", 0.05f, 1, &light->ambient);
}

static void read_camera(void *context, hfb_node *node, void *component, bool inherited)
{
    (void)context;
    sling_camera *camera = component;
    if (!inherited) {
        camera->field_of_view = 1;
    }
    require(node, "back", 1, inherited, &camera->back);
    require(node, "height", 1, inherited, &camera->height);
    require(node, "ahead", 1, inherited, &camera->ahead);
    change(node, "left", -20, 20, &camera->left);
    change_angle(node, "field-of-view", 20, 120, &camera->field_of_view);
}

const hfb_family_desc sling_families[SLING_FAMILY_COUNT] = {
    [SLING_ORIGIN] = {sizeof(sling_origin), SLING_MAX_OBJECTS},
    [SLING_NAME] = {sizeof(hfb_object_name), SLING_FIXTURE_COUNT},
    [SLING_SHAPE] = {sizeof(sling_shape), SLING_MAX_OBJECTS},
    [SLING_BODY] = {sizeof(hfb_body), SLING_MAX_OBJECTS},
    [SLING_HEALTH] = {sizeof(sling_health), SLING_MAX_OBJECTS},
    [SLING_FOE] = {sizeof(sling_foe), SLING_MAX_FOES},
    [SLING_DRIVE] = {sizeof(sling_drive), SLING_MAX_OBJECTS},
    [SLING_AMMO] = {sizeof(sling_ammo), SLING_MAX_OBJECTS},
    [SLING_STRIKE] = {sizeof(sling_strike), SLING_MAX_OBJECTS},
    [SLING_HOMING] = {sizeof(sling_field), SLING_MAX_OBJECTS},
    [SLING_PULL] = {sizeof(sling_field), SLING_MAX_OBJECTS},
    [SLING_LOGIC] = {sizeof(sling_logic), SLING_MAX_OBJECTS},
    [SLING_LIGHT] = {sizeof(sling_light), SLING_FIXTURE_COUNT},
    [SLING_CAMERA] = {sizeof(sling_camera), SLING_FIXTURE_COUNT},
};

const hfb_family_format sling_formats[SLING_FAMILY_COUNT] = {
    [SLING_SHAPE] = {"shape", sling_read_shape}, [SLING_BODY] = {"body", read_body},
    [SLING_HEALTH] = {"health", read_health},    [SLING_FOE] = {"foe", read_foe},
    [SLING_DRIVE] = {"drive", read_drive},       [SLING_AMMO] = {"ammo", read_ammo},
    [SLING_STRIKE] = {"strike", read_strike},    [SLING_HOMING] = {"homing", read_field},
    [SLING_PULL] = {"pull", read_field},         [SLING_LOGIC] = {"logic", sling_read_logic},
    [SLING_LIGHT] = {"light", read_light},       [SLING_CAMERA] = {"camera", read_camera},
};
