#include "games/sling/rules/readers_internal.h"

#define USUAL_DISTANCE 42.0f

enum {
    MAX_RANK = 100000,
    MAX_PRICE = 100000
};

const char *const sling_fixture_names[SLING_FIXTURE_COUNT] = {"ground", "tower", "light", "camera"};

static void need(const sling_content *content, hfb_node *node, uint32_t kind, sling_family family)
{
    if (sling_part(content, kind, family) == NULL) {
        hfb_xml_fault(node, "the template \"%s\" needs a <%s> to be used here; give it one",
                      content->templates.items[kind].id, sling_formats[family].element);
    }
}

void sling_need_body(const sling_content *content, hfb_node *node, uint32_t kind)
{
    need(content, node, kind, SLING_SHAPE);
    need(content, node, kind, SLING_BODY);
}

static uint32_t read_groups(const sling_content *content, hfb_node *parent, const char *name,
                            sling_group *groups, uint32_t capacity)
{
    uint32_t count = 0;
    HFB_XML_EACH (node, parent, name) {
        if (count == capacity) {
            hfb_xml_fault(node, "there are more than %u of <%s>; remove some", capacity, name);
            break;
        }
        sling_group *group = &groups[count++];
        group->kind =
            hfb_templates_refer(&content->templates, node, hfb_xml_text(node, "template"));
        sling_need_body(content, node, group->kind);
        group->count = (uint32_t)hfb_xml_int_or(node, "count", 1, SLING_MAX_FOES, 1);
        group->bearing = hfb_xml_float_or(node, "bearing", -360, 360, 0) * SLING_DEGREE;
        group->spread = hfb_xml_float_or(node, "spread", 0, 360, 0) * SLING_DEGREE;
        group->distance = hfb_xml_float_or(node, "distance", 4, 60, USUAL_DISTANCE);
        group->delay = sling_read_ticks(node, "delay", 0);
        group->every = sling_read_ticks(node, "every", 0);
    }
    return count;
}

static void read_waves(sling_content *content, hfb_node *root)
{
    HFB_XML_EACH (node, root, "wave") {
        if (content->wave_count == SLING_MAX_WAVES) {
            hfb_xml_fault(node, "there are more than %d waves; remove some", SLING_MAX_WAVES);
            return;
        }
        sling_wave *wave = &content->waves[content->wave_count++];
        wave->group_count = read_groups(content, node, "group", wave->groups, SLING_MAX_GROUPS);
        if (wave->group_count == 0) {
            hfb_xml_fault(node, "this wave is empty; give it a <group>");
        }
    }
    if (content->wave_count == 0) {
        hfb_xml_fault(root, "the level has no waves; give it a <wave>");
    }
}

static uint32_t rank_of(const sling_content *content, uint32_t kind)
{
    return ((const sling_ammo *)sling_part(content, kind, SLING_AMMO))->rank;
}

static void list_shots(sling_content *content, hfb_node *root, uint32_t arsenal)
{
    for (uint32_t kind = 0; kind < content->templates.count; kind++) {
        if (sling_part(content, kind, SLING_AMMO) == NULL || rank_of(content, kind) > arsenal) {
            continue;
        }
        hfb_node *node = content->templates.items[kind].node;
        sling_need_body(content, node, kind);
        if (content->shot_count == SLING_MAX_SHOTS) {
            hfb_xml_fault(node, "the sling holds %d kinds of shot; remove one", SLING_MAX_SHOTS);
            return;
        }
        uint32_t at = content->shot_count++;
        for (; at > 0 && rank_of(content, content->shots[at - 1]) > rank_of(content, kind); at--) {
            content->shots[at] = content->shots[at - 1];
        }
        content->shots[at] = kind;
    }
    if (content->shot_count == 0) {
        hfb_xml_fault(root, "no template has <ammo> of rank %u or less; raise arsenal", arsenal);
    }
}

