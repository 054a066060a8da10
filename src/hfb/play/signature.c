#include "hfb/play/signature.h"

#include <openssl/evp.h>

#include "hfb/base/memory.h"
#include "hfb/base/text.h"

hfb_signature hfb_sign(const hfb_signed_fields *fields, hfb_span secret)
{
    const hfb_span parts[] = {fields->board, fields->name, fields->score, fields->nonce};
    hfb_buffer joined = {0};
    for (size_t i = 0; i < HFB_COUNT(parts); i++) {
        hfb_write_bytes(&joined, parts[i].data, parts[i].size);
        hfb_write_u8(&joined, '\n');
    }
    hfb_write_bytes(&joined, secret.data, secret.size);
    uint8_t digest[EVP_MAX_MD_SIZE];
    unsigned size = 0;
    hfb_signature signature = {0}; // Stays empty, and so matches nothing, where MD5 is forbidden.
    if (EVP_Digest(joined.data, joined.size, digest, &size, EVP_md5(), NULL) == 1) {
        hfb_text_hex(signature.text, digest, size);
    }
    hfb_buffer_free(&joined);
    return signature;
}
