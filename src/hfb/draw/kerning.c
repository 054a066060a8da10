#include "hfb/draw/kerning_internal.h"

// Numbers are big-endian, and places in a subtable count from its start.
enum {
    APPLE_VERSION = 0x00010000,
    HEADER_SIZE = 8, // Of the table, and of each subtable.
    SUBTABLE_FORMAT = 4,
    FORMAT_PAIRS = 0,
    FORMAT_CLASSES = 2,

    PAIR_COUNT = 8,
    FIRST_PAIR = 16,
    PAIR_SIZE = 6,

    LEFT_CLASSES = 10,
    RIGHT_CLASSES = 12,
    CLASS_VALUES = 14,
};

// 0 past the end.
static uint32_t u16_at(hfb_span table, size_t place)
{
    const uint8_t *bytes = table.data;
    return place + 2 <= table.size ? (uint32_t)bytes[place] << 8 | bytes[place + 1] : 0;
}

static uint32_t u32_at(hfb_span table, size_t place)
{
    return u16_at(table, place) << 16 | u16_at(table, place + 2);
}

// The pairs are sorted.
static int from_pairs(hfb_span table, size_t start, uint32_t left, uint32_t right)
{
    const uint32_t wanted = left << 16 | right;
    size_t low = 0;
    size_t high = u16_at(table, start + PAIR_COUNT);
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const size_t place = start + FIRST_PAIR + middle * PAIR_SIZE;
        const uint32_t pair = u32_at(table, place);
        if (pair == wanted) {
            return (int16_t)u16_at(table, place + 4);
        }
        if (pair < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return 0;
}

// A class list is its first glyph, a count, and a value for each.
static uint32_t class_of(hfb_span table, size_t list, uint32_t glyph)
{
    const uint32_t index = glyph - u16_at(table, list);
    return index < u16_at(table, list + 2) ? u16_at(table, list + 4 + 2 * index) : 0;
}

// The two classes add up to the place of their value.
static int from_classes(hfb_span table, size_t start, uint32_t left, uint32_t right)
{
    const uint32_t row = class_of(table, start + u16_at(table, start + LEFT_CLASSES), left);
    const uint32_t column = class_of(table, start + u16_at(table, start + RIGHT_CLASSES), right);
    const bool has_row = row >= u16_at(table, start + CLASS_VALUES);
    return has_row ? (int16_t)u16_at(table, start + row + column) : 0;
}

int hfb_kerning_find(hfb_span table, uint32_t left, uint32_t right)
{
    const uint32_t subtables = u32_at(table, 0) == APPLE_VERSION ? u32_at(table, 4) : 0;
    size_t start = HEADER_SIZE;
    int sum = 0;
    for (uint32_t i = 0; i < subtables; i++) {
        const uint32_t format = u16_at(table, start + SUBTABLE_FORMAT);
        if (format == FORMAT_PAIRS) {
            sum += from_pairs(table, start, left, right);
        } else if (format == FORMAT_CLASSES) {
            sum += from_classes(table, start, left, right);
        }
        start += u32_at(table, start);
    }
    return sum;
}