static void read_level(sling_content *content, hfb_node *root, bool every_shot)
{
    static const sling_family marks[] = {SLING_BODY, SLING_HEALTH, SLING_LIGHT, SLING_CAMERA};
    content->title = hfb_xml_text_or(root, "title", "Shape Sling");
    content->teaches = hfb_xml_bool_or(root, "teaches", false);
    hfb_xml_text_or(root, "about", ""); // These three are for the list of maps.
    hfb_xml_text_or(root, "difficulty", "");
    hfb_xml_int_or(root, "order", INT32_MIN, INT32_MAX, 0);
    for (int i = 0; i < SLING_FIXTURE_COUNT; i++) {
        const char *id = hfb_xml_text_or(root, sling_fixture_names[i], sling_fixture_names[i]);
        content->fixtures[i] = hfb_templates_refer(&content->templates, root, id);
        need(content, root, content->fixtures[i], marks[i]);
    }
    sling_need_body(content, root, content->fixtures[SLING_THE_GROUND]);
    sling_need_body(content, root, content->fixtures[SLING_THE_TOWER]);
    const int32_t arsenal = hfb_xml_int_or(root, "arsenal", 0, MAX_RANK, MAX_RANK);
    list_shots(content, root, every_shot ? MAX_RANK : (uint32_t)arsenal);
    content->place_count = read_groups(content, root, "place", content->places, SLING_MAX_PLACES);
    read_waves(content, root);
}

static void read_wares(sling_content *content, hfb_node *root)
{
    static const char *const ids[] = {"power", "reload", "blast", "repair", NULL};
    HFB_XML_EACH (node, root, "upgrade") {
        sling_ware *ware = &content->wares[hfb_xml_choice(node, "id", ids)];
        ware->price = (uint32_t)hfb_xml_int(node, "price", 0, MAX_PRICE);
        ware->step = (uint32_t)hfb_xml_int_or(node, "step", 0, MAX_PRICE, 0);
        ware->gain = hfb_xml_float(node, "gain", 0, 1);
    }
}

// The file's root, or NULL on failure.
static hfb_node *gather(sling_content *content, const hfb_blob *file, const char *root_name,
                        hfb_error *error)
{
    hfb_xml *xml = hfb_blob_xml(file, error);
    if (xml == NULL) {
        return NULL;
    }
    content->documents[content->document_count++] = xml;
    hfb_node *root = hfb_xml_root(xml, root_name);
    hfb_templates_gather(&content->templates, root);
    read_wares(content, root);
    return hfb_xml_check(xml, error) ? root : NULL;
}

bool sling_content_load(sling_content *content, const hfb_bundle *bundle, const hfb_blob *map,
                        bool every_shot, hfb_error *error)
{
    for (uint32_t i = 0; i < hfb_bundle_count(bundle); i++) {
        const hfb_blob *file = hfb_bundle_at(bundle, i);
        if (hfb_blob_is_rules(file) && gather(content, file, "rules", error) == NULL) {
            return false;
        }
    }
    hfb_node *level = gather(content, map, "level", error);
    if (level == NULL) {
        return false;
    }
    if (content->templates.count == 0) {
        return hfb_fail(error, map->origin, 0, "there are no templates; restore the rules files");
    }
    content->schema =
        (hfb_template_schema){sling_families, sling_formats, SLING_FAMILY_COUNT, content};
    hfb_templates_build(&content->templates, &content->schema);
    sling_check_logic(content);
    read_level(content, level, every_shot);
    return sling_content_finish(content, error);
}

bool sling_content_finish(const sling_content *content, hfb_error *error)
{
    for (uint32_t i = 0; i < content->document_count; i++) {
        if (!hfb_xml_finish(content->documents[i], error)) {
            return false;
        }
    }
    return true;
}

void sling_content_free(sling_content *content)
{
    hfb_templates_free(&content->templates);
    for (uint32_t i = 0; i < content->document_count; i++) {
        hfb_xml_free(content->documents[i]);
    }
}
