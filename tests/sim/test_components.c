// Names, siblings in stretches, subsystems with their messages, and templates.
#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/base/text.h"
#include "hfb/sim/lookup.h"
#include "hfb/sim/subsystems.h"
#include "hfb/sim/templates.h"
#include "support/test.h"

enum {
    PLACE,
    SPEED,
    NAME,
    FAMILY_COUNT
};
enum {
    CAPACITY = 1000
};

static const hfb_family_desc families[] = {
    {sizeof(hfb_vec2), CAPACITY}, {sizeof(hfb_vec2), CAPACITY}, {sizeof(hfb_object_name), 2}};

typedef struct scene {
    hfb_block block;
    hfb_store store;
    hfb_mail mail;
    hfb_id subject;
    char log[64];
} scene;

static void lay_out(hfb_block *block, void *owner)
{
    scene *self = owner;
    hfb_store_carve(&self->store, block, CAPACITY, families, FAMILY_COUNT);
    hfb_mail_carve(&self->mail, block, 4);
}

static int open_scene(void **state)
{
    scene *self = hfb_alloc(1, sizeof *self);
    self->block = hfb_block_create(lay_out, self);
    self->subject = hfb_store_spawn(&self->store);
    *state = self;
    return 0;
}

static int close_scene(void **state)
{
    hfb_block_free(&((scene *)*state)->block);
    free(*state);
    return 0;
}

static void test_a_name_finds_its_object_while_both_last(void **state)
{
    scene *self = *state;
    hfb_store *store = &self->store;
    const hfb_id keep = hfb_store_spawn(store);
    assert_true(hfb_store_name(store, NAME, self->subject, "gate"));
    assert_true(hfb_store_name(store, NAME, keep, "tower"));
    assert_true(hfb_store_name(store, NAME, keep, "keep"));
    assert_false(hfb_store_name(store, NAME, hfb_store_spawn(store), "third"));
    assert_int_equal(hfb_store_find(store, NAME, "Keep").slot, keep.slot);
    assert_false(hfb_store_alive(store, hfb_store_find(store, NAME, "tower")));
    hfb_store_destroy(store, keep);
    assert_false(hfb_store_alive(store, hfb_store_find(store, NAME, "keep")));
}

static void test_stretches_hold_the_siblings_that_single_lookups_find(void **state)
{
    hfb_store *store = &((scene *)*state)->store;
    for (int i = 1; i < CAPACITY; i++) {
        const hfb_id id = hfb_store_spawn(store);
        hfb_store_add(store, id, PLACE);
        hfb_store_add(store, id, SPEED);
    }
    hfb_random random = {5};
    for (uint32_t gaps = 0; gaps < 40; gaps++) {
        uint32_t count = 0;
        uint32_t stretches = 0;
        for (uint32_t i = 0; i < CAPACITY - 1; i += count, stretches++) {
            const hfb_vec2 *first = hfb_store_siblings(store, PLACE, i, SPEED, &count);
            for (uint32_t j = 0; j < count; j++) {
                assert_ptr_equal(first != NULL ? first + j : NULL,
                                 hfb_store_sibling(store, PLACE, i + j, SPEED));
            }
        }
        assert_true(stretches <= 8 + 3 * gaps);
        const uint32_t index = hfb_random_below(&random, CAPACITY - 1);
        hfb_store_remove(store, hfb_store_owner(store, PLACE, index), SPEED);
    }
}

static void serve(void *context)
{
    scene *self = context;
    hfb_text_append(self->log, sizeof self->log, "serve ");
    hfb_mail_post(&self->mail, (hfb_message){.type = 1, .to = self->subject});
    hfb_mail_post(&self->mail, (hfb_message){.type = 2, .to = self->subject});
}

static void echo(void *context, const hfb_message *message)
{
    scene *self = context;
    hfb_text_append(self->log, sizeof self->log, "echo%u ", message->tag);
    hfb_mail_post(&self->mail, (hfb_message){1, message->to, .tag = message->tag + 1});
}

static void test_replies_wait_their_turn_and_are_state(void **state)
{
    scene *self = *state;
    const hfb_subsystem order[] = {{.update = serve}, {NULL, echo, 1 << 1}};
    hfb_subsystems_run(order, 2, &self->store, &self->mail, self);
    assert_string_equal(self->log, "serve echo0 echo1 ");

    scene copy = {0};
    copy.block = hfb_block_create(lay_out, &copy);
    memcpy(copy.block.data, self->block.data, self->block.size);
    hfb_subsystems_run(order + 1, 1, &copy.store, &copy.mail, &copy);
    hfb_store_destroy(&copy.store, self->subject);
    hfb_subsystems_run(order + 1, 1, &copy.store, &copy.mail, &copy);
    assert_string_equal(copy.log, "echo2 ");
    hfb_block_free(&copy.block);
}

static void read_pair(void *context, hfb_node *node, void *component, bool inherited)
{
    (void)context;
    (void)inherited;
    hfb_vec2 *pair = component;
    pair->x = hfb_xml_float_or(node, "x", 0, 9, pair->x);
    pair->y = hfb_xml_float_or(node, "y", 0, 9, pair->y);
}

static void test_a_template_inherits_attribute_by_attribute(void **state)
{
    static const hfb_family_format formats[FAMILY_COUNT] = {{"place", read_pair},
                                                            {"speed", read_pair}};
    hfb_store *store = &((scene *)*state)->store;
    hfb_error error = {0};
    hfb_xml *xml = hfb_xml_parse(
        hfb_span_of_text(
            "<rules><template id='child' extends='base'><place y='5'/></template>"
            "<template id='base'><place x='1' y='2'/><speed x='3'/></template></rules>"),
        "test", &error);
    hfb_templates *templates = hfb_alloc(1, sizeof *templates);
    hfb_templates_gather(templates, hfb_xml_root(xml, "rules"));
    hfb_templates_build(templates, &(hfb_template_schema){families, formats, FAMILY_COUNT, NULL});
    assert_ok(hfb_xml_finish(xml, &error), &error);
    const hfb_id id = hfb_template_spawn(&templates->items[0], store);
    const hfb_vec2 *place = hfb_store_get(store, id, PLACE);
    const hfb_vec2 *speed = hfb_store_get(store, id, SPEED);
    assert_true(place->x == 1 && place->y == 5 && speed->x == 3);
    assert_true(hfb_template_apply(&templates->items[1], store, id));
    assert_true(place->y == 2);
    hfb_templates_free(templates);
    free(templates);
    hfb_xml_free(xml);
}

#define scene_test(test) cmocka_unit_test_setup_teardown(test, open_scene, close_scene)

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(test_a_name_finds_its_object_while_both_last),
        scene_test(test_stretches_hold_the_siblings_that_single_lookups_find),
        scene_test(test_replies_wait_their_turn_and_are_state),
        scene_test(test_a_template_inherits_attribute_by_attribute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
