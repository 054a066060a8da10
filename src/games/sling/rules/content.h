// What the rules files and the level say. It never changes during a game.
#ifndef GAMES_SLING_RULES_CONTENT_H
#define GAMES_SLING_RULES_CONTENT_H

#include "games/sling/rules/components.h"
#include "hfb/formats/bundle.h"
#include "hfb/sim/templates.h"

#define SLING_DEGREE (HFB_PI / 180)

enum {
    SLING_MAX_OBJECTS = 128,
    SLING_MAX_FOES = 72,
    SLING_MAX_SHOTS = 9,
    SLING_MAX_RULES = 512,
    SLING_MAX_OWN_RULES = 32,
    SLING_MAX_DEEDS = 8,
    SLING_MAX_PLACES = 32,
    SLING_MAX_WAVES = 50,
    SLING_MAX_GROUPS = 16,
    SLING_MAX_SOLIDS = HFB_MAX_TEMPLATES + 1,
};

typedef enum sling_trigger {
    SLING_ON_HIT,
    SLING_ON_TIMER,
    SLING_ON_DEATH,
} sling_trigger;

typedef enum sling_verb {
    SLING_DO_SPAWN,
    SLING_DO_BLAST,
    SLING_DO_ADD,
    SLING_DO_REMOVE,
    SLING_DO_DIE,
} sling_verb;

typedef struct sling_deed {
    sling_verb verb;
    hfb_node *node;
    uint32_t subject; // A template, or the family to remove.
    uint32_t count;
    float scatter; // The speed at which what is spawned flies apart.
    float toss;    // And toward the tower.
    float radius;
    float damage;
    float impulse;
} sling_deed;

typedef struct sling_rule {
    sling_trigger trigger;
    uint32_t ticks;
    bool repeats;
    sling_deed deeds[SLING_MAX_DEEDS];
    uint32_t deed_count;
} sling_rule;

// A solid as it was written, for templates that change only a part of it.
typedef struct sling_form {
    int kind;
    float size;
    float stretch;
    hfb_vec3 points[HFB_HULL_MAX_CORNERS];
    uint32_t point_count;
} sling_form;

// Some objects of one kind, fanned out about a bearing.
typedef struct sling_group {
    uint32_t kind;
    uint32_t count;
    float bearing;
    float spread;
    float distance;
    uint32_t delay;
    uint32_t every;
} sling_group;

typedef struct sling_wave {
    sling_group groups[SLING_MAX_GROUPS];
    uint32_t group_count;
} sling_wave;

typedef enum sling_fixture {
    SLING_THE_GROUND,
    SLING_THE_TOWER,
    SLING_THE_LIGHT,
    SLING_THE_CAMERA,
    SLING_FIXTURE_COUNT,
} sling_fixture;

typedef enum sling_upgrade {
    SLING_POWER,
    SLING_RELOAD,
    SLING_REACH,
    SLING_REPAIR,
    SLING_UPGRADE_COUNT,
} sling_upgrade;

typedef struct sling_ware {
    uint32_t price; // Of the first rank, and how much more each later one costs.
    uint32_t step;
    float gain; // For each rank. With none it is not for sale.
} sling_ware;

typedef struct sling_content {
    hfb_xml *documents[HFB_BUNDLE_MAX_FILES]; // The level is last.
    uint32_t document_count;
    hfb_templates templates;
    hfb_template_schema schema;
    sling_form forms[SLING_MAX_SOLIDS];
    hfb_solid solids[SLING_MAX_SOLIDS];
    uint32_t solid_count;
    sling_rule rules[SLING_MAX_RULES];
    uint32_t rule_count;
    sling_ware wares[SLING_UPGRADE_COUNT];

    const char *title;
    bool teaches;
    uint32_t fixtures[SLING_FIXTURE_COUNT];
    uint32_t shots[SLING_MAX_SHOTS]; // By rank.
    uint32_t shot_count;
    sling_group places[SLING_MAX_PLACES];
    uint32_t place_count;
    sling_wave waves[SLING_MAX_WAVES];
    uint32_t wave_count;
} sling_content;

// Each is a level's attribute, the template that it defaults to, and the name of the object.
extern const char *const sling_fixture_names[SLING_FIXTURE_COUNT];
extern const hfb_family_desc sling_families[SLING_FAMILY_COUNT];
extern const hfb_family_format sling_formats[SLING_FAMILY_COUNT];

// `content` starts zeroed, and is to be freed even after a failure.
bool sling_content_load(sling_content *content, const hfb_bundle *bundle, const hfb_blob *map,
                        bool every_shot, hfb_error *error);
void sling_content_free(sling_content *content);
// Reports the first fault in any of its documents.
bool sling_content_finish(const sling_content *content, hfb_error *error);

// A template's component, or NULL.
static inline const void *sling_part(const sling_content *content, uint32_t kind,
                                     sling_family family)
{
    return content->templates.items[kind].components[family];
}

#endif
