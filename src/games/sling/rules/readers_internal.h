// The readers of components that have a file of their own. `context` is the sling_content.
#ifndef GAMES_SLING_RULES_READERS_INTERNAL_H
#define GAMES_SLING_RULES_READERS_INTERNAL_H

#include "games/sling/rules/content.h"

void sling_read_shape(void *context, hfb_node *node, void *component, bool inherited);
void sling_read_logic(void *context, hfb_node *node, void *component, bool inherited);
// What can be judged only once every template is built.
void sling_check_logic(const sling_content *content);
// Faults `node` unless the template can be put in the world.
void sling_need_body(const sling_content *content, hfb_node *node, uint32_t kind);
// An attribute in seconds.
uint32_t sling_read_ticks(hfb_node *node, const char *name, uint32_t fallback);

#endif
