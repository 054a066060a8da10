#include "scores/rank/table.h"

#include <string.h>

#include "hfb/base/hash.h"
#include "hfb/base/memory.h"
#include "scores/crypto.h"

enum {
    FIRST_CAPACITY = 8
};

typedef struct table_slot {
    uint32_t hash;
    uint32_t value_plus_one; // 0 in an empty slot.
} table_slot;

static void place(table *values, table_slot slot)
{
    const uint32_t mask = values->capacity - 1;
    uint32_t at = slot.hash & mask;
    while (values->slots[at].value_plus_one != 0) {
        at = (at + 1) & mask;
    }
    values->slots[at] = slot;
}

static void enlarge(table *values)
{
    const table old = *values;
    values->capacity = old.capacity > 0 ? 2 * old.capacity : FIRST_CAPACITY;
    values->slots = hfb_alloc(values->capacity, sizeof *values->slots);
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].value_plus_one != 0) {
            place(values, old.slots[i]);
        }
    }
    free(old.slots);
}

void table_add(table *values, uint32_t hash, uint32_t value)
{
    if (values->count >= values->capacity / 4 * 3) {
        enlarge(values);
    }
    place(values, (table_slot){hash, value + 1});
    values->count++;
}

bool table_next(const table *values, table_probe *probe)
{
    while (probe->steps < values->capacity) {
        const table_slot slot =
            values->slots[(probe->hash + probe->steps++) & (values->capacity - 1)];
        if (slot.value_plus_one == 0) {
            break;
        }
        if (slot.hash == probe->hash) {
            probe->value = slot.value_plus_one - 1;
            return true;
        }
    }
    return false;
}

void table_free(table *values)
{
    free(values->slots);
    *values = (table){0};
}

static uint32_t hash_word(const dictionary *known, const char *word)
{
    return (uint32_t)hfb_hash_bytes(known->seed, word, strlen(word));
}

bool dictionary_find(const dictionary *known, const char *word, uint32_t *number)
{
    for (table_probe probe = {.hash = hash_word(known, word)};
         table_next(&known->numbers, &probe);) {
        if (strcmp(known->words[probe.value], word) == 0) {
            *number = probe.value;
            return true;
        }
    }
    return false;
}

uint32_t dictionary_add(dictionary *known, const char *word)
{
    uint32_t number = known->count;
    if (known->count == 0) {
        known->seed = crypto_random();
    } else if (dictionary_find(known, word, &number)) {
        return number;
    }
    known->words = hfb_grow(known->words, &known->capacity, number + 1, sizeof *known->words);
    known->words[known->count++] = hfb_arena_text(&known->arena, word);
    table_add(&known->numbers, hash_word(known, word), number);
    return number;
}

void dictionary_free(dictionary *known)
{
    free(known->words);
    table_free(&known->numbers);
    hfb_arena_free(&known->arena);
    *known = (dictionary){0};
}
