// Reads the rules files. Each is whole, and the last by name counts.
#include "games/droids/rules/rules_internal.h"
#include "hfb/base/text.h"

static void read_weapon(droids_weapon *weapon, hfb_node *node)
{
    hfb_text_copy(weapon->id, sizeof weapon->id, hfb_xml_text(node, "id"));
    weapon->damage = hfb_xml_float(node, "damage", 0, 10000);
    weapon->speed = hfb_xml_float(node, "speed", 1, 200) / HFB_TICK_RATE;
    weapon->range = hfb_xml_float(node, "range", 1, 40);
    weapon->spread = hfb_xml_float_or(node, "spread", 0, 180, 0) * HFB_PI / 180;
    weapon->blast = hfb_xml_float_or(node, "blast", 0, 8, 0);
    weapon->blast_damage = hfb_xml_float_or(node, "blast-damage", 0, 10000, 0);
    weapon->shots = hfb_xml_int_or(node, "shots", 1, 32, 1);
    weapon->reload = hfb_xml_scaled(node, "reload", HFB_TICK_RATE, 0.05, 60);
    weapon->warning = hfb_xml_scaled_or(node, "warning", HFB_TICK_RATE, 0.05, 10, 0.25);
    weapon->ammo = hfb_xml_int_or(node, "ammo", 0, 999, 0);
    weapon->pierces = hfb_xml_bool_or(node, "pierces", false);
}

static int32_t weapon_named(const droids_content *content, hfb_node *node, const char *attribute)
{
    const char *id = hfb_xml_text_or(node, attribute, NULL);
    for (int32_t i = 0; id != NULL && i < content->weapon_count; i++) {
        if (hfb_text_matches(content->weapons[i].id, id)) {
            return i;
        }
    }
    if (id != NULL) {
        hfb_xml_fault(node, "there is no weapon '%s'; name one from this file", id);
    }
    return -1;
}

static droids_unit read_unit(const droids_content *content, hfb_node *node)
{
    droids_unit unit = {.armour = hfb_xml_float(node, "armour", 1, 100000)};
    unit.speed = hfb_xml_float_or(node, "speed", 0, 20, 0) / HFB_TICK_RATE;
    unit.sight = hfb_xml_float_or(node, "sight", 0, 30, 0);
    unit.distance = hfb_xml_float_or(node, "distance", 0, 30, 0);
    unit.cover = hfb_xml_float_or(node, "cover", 0, 1, 0);
    unit.blast = hfb_xml_float_or(node, "blast", 0, 8, 0);
    unit.blast_damage = hfb_xml_float_or(node, "blast-damage", 0, 10000, 0);
    unit.weapon = weapon_named(content, node, "weapon");
    unit.rage = weapon_named(content, node, "rage");
    unit.points = hfb_xml_int_or(node, "points", 0, 10000, 0);
    return unit;
}

static void read_rules(droids_content *content, hfb_node *root)
{
    const uint32_t count = hfb_xml_count(root, "weapon");
    if (count < DROIDS_PLAYER_WEAPONS || count > DROIDS_MAX_WEAPONS) {
        hfb_xml_fault(root, "there must be from %d to %d weapons", DROIDS_PLAYER_WEAPONS,
                      DROIDS_MAX_WEAPONS);
        return;
    }
    content->weapon_count = 0;
    HFB_XML_EACH (node, root, "weapon") {
        read_weapon(&content->weapons[content->weapon_count++], node);
    }
    for (uint32_t kind = 0; kind < DROIDS_ARMOURED; kind++) {
        content->units[kind] = read_unit(content, hfb_xml_child(root, droids_kinds[kind].name));
    }
    content->repair = hfb_xml_float(hfb_xml_child(root, "repair"), "armour", 0, 100000);
    hfb_node *score = hfb_xml_child(root, "score");
    content->clear_points = hfb_xml_int(score, "clear", 0, 100000);
    content->armour_points = hfb_xml_int(score, "armour", 0, 1000);
    content->second_points = hfb_xml_int(score, "second", 0, 1000);
    content->par = hfb_xml_int(score, "par", 1, 36000);
}

static bool read_file(droids_content *content, const hfb_blob *file, hfb_error *error)
{
    hfb_xml *xml = hfb_blob_xml(file, error);
    if (xml == NULL) {
        return false;
    }
    read_rules(content, hfb_xml_root(xml, "droids"));
    const bool read = hfb_xml_finish(xml, error);
    hfb_xml_free(xml);
    return read;
}

bool droids_content_load(droids_content *content, const hfb_bundle *bundle, hfb_error *error)
{
    for (uint32_t i = 0; i < hfb_bundle_count(bundle); i++) {
        const hfb_blob *file = hfb_bundle_at(bundle, i);
        if (hfb_blob_is_rules(file) && !read_file(content, file, error)) {
            return false;
        }
    }
    return content->weapon_count > 0 ||
           hfb_fail(error, NULL, 0, "droids.xml is missing from the game's data");
}
