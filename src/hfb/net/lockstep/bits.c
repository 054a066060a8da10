#include "hfb/net/lockstep/bits_internal.h"

void hfb_write_bits(hfb_bit_writer *writer, uint64_t value, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (writer->spare == 0) {
            hfb_write_u8(writer->out, 0);
            writer->spare = 8;
        }
        const uint32_t bit = value >> i & 1;
        writer->out->data[writer->out->size - 1] |= (uint8_t)(bit << (8 - writer->spare));
        writer->spare--;
    }
}

uint64_t hfb_read_bits(hfb_bit_reader *reader, uint32_t count)
{
    uint64_t value = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (reader->spare == 0) {
            reader->byte = hfb_read_u8(reader->in);
            reader->spare = 8;
        }
        value |= (uint64_t)(reader->byte >> (8 - reader->spare) & 1) << i;
        reader->spare--;
    }
    return value;
}

void hfb_write_golomb(hfb_bit_writer *writer, uint32_t value, uint32_t order)
{
    uint64_t rest = value;
    for (; rest >> order != 0; order++) {
        hfb_write_bits(writer, 1, 1);
        rest -= UINT64_C(1) << order;
    }
    hfb_write_bits(writer, 0, 1);
    hfb_write_bits(writer, rest, order);
}

uint32_t hfb_read_golomb(hfb_bit_reader *reader, uint32_t order)
{
    uint64_t value = 0;
    for (; value <= UINT32_MAX && hfb_read_bits(reader, 1) != 0; order++) {
        value += UINT64_C(1) << order;
    }
    value += hfb_read_bits(reader, order);
    reader->in->failed |= value > UINT32_MAX;
    return (uint32_t)value;
}
