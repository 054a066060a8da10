#include "games/4dtris/rules/content.h"

#include "games/4dtris/rules/sets_internal.h"
#include "hfb/base/text.h"

enum {
    ORIGINAL_SPEED = 4,
    ORIGINAL_SPEED_UP = 2000,
    MAX_SPEED = 600,
    MAX_SPEED_UP = 1000000,
    MAX_GOAL = 1000,
    DEFAULT_MARATHON = 50,
    DEFAULT_SPRINT = 10,
};

static void read_well(tetra_content *content, hfb_node *node)
{
    int8_t *size = content->size.at;
    size[HFB_X] = (int8_t)hfb_xml_int(node, "x", 2, TETRA_MAX_SIDE);
    size[HFB_Y] = (int8_t)hfb_xml_int_or(node, "y", 1, TETRA_MAX_SIDE, 1);
    size[HFB_Z] = (int8_t)hfb_xml_int_or(node, "z", 1, TETRA_MAX_SIDE, 1);
    size[HFB_W] = (int8_t)hfb_xml_int(node, "depth", TETRA_MIN_DEPTH, TETRA_MAX_DEPTH);
    if (size[HFB_Y] > 1 && size[HFB_Z] == 1) {
        hfb_xml_fault(node, "a well of three dimensions has x and z, not y; swap y and z");
    }
    if (content->boxed && (size[HFB_X] != 2 || size[HFB_Y] != 2 || size[HFB_Z] != 2)) {
        hfb_xml_fault(node, "classic rules need x, y and z to be 2; change them or the rules");
    }
}

static void read_level(tetra_content *content, hfb_node *root)
{
    static const char *const difficulties[] = {"easy", "medium", "hard", NULL};
    static const char *const rules[] = {"modern", "classic", NULL};
    hfb_text_copy(content->title, sizeof content->title, hfb_xml_text_or(root, "title", "4DTris"));
    hfb_xml_text_or(root, "about", ""); // These two are for the list of maps.
    hfb_xml_int_or(root, "order", INT32_MIN, INT32_MAX, 0);
    content->difficulty = (uint32_t)hfb_xml_choice_or(root, "difficulty", difficulties, 0);
    content->boxed = hfb_xml_choice_or(root, "rules", rules, 0) == 1;
    read_well(content, hfb_xml_child(root, "well"));

    hfb_node *fall = hfb_xml_optional_child(root, "fall");
    content->speed = (uint32_t)hfb_xml_int_or(fall, "speed", 1, MAX_SPEED, ORIGINAL_SPEED);
    content->speed_up =
        (uint32_t)hfb_xml_int_or(fall, "speed-up", 1, MAX_SPEED_UP, ORIGINAL_SPEED_UP);
    hfb_node *goal = hfb_xml_optional_child(root, "goal");
    content->marathon = (uint32_t)hfb_xml_int_or(goal, "marathon", 1, MAX_GOAL,
                                                 content->boxed ? 0 : DEFAULT_MARATHON);
    content->sprint = (uint32_t)hfb_xml_int_or(goal, "sprint", 1, MAX_GOAL, DEFAULT_SPRINT);
    hfb_xml_skip(hfb_xml_optional_child(root, "look"));
}

// A later set replaces an earlier one with the same id. `wanted` may be NULL.
static bool read_sets(tetra_content *content, const hfb_blob *file, const char *wanted,
                      hfb_error *error)
{
    hfb_xml *xml = hfb_blob_xml(file, error);
    if (xml == NULL) {
        return false;
    }
    HFB_XML_EACH (set, hfb_xml_root(xml, "pieces"), "set") {
        const char *id = hfb_xml_text(set, "id");
        if (wanted != NULL && hfb_text_matches(id, wanted)) {
            tetra_read_set(content, set);
        } else {
            tetra_check_set(set);
        }
    }
    const bool read = hfb_xml_finish(xml, error);
    hfb_xml_free(xml);
    return read;
}

static bool read_pieces(tetra_content *content, hfb_node *pieces, const hfb_bundle *bundle,
                        hfb_error *error)
{
    const char *wanted = hfb_xml_text_or(pieces, "set", NULL);
    if (wanted == NULL) {
        tetra_read_set(content, pieces);
    }
    for (uint32_t i = 0; i < hfb_bundle_count(bundle); i++) {
        const hfb_blob *file = hfb_bundle_at(bundle, i);
        if (hfb_blob_is_rules(file) && !read_sets(content, file, wanted, error)) {
            return false;
        }
    }
    if (wanted != NULL && content->kind_count == 0) {
        hfb_xml_fault(pieces, "no rules file has a set called \"%s\"; name one from pieces.xml",
                      wanted);
    }
    return true;
}

bool tetra_content_load(tetra_content *content, const hfb_bundle *bundle, const hfb_blob *map,
                        hfb_error *error)
{
    hfb_xml *xml = hfb_blob_xml(map, error);
    if (xml == NULL) {
        return false;
    }
    hfb_node *root = hfb_xml_root(xml, "level");
    read_level(content, root);
    hfb_node *pieces = hfb_xml_child(root, "pieces");
    const bool loaded = hfb_xml_check(xml, error) && read_pieces(content, pieces, bundle, error) &&
                        hfb_xml_finish(xml, error);
    hfb_xml_free(xml);
    return loaded;
}
