// The elements of the rules files, sorted by what they define. A later file's definition of an id
// takes the place of an earlier one's, so what refers to it need not know which file won.
#ifndef TD_RULES_DEFINITIONS_INTERNAL_H
#define TD_RULES_DEFINITIONS_INTERNAL_H

#include "games/td/rules/content.h"

enum {
    TD_MAX_PRICE = 1000000,
    TD_MAX_POINTS = 100000000, // Of health or damage.
    TD_MAX_PERCENT = 1000,
    TD_MAX_RANGE = 32, // Cells.
};

typedef enum td_topic {
    TD_OF_PERK, // The only one that may be absent.
    TD_OF_ENEMY,
    TD_OF_TOWER,
    TD_OF_WAVES,
    TD_OF_DIFFICULTY,
    TD_OF_GAME, // There is one of each from here on, with no id.
    TD_OF_SCORE,
    TD_TOPIC_COUNT,
} td_topic;

typedef struct td_definition {
    const char *id;
    hfb_node *node;
    uint32_t document;
} td_definition;

typedef struct td_definitions {
    td_definition items[TD_TOPIC_COUNT][TD_MAX_KINDS];
    uint32_t counts[TD_TOPIC_COUNT];
} td_definitions;

// Parses the rules files into the content's documents. Fails unless every topic is defined.
bool td_definitions_gather(td_definitions *definitions, td_content *content,
                           const hfb_bundle *bundle, hfb_error *error);

// The index of the definition that the node's attribute names. If there is none: a fault, and 0.
uint32_t td_definitions_refer(const td_definitions *definitions, td_topic topic, hfb_node *node,
                              const char *attribute);

// How many `name` children the node has. Fewer than one or more than `most` is a fault; the result
// is never more than `most`.
uint32_t td_count_children(hfb_node *node, const char *name, uint32_t most);

td_label td_read_label(const td_definition *definition);
td_boost td_read_boost(hfb_node *node);
// Files give cells, seconds and cells a second.
int32_t td_read_length(hfb_node *node, const char *name);
int32_t td_read_ticks(hfb_node *node, const char *name);
int32_t td_read_speed(hfb_node *node);

// Each of these fills in its part of the content. Faults are left in the documents.
void td_read_enemies(td_content *content, const td_definitions *definitions);
void td_read_towers(td_content *content, const td_definitions *definitions);
void td_read_waves(td_content *content, const td_definitions *definitions);

#endif
