// Whole numbers packed into as few bits as their size needs, lowest bit of each byte first.
#ifndef HFB_NET_LOCKSTEP_BITS_INTERNAL_H
#define HFB_NET_LOCKSTEP_BITS_INTERNAL_H

#include "hfb/base/bytes.h"

typedef struct hfb_bit_writer {
    hfb_buffer *out;
    uint32_t spare; // Bits still free in the last byte.
} hfb_bit_writer;

typedef struct hfb_bit_reader {
    hfb_reader *in;
    uint32_t spare; // Bits of `byte` not yet read.
    uint8_t byte;
} hfb_bit_reader;

void hfb_write_bits(hfb_bit_writer *writer, uint64_t value, uint32_t count);
uint64_t hfb_read_bits(hfb_bit_reader *reader, uint32_t count);

// An exponential Golomb code: values below 2^order cost order + 1 bits, and each doubling two more.
void hfb_write_golomb(hfb_bit_writer *writer, uint32_t value, uint32_t order);
uint32_t hfb_read_golomb(hfb_bit_reader *reader, uint32_t order);

#endif
