#include "support/stranger.h"

#include <openssl/hmac.h>
#include <openssl/sha.h>

#include "hfb/net/lockstep/tape.h"

hfb_buffer stranger_hello(hfb_span challenge)
{
    hfb_reader in = {.rest = challenge};
    hfb_read_u8(&in);
    const hfb_span identity = hfb_read_span(&in);
    uint8_t key[SHA256_DIGEST_LENGTH];
    uint8_t proof[SHA256_DIGEST_LENGTH];
    SHA256((const uint8_t *)"", 0, key);
    HMAC(EVP_sha256(), key, sizeof key, in.rest.data, in.rest.size, proof, NULL);
    hfb_buffer hello = {0};
    hfb_write_u8(&hello, STRANGER_HELLO);
    hfb_write_span(&hello, identity);
    hfb_write_bytes(&hello, proof, sizeof proof);
    hfb_write_u8(&hello, 1);
    hfb_write_text(&hello, "Eve");
    return hello;
}

hfb_buffer stranger_input(uint8_t seat, int32_t amount)
{
    hfb_tape tape = {0};
    hfb_tape_add(&tape, (hfb_command){.player = seat, .args = {amount}});
    tape.ticks++;
    hfb_buffer packet = {0};
    hfb_write_u8(&packet, STRANGER_TICKS);
    hfb_write_u8(&packet, 1);
    hfb_write_u32(&packet, 0);
    hfb_tape_write(&tape, 0, 100, &packet);
    hfb_tape_free(&tape);
    return packet;
}
