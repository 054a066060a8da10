#include <string.h>

#include "hfb/base/memory.h"
#include "hfb/base/random.h"
#include "hfb/sim/store.h"
#include "support/test.h"

enum {
    NUMBERS,
    LETTERS,
    FAMILY_COUNT,
    OBJECTS = 40,
    MOST_LETTERS = 10,
};

static void lay_out(hfb_block *block, void *store)
{
    static const hfb_family_desc families[FAMILY_COUNT] = {{sizeof(uint32_t), OBJECTS},
                                                           {sizeof(uint8_t), MOST_LETTERS}};
    hfb_store_carve(store, block, OBJECTS, families, FAMILY_COUNT);
}

static hfb_id spawn_number(hfb_store *store, uint32_t number)
{
    const hfb_id id = hfb_store_spawn(store);
    *(uint32_t *)hfb_store_add(store, id, NUMBERS) = number;
    return id;
}

static void test_an_id_goes_stale_though_its_slot_is_reused(void **state)
{
    (void)state;
    hfb_store store;
    hfb_block block = hfb_block_create(lay_out, &store);
    assert_false(hfb_store_alive(&store, (hfb_id){0}));
    const hfb_id first = spawn_number(&store, 1);
    hfb_store_destroy(&store, first);
    const hfb_id second = spawn_number(&store, 2);
    assert_int_equal(second.slot, first.slot);
    assert_null(hfb_store_get(&store, first, NUMBERS));

    hfb_store_destroy(&store, first);
    assert_true(hfb_store_alive(&store, second));
    assert_false(hfb_store_alive(&store, (hfb_id){OBJECTS, 1}));
    hfb_block_free(&block);
}

static void test_the_last_component_fills_a_gap(void **state)
{
    (void)state;
    hfb_store store;
    hfb_block block = hfb_block_create(lay_out, &store);
    const hfb_id first = spawn_number(&store, 1);
    spawn_number(&store, 2);
    spawn_number(&store, 3);
    hfb_store_remove(&store, first, NUMBERS);
    spawn_number(&store, 4);

    const uint32_t expected[] = {3, 2, 4};
    assert_int_equal(hfb_store_count(&store, NUMBERS), 3);
    assert_memory_equal(hfb_store_all(&store, NUMBERS), expected, sizeof expected);
    assert_true(hfb_store_alive(&store, first));
    hfb_block_free(&block);
}

static void test_a_full_store_or_family_refuses(void **state)
{
    (void)state;
    hfb_store store;
    hfb_block block = hfb_block_create(lay_out, &store);
    for (uint32_t i = 0; i < OBJECTS; i++) {
        const hfb_id id = hfb_store_spawn(&store);
        assert_int_equal(hfb_store_add(&store, id, LETTERS) != NULL, i < MOST_LETTERS);
    }
    assert_false(hfb_store_alive(&store, hfb_store_spawn(&store)));
    hfb_block_free(&block);
}

static void test_a_copied_block_is_the_same_store(void **state)
{
    (void)state;
    hfb_store store;
    hfb_store copy;
    hfb_block block = hfb_block_create(lay_out, &store);
    hfb_block other = hfb_block_create(lay_out, &copy);
    const hfb_id gone = spawn_number(&store, 1);
    const hfb_id kept = spawn_number(&store, 2);
    hfb_store_destroy(&store, gone);
    memcpy(other.data, block.data, block.size);
    hfb_block_free(&block);

    assert_int_equal(*(uint32_t *)hfb_store_get(&copy, kept, NUMBERS), 2);
    assert_false(hfb_store_alive(&copy, gone));
    assert_int_equal(hfb_store_spawn(&copy).slot, gone.slot);
    hfb_block_free(&other);
}

// An object as a plain record. A value of 0 means that it has no such component.
typedef struct model {
    hfb_id id;
    uint32_t number;
    uint8_t letter;
} model;

static void change(hfb_store *store, model *object, hfb_random *random)
{
    if (object->number == 0) {
        object->number = 1 + hfb_random_below(random, 1000);
        object->id = spawn_number(store, object->number);
    } else if (hfb_random_below(random, 3) == 0) {
        hfb_store_destroy(store, object->id);
        *object = (model){.id = object->id};
    } else if (object->letter != 0) {
        hfb_store_remove(store, object->id, LETTERS);
        object->letter = 0;
    } else if (!hfb_store_full(store, LETTERS)) {
        uint8_t *letter = hfb_store_add(store, object->id, LETTERS);
        assert_int_equal(*letter, 0);
        object->letter = (uint8_t)(1 + hfb_random_below(random, 255));
        *letter = object->letter;
    }
}

static void assert_agrees(const hfb_store *store, const model *object)
{
    const uint32_t *number = hfb_store_get(store, object->id, NUMBERS);
    assert_int_equal(number != NULL ? *number : 0, object->number);
    if (number != NULL) {
        const uint32_t index = (uint32_t)(number - (uint32_t *)hfb_store_all(store, NUMBERS));
        const hfb_id owner = hfb_store_owner(store, NUMBERS, index);
        const uint8_t *letter = hfb_store_sibling(store, NUMBERS, index, LETTERS);
        assert_true(index < hfb_store_count(store, NUMBERS));
        assert_memory_equal(&owner, &object->id, sizeof owner);
        assert_int_equal(letter != NULL ? *letter : 0, object->letter);
    }
}

static void test_random_changes_agree_with_plain_records(void **state)
{
    (void)state;
    hfb_store store;
    hfb_block block = hfb_block_create(lay_out, &store);
    model objects[OBJECTS] = {0};
    hfb_random random = {7};
    for (int round = 0; round < 5000; round++) {
        change(&store, &objects[hfb_random_below(&random, OBJECTS)], &random);
        uint32_t alive = 0;
        for (size_t i = 0; i < HFB_COUNT(objects); i++) {
            assert_agrees(&store, &objects[i]);
            alive += objects[i].number != 0;
        }
        assert_int_equal(hfb_store_count(&store, NUMBERS), alive);
    }
    hfb_block_free(&block);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_id_goes_stale_though_its_slot_is_reused),
        cmocka_unit_test(test_the_last_component_fills_a_gap),
        cmocka_unit_test(test_a_full_store_or_family_refuses),
        cmocka_unit_test(test_a_copied_block_is_the_same_store),
        cmocka_unit_test(test_random_changes_agree_with_plain_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
